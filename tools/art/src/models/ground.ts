import { TILE_HEIGHT, TILE_WIDTH, unproject } from '../render/camera';
import { brighten, clamp, lerp, mix, ramp, type Rgb } from '../render/color';
import { fraction, hash, tileNoise } from '../render/noise';
import { Picture } from '../render/picture';
import { COLORS } from './palette';

/** A colour for each point of a tile, where x and y run from 0 to 1. */
export type Surface = (x: number, y: number) => Rgb;

export const TERRAINS = ['grass', 'dirt', 'water', 'forest'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** The terrain at a tile's top, right, bottom and left corners on screen. */
export type Corners = readonly [Terrain, Terrain, Terrain, Terrain];

/** Draws a flat tile. It overlaps its neighbours by a pixel, so no seam shows at any zoom. */
export function drawFloor(surface: Surface): Picture {
  const picture = new Picture(TILE_WIDTH, TILE_HEIGHT, -TILE_WIDTH / 2, -TILE_HEIGHT / 2);
  for (let row = 0; row < TILE_HEIGHT; row++) {
    for (let column = 0; column < TILE_WIDTH; column++) {
      const at = (dx: number, dy: number) => unproject(picture.left + column + dx, row + dy);
      const [x, y] = at(0.5, 0.5);
      if (Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) > 0.525) continue;
      const sample = (dx: number, dy: number) => surface(at(dx, dy)[0], at(dx, dy)[1]);
      const upper = mix(sample(0.125, 0.375), sample(0.625, 0.125), 0.5);
      const lower = mix(sample(0.375, 0.875), sample(0.875, 0.625), 0.5);
      picture.set(column, row, mix(upper, lower, 0.5), 1);
    }
  }
  return picture;
}

/** The distance from a point to the nearest edge of its tile. */
function inset(x: number, y: number): number {
  return Math.min(x, y, 1 - x, 1 - y);
}

/** Noise that differs between variants in the middle of a tile, and agrees at its edges. */
function varied(x: number, y: number, cells: number, variant: number): number {
  const own = tileNoise(x, y, cells, variant + 20);
  return lerp(tileNoise(x, y, cells), own, ramp(0, 0.15, inset(x, y)));
}

/** Scatters marks over a tile. Gives the offset in pixels from the mark that is nearest. */
function mark(x: number, y: number, cells: number, seed: number) {
  const [column, row] = [Math.floor(fraction(x) * cells), Math.floor(fraction(y) * cells)];
  const dx = (fraction(x * cells) - 0.35 - 0.3 * hash(column, row, seed)) / cells;
  const dy = (fraction(y * cells) - 0.35 - 0.3 * hash(row, column, seed + 1)) / cells;
  const luck = hash(column, row, seed + 99);
  return { right: ((dx - dy) * TILE_WIDTH) / 2, down: ((dx + dy) * TILE_HEIGHT) / 2, luck };
}

function turf(x: number, y: number, variant: number, dark: Rgb, light: Rgb): Rgb {
  const patch = 0.5 * varied(x, y, 3, variant) + 0.5 * varied(x, y, 8, variant);
  const color = mix(dark, light, 0.2 * patch);
  const { right, down, luck } = mark(x, y, 8, variant);
  const blade = Math.abs(right + down * (luck * 3 - 0.7)) < 0.7 && Math.abs(down) < 2;
  if (!blade || luck > 0.5) return color;
  return luck < 0.28 ? mix(color, light, 0.55) : brighten(color, 0.88);
}

function dirt(x: number, y: number, variant: number): Rgb {
  const color = mix(
    COLORS.dirt,
    COLORS.sand,
    0.22 * varied(x, y, 4, variant) + 0.14 * varied(x, y, 14, variant),
  );
  const { right, down, luck } = mark(x, y, 6, variant + 40);
  const size = 1.2 + luck * 7;
  if (luck > 0.22 || Math.hypot(right, down * 1.6) > size) return color;
  return brighten(color, down > size / 5 ? 0.82 : 1.12);
}

function water(x: number, y: number, variant: number, phase: number): Rgb {
  const { right, down, luck } = mark(x, y, 3, variant + 60);
  const swell = Math.sin((phase + luck * 5) * 2 * Math.PI);
  const crest = Math.abs(down - Math.cos(right / 2.5 + swell) * 0.6) < 0.7;
  const glint = luck < 0.5 && crest ? ramp(0, 4, 5 + 4 * swell - Math.abs(right)) : 0;
  return mix(COLORS.water, COLORS.shallows, 0.1 * varied(x, y, 4, variant) + 0.6 * glint);
}

