import { Cell, type Point } from '../grid/cell';
import { checkCellPosition, checkNotNegative } from '../grid/checks';
import type { NavGrid } from '../grid/nav-grid';

/** The step in x and y for each direction. Even ones are straight and odd ones diagonal. */
export const STEP_X: Readonly<Int8Array> = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const STEP_Y: Readonly<Int8Array> = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);

// Distances are integers. 577 / 408 is √2 to within two parts in a million.
const STRAIGHT = 408;
const DIAGONAL = 577;
const UNREACHED = 0x7f000000;

/**
 * The way to one goal from every cell, for crowds. It depends only on what `build` was last given,
 * and does not follow later edits. A unit can leave a slow cell, but is led into none but the goal.
 */
export class FlowField {
  // The part of the grid that the field covers, with a solid border.
  #x = 0;
  #y = 0;
  #width = 0;
  #height = 0;
  #cells = new Uint8Array(0);
  #distances = new Int32Array(0);
  #directions = new Int8Array(0);

  /** Covers the cells within `maxDistance` of the goal on foot, and reuses the last buffers. */
  build(grid: NavGrid, goal: Point, maxDistance = Infinity): this {
    checkCellPosition(goal.x, goal.y);
    checkNotNegative('maxDistance', maxDistance);
    this.#width = this.#height = 0;
    if (grid.get(goal.x, goal.y) === Cell.Solid) return this;
    this.#copyWindow(grid, goal, Math.floor(maxDistance));
    this.#spread(
      grid,
      this.#indexOf(goal.x, goal.y),
      Math.min(maxDistance * STRAIGHT, UNREACHED - 1),
    );
    return this;
  }

  /** The next step from a cell, as an index into `STEP_X` and `STEP_Y`. -1 at the goal or with no way. */
  directionAt(x: number, y: number): number {
    const index = this.#indexOf(x, y);
    return index < 0 ? -1 : this.#directions[index];
  }

  /** How far a cell is from the goal on foot, weighted by any costs. Infinity with no way. */
  distanceAt(x: number, y: number): number {
    const index = this.#indexOf(x, y);
    const distance = index < 0 ? UNREACHED : this.#distances[index];
    return distance === UNREACHED ? Infinity : distance / STRAIGHT;
  }

  #indexOf(x: number, y: number): number {
    if ((x | 0) !== x || (y | 0) !== y) {
      checkCellPosition(x, y);
      return -1;
    }
    const column = x - this.#x;
    const row = y - this.#y;
    const inside = column >= 0 && row >= 0 && column < this.#width && row < this.#height;
    return inside ? row * this.#width + column : -1;
  }

  #copyWindow(grid: NavGrid, goal: Point, reach: number): void {
    const left = Math.max(grid.x, goal.x - reach) | 0;
    const top = Math.max(grid.y, goal.y - reach) | 0;
    const width = (Math.min(grid.x + grid.width, goal.x + reach + 1) - left) | 0;
    const height = (Math.min(grid.y + grid.height, goal.y + reach + 1) - top) | 0;
    this.#x = left - 1;
    this.#y = top - 1;
    this.#width = width + 2;
    this.#height = height + 2;
    const area = this.#width * this.#height;
    if (this.#cells.length < area) {
      this.#cells = new Uint8Array(area);
      this.#distances = new Int32Array(area);
      this.#directions = new Int8Array(area);
    }
    this.#cells.fill(Cell.Solid, 0, area);
    this.#distances.fill(UNREACHED, 0, area);
    this.#directions.fill(-1, 0, area);
    for (let row = 0; row < height; row++) {
      const first = (top + row - grid.y) * grid.width + left - grid.x;
      this.#cells.set(grid.cells.subarray(first, first + width), (row + 1) * this.#width + 1);
    }
  }

  #spread(grid: NavGrid, goal: number, limit: number): void {
    const cells = this.#cells;
    const distances = this.#distances;
    const directions = this.#directions;
    const width = this.#width;
    const buckets: number[][] = Array.from({ length: grid.costs ? 512 : 4 }, () => []);
    const mask = buckets.length - 1;
    cells[goal] = Cell.Open;
    distances[goal] = 0;
    buckets[0].push(goal);
    for (let level = 0, waiting = 1; waiting > 0; level++) {
      const bucket = buckets[level & mask];
      for (const at of bucket) {
        const weight = grid.costs
          ? grid.getCost(this.#x + (at % width), this.#y + Math.floor(at / width))
          : 1;
        for (let way = 0; way < 8; way++) {
          const next = at - STEP_X[way] - STEP_Y[way] * width;
          const distance = distances[at] + Math.round((way & 1 ? DIAGONAL : STRAIGHT) * weight);
          if (distance >= distances[next] || distance > limit || cells[next] === Cell.Solid)
            continue;
          if (cells[at - STEP_X[way]] + cells[at - STEP_Y[way] * width] > 0 && way & 1) continue;
          distances[next] = distance;
          directions[next] = way;
          if (cells[next] === Cell.Slow) continue;
          buckets[((distance / STRAIGHT) | 0) & mask].push(next);
          waiting++;
        }
      }
      waiting -= bucket.length;
      bucket.length = 0;
    }
  }
}
