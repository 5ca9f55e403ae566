import { brighten, mix, ramp, rgb, type Rgb } from '../render/color';
import type { Material } from '../render/model';
import { solidNoise } from '../render/noise';

/** Every colour in the art. */
export const COLORS = {
  grass: rgb(0x74a845),
  lime: rgb(0xa5c94f),
  moss: rgb(0x4f8a41),
  pine: rgb(0x2c6b50),
  dirt: rgb(0xb8905c),
  sand: rgb(0xe0cb94),
  shallows: rgb(0x62c3c4),
  water: rgb(0x3388b8),
  stone: rgb(0xbdb5a3),
  rock: rgb(0x92959c),
  wood: rgb(0xb07c48),
  bark: rgb(0x6e4a32),
  clay: rgb(0xc65a3e),
  cream: rgb(0xf2e6cb),
  white: rgb(0xeef2f6),
  steel: rgb(0xaebacb),
  slate: rgb(0x5d6b85),
  navy: rgb(0x343e58),
  ink: rgb(0x1c2133),
  skin: rgb(0xffcda3),
  tan: rgb(0xc98d62),
  red: rgb(0xe0443f),
  orange: rgb(0xf08c32),
  gold: rgb(0xfcca45),
  cyan: rgb(0x6fe8ff),
  blue: rgb(0x3f7be8),
  violet: rgb(0x7a5aa6),
  pink: rgb(0xf4a3bd),
};
export type ColorName = keyof typeof COLORS;

export const matte = (name: ColorName): Material => ({ color: COLORS[name] });
export const glossy = (name: ColorName): Material => ({ color: COLORS[name], gloss: 0.35 });
export const glowing = (name: ColorName): Material => ({ color: COLORS[name], glow: true });

export const TEAM: Material = { color: [1, 1, 1], tint: true, gloss: 0.1 };
export const TEAM_DARK: Material = { color: [0.66, 0.66, 0.66], tint: true };

/** A colour with a faint grain, and moss on a share of what faces the sky. */
export function weathered(color: Rgb, mossy = 0): Material {
  return {
    color: ([x, y, z], normal) => {
      const grain = 0.9 + 0.1 * solidNoise(x, y, z, 7) + 0.08 * solidNoise(x, y, z, 26);
      const damp = 0.7 * solidNoise(x + 9, y, z, 4) + 0.3 * solidNoise(x, y, z, 19);
      const moss = ramp(0, 0.08, mossy * (0.55 + 0.45 * normal[2]) - damp);
      return brighten(mix(color, COLORS.grass, moss * 0.8), grain);
    },
  };
}
