import { AUTOMAP_IMAGE, AUTOMAP_TILES } from '@isorama/scene';
import { Bitmap } from '../sprites/bitmap';
import { mix, premultiply, rgba } from '../sprites/color';

/** How many pixels a point lies outside a sign. The point is from the middle of the tile. */
type Sign = (x: number, y: number) => number;

const { abs, hypot, max, min, SQRT1_2 } = Math;
const box = (x: number, y: number, width: number, height: number) =>
  max(abs(x) - width / 2, abs(y) - height / 2);

const TILES: Record<(typeof AUTOMAP_TILES)[number], [color: number, sign: Sign]> = {
  // An exclamation mark.
  Negate: [rgba(200, 60, 60), (x, y) => min(box(x, y + 3, 4, 12), hypot(x, y - 8) - 2.5)],
  // A dash.
  Ignore: [rgba(110, 116, 128), (x, y) => box(x, y, 16, 4)],
  // A disc and a ring.
  NonEmpty: [rgba(50, 150, 80), (x, y) => hypot(x, y) - 9],
  Empty: [rgba(50, 120, 210), (x, y) => abs(hypot(x, y) - 7.5) - 1.5],
  // "Is not equal to".
  Other: [
    rgba(190, 130, 30),
    (x, y) => min(box(x, abs(y) - 3.5, 18, 3), box((x + y) * SQRT1_2, (x - y) * SQRT1_2, 2.5, 22)),
  ],
};

/** The sheet of Tiled's built-in AutoMapping tileset: a sign on a badge for each tile. */
export function automapSheet(): Bitmap {
  const { width, height: side } = AUTOMAP_IMAGE;
  const cover = (distance: number) => Math.round(min(max(0.5 - distance, 0), 1) * 255);
  const pixels = new Int32Array(width * side).map((_, index) => {
    const [column, row] = [index % width, Math.floor(index / width)];
    const [color, sign] = TILES[AUTOMAP_TILES[Math.floor(column / side)]];
    const [x, y] = [column % side, row].map((place) => place + 0.5 - side / 2);
    const badge = hypot(max(abs(x) - 9, 0), max(abs(y) - 9, 0)) - 5;
    const shade = mix(color, rgba(255, 255, 255), cover(sign(x, y)));
    return premultiply((shade & 0xffffff) | (cover(badge) << 24));
  });
  return new Bitmap(width, side, pixels);
}