/** Natural ground. Tiles join wherever their corners agree. `phase` moves the water, from 0 to 1. */
export function terrain(corners: Corners, variant = 0, phase = 0): Surface {
  return (x, y) => {
    const share = (kind: Terrain, roughness: number) => {
      const [top, right, bottom, left] = corners.map((corner) => Number(corner === kind));
      const [u, v] = [clamp(x), clamp(y)];
      const even = lerp(lerp(top, right, u), lerp(left, bottom, u), v);
      const wobble = 0.6 * varied(x, y, 3, variant + 5) + 0.4 * tileNoise(x, y, 13, 2) - 0.5;
      return even + wobble * roughness * 4 * even * (1 - even);
    };
    const meadow = turf(x, y, variant, COLORS.grass, COLORS.lime);
    const shade = turf(x, y, variant, COLORS.moss, COLORS.grass);
    let color = mix(meadow, shade, ramp(0.15, 0.85, share('forest', 0.5)));

    const bare = share('dirt', 0.36);
    color = mix(color, COLORS.lime, 0.3 * ramp(0.2, 0.45, bare));
    const soil = brighten(dirt(x, y, variant), lerp(0.8, 1, ramp(0.46, 0.6, bare)));
    color = mix(color, soil, ramp(0.44, 0.47, bare));

    const wet = share('water', 0.16);
    if (wet < 0.1) return color;
    color = brighten(color, 1 - 0.16 * ramp(0.14, 0.24, wet));
    color = mix(
      color,
      brighten(COLORS.sand, 1 - 0.16 * ramp(0.36, 0.48, wet)),
      ramp(0.23, 0.26, wet),
    );
    const depths = mix(COLORS.shallows, water(x, y, variant, phase), ramp(0.5, 1, wet));
    return mix(color, mix(COLORS.white, depths, ramp(0.47, 0.56, wet)), ramp(0.47, 0.49, wet));
  };
}

/** Flagstones, of which a share is `missing` and shows the grass. */
export function paving(variant: number, missing = 0): Surface {
  const grass = terrain(['grass', 'grass', 'grass', 'grass'], variant);
  return (x, y) => {
    const [u, v] = [fraction(x) * 2, fraction(y) * 2];
    const split = hash(Math.floor(u), Math.floor(v), variant);
    const [across, along] = [split < 0.5 ? 2 : 1, split > 0.25 && split < 0.75 ? 2 : 1];
    const [column, row] = [u * across, v * along];
    const luck = hash(Math.floor(column) + 5 * across, Math.floor(row) + 5 * along, variant + 7);
    if (luck < missing) return grass(x, y);
    const gap = (at: number, count: number) =>
      Math.max(0, 0.1 - (0.5 - Math.abs(fraction(at) - 0.5)) / count);
    const edge =
      0.1 - Math.hypot(gap(column, across), gap(row, along)) - 0.02 * tileNoise(x, y, 12, variant);
    const tone = 0.9 + 0.12 * hash(luck * 1e6) + 0.06 * tileNoise(x, y, 9, variant);
    const bevel = (1 - ramp(0.02, 0.06, edge)) * (fraction(column) < 0.5 ? 0.08 : -0.08);
    const joint = missing
      ? brighten(grass(x, y), 0.8)
      : mix(brighten(COLORS.stone, 0.62), COLORS.moss, tileNoise(x, y, 3, variant) * 0.6);
    return mix(joint, brighten(COLORS.stone, tone + bevel), ramp(0.005, 0.025, edge));
  };
}

/** Round stones set in earth. */
export function cobbles(variant: number): Surface {
  const across = 6;
  return (x, y) => {
    const row = Math.floor(fraction(y) * across);
    const along = fraction(x + (row % 2) / across / 2) * across;
    const [u, v] = [fraction(along) - 0.5, fraction(y * across) - 0.5];
    // A stone that lies across the edge of a tile is the same in each variant.
    const luck = hash(Math.floor(along), row, along < 1 ? 0 : variant);
    const reach = Math.hypot(u * u, v * v) ** 0.5 + 0.05 * luck;
    const tone = 0.84 + 0.2 * luck - 0.16 * (u + v) * ramp(0.2, 0.45, reach);
    const cobble = brighten(mix(COLORS.rock, COLORS.sand, 0.2 + 0.25 * hash(luck * 1e6)), tone);
    return mix(cobble, brighten(COLORS.dirt, 0.6), ramp(0.44, 0.5, reach));
  };
}

/** Boards that lie along y. */
export function planks(x: number, y: number): Rgb {
  const board = Math.floor(fraction(x) * 5);
  const tone = 0.9 + 0.16 * hash(board) + 0.1 * tileNoise(x * 8, y, 4, board);
  return brighten(COLORS.wood, fraction(x * 5) < 0.1 ? 0.55 : tone);
}

/** A starship's deck plate, plain or with a `detail` in its middle. */
export function deck(color: Rgb, detail?: 'grate' | 'hazard' | 'light' | 'quartered'): Surface {
  return (x, y) => {
    const edge = inset(x, y);
    const tone = 0.97 + 0.05 * tileNoise(x, y, 3);
    if (edge < 0.014) return brighten(color, 0.74);
    if (edge < 0.034) return brighten(color, x < 0.034 || y < 0.034 ? 1.1 : 0.93);
    if (Math.hypot(Math.abs(x - 0.5) - 0.4, Math.abs(y - 0.5) - 0.4) < 0.018)
      return brighten(color, 0.78);
    if (detail === 'grate' && edge > 0.17)
      return fraction(x * 9) < 0.5 && edge > 0.2 ? COLORS.ink : brighten(color, 0.8);
    if (detail === 'hazard' && edge > 0.07 && edge < 0.2)
      return fraction((x + y) * 4) < 0.5 ? COLORS.gold : COLORS.navy;
    if (detail === 'quartered' && Math.min(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.01)
      return brighten(color, 0.86);
    const radius = Math.hypot(x - 0.5, y - 0.5);
    const glow = radius < 0.07 ? 1 : 0.3 * ramp(0.36, 0.05, radius);
    return mix(brighten(color, tone), COLORS.cyan, detail === 'light' ? glow : 0);
  };
}
