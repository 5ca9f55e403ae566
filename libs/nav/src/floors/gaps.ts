import { Cell } from '../grid/cell';
import type { NavGrid } from '../grid/nav-grid';

/** Tells at once whether a box of a grid has a gap. Most lines of sight pass none. */
export class Gaps {
  readonly #grid: NavGrid;
  #version = -1;
  /** For each corner between cells, how many gaps lie above and to the left of it. */
  #sums = new Int32Array(0);

  constructor(grid: NavGrid) {
    this.#grid = grid;
  }

  /** Of the box that two positions span. Outside the grid is a gap. */
  hasAnyBetween(x0: number, y0: number, x1: number, y1: number): boolean {
    const grid = this.#grid;
    const left = Math.floor(x0 < x1 ? x0 : x1) - grid.x;
    const top = Math.floor(y0 < y1 ? y0 : y1) - grid.y;
    const right = Math.floor(x0 < x1 ? x1 : x0) - grid.x + 1;
    const bottom = Math.floor(y0 < y1 ? y1 : y0) - grid.y + 1;
    if (!(left >= 0 && top >= 0 && right <= grid.width && bottom <= grid.height)) return true;
    if (this.#version !== grid.gapVersion) this.#count();
    const sums = this.#sums;
    if (sums.length === 0) return false;
    const upper = top * (grid.width + 1);
    const lower = bottom * (grid.width + 1);
    return sums[lower + right] - sums[lower + left] > sums[upper + right] - sums[upper + left];
  }

  #count(): void {
    const { cells, width, height, gapVersion } = this.#grid;
    const stride = width + 1;
    this.#version = gapVersion;
    const sums = (this.#sums = new Int32Array(
      cells.includes(Cell.Gap) ? stride * (height + 1) : 0,
    ));
    for (let y = 0; y < height && sums.length > 0; y++) {
      for (let x = 0, inRow = 0; x < width; x++) {
        inRow += Number(cells[y * width + x] === Cell.Gap);
        sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + inRow;
      }
    }
  }
}
