import { Bitmap } from './bitmap';
import { premultiply, rgba } from './color';
import { Texture, type Region } from './texture';

// Small pictures that are made, not loaded. They share a texture, and so a draw call.

const SIDE = 32;

const shades = {
  solid: () => rgba(255, 255, 255),
  /** Stretched along a line, it gives soft edges. */
  stroke: (_: number, v: number) => white(2 - Math.abs(v - 0.5) * 4),
  /** A stroke that fades in from its left end. */
  trail: (u: number, v: number) => white((2 - Math.abs(v - 0.5) * 4) * 0.5 * u),
  disc: (u: number, v: number) => white((0.5 - Math.hypot(u - 0.5, v - 0.5)) * SIDE),
  glow: (u: number, v: number) => white(Math.max(0, 1 - Math.hypot(u - 0.5, v - 0.5) * 2) ** 1.5),
  /** The side of a block, which darkens toward the ground. */
  cliff: (_: number, v: number) => rgba(255 - v * 90, 255 - v * 90, 255 - v * 80),
  /** Stands in for a picture that is missing. */
  missing(u: number, v: number) {
    const toLine = Math.min(u, v, 1 - u, 1 - v, Math.abs(u - v), Math.abs(u + v - 1));
    return toLine < 1 / SIDE ? rgba(255, 64, 96) : rgba(40, 0, 16, 128);
  },
};

function white(alpha: number): number {
  return rgba(255, 255, 255, Math.round(Math.min(Math.max(alpha, 0), 1) * 255));
}

function paint() {
  const entries = Object.entries(shades);
  const sheet = new Bitmap(SIDE * entries.length, SIDE);
  const texture = Texture.fromBitmap(sheet);
  const regions = entries.map(([name, shade], index) => {
    for (let y = 0; y < SIDE; y++) {
      for (let x = 0; x < SIDE; x++) {
        const color = shade((x + 0.5) / SIDE, (y + 0.5) / SIDE);
        sheet.pixels[y * sheet.width + index * SIDE + x] = premultiply(color);
      }
    }
    return [name, { texture, x: index * SIDE, y: 0, width: SIDE, height: SIDE }];
  });
  return Object.fromEntries(regions) as Record<keyof typeof shades, Region>;
}

export const INKS = paint();
