import { PNG } from 'pngjs';

export const FRAME = { width: 32, height: 48 };
/** The colour of each column's body: one to stand, three to walk, and one to sit. */
export const BODIES = [
  [250, 250, 10],
  [10, 250, 250],
  [10, 240, 250],
  [10, 230, 250],
  [250, 120, 10],
];

/**
 * A sheet with a row for each of four directions. Each figure has a magenta hat, and ends 4 pixels
 * above its frame's bottom.
 */
export function characterSheet(bodies = BODIES): Buffer {
  const png = new PNG({ width: FRAME.width * bodies.length, height: FRAME.height * 4 });
  for (let at = 0; at < png.width * png.height; at++) {
    const [column, row] = [at % png.width, Math.floor(at / png.width)];
    const [x, y] = [column % FRAME.width, row % FRAME.height];
    const color = y < 14 ? [255, 0, 255] : bodies[Math.floor(column / FRAME.width)];
    if (x >= 6 && x < 26 && y >= 4 && y < 44) png.data.set([...color, 255], at * 4);
  }
  return PNG.sync.write(png);
}
