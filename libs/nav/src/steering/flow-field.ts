import { Cell, type Point } from '../grid/cell';
import { checkCellPosition, checkNotNegative, indexWithin } from '../grid/checks';
import type { NavGrid } from '../grid/nav-grid';

/** The step in x and y for each direction. Even ones are straight and odd ones diagonal. */
export const STEP_X: Readonly<Int8Array> = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const STEP_Y: Readonly<Int8Array> = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);

// Distances are integers. 239 / 169 is √2 to one part in 100,000.
const STRAIGHT = 169;
const DIAGONAL = 239;

/** In cells: the finest step of a field's distances, and the most that one can be. */
export const FINEST = 1 / STRAIGHT;
export const FARTHEST = 790_000;

// One integer holds all about a cell, since building is bound by memory: from the top, its
// distance, three bits of direction, and a bit that says that no path passes through it.
const DISTANCE_SHIFT = 4;
const BLOCKED = 1;
const UNREACHED = (1 << 27) - 1;
/** By `Cell`. A solid cell has distance 0, so that nothing improves on it. */
const FIRST_ENTRIES = Int32Array.of(
  UNREACHED << DISTANCE_SHIFT,
  (UNREACHED << DISTANCE_SHIFT) | BLOCKED,
  BLOCKED,
  BLOCKED,
);

// Cells wait in a ring of buckets, one for each whole cell of distance. No step is shorter than
// that, so a bucket can be taken in any order, and none is long enough to go round the ring.
const BUCKET_COUNT = 512;
const buckets = Array.from({ length: BUCKET_COUNT }, (): number[] => []);
const bucketSizes = new Int32Array(BUCKET_COUNT);

/** A cell from which the goal is `distance` away, by a way that is not on its grid. */
export interface Source extends Point {
  distance: number;
}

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
  #entries = new Int32Array(0);
  #maxDistance = 0;
  #bucketMask = 0;

  /** Covers the cells within `maxDistance` of the goal on foot, and reuses the last buffer. */
  build(grid: NavGrid, goal: Point, maxDistance = Infinity): this {
    checkCellPosition(goal.x, goal.y);
    checkNotNegative('maxDistance', maxDistance);
    this.#width = this.#height = 0;
    if (grid.get(goal.x, goal.y) >= Cell.Solid) return this;
    this.cover(grid, goal, maxDistance);
    this.#entries[this.#indexOf(goal.x, goal.y)] = FIRST_ENTRIES[Cell.Open];
    this.spread(grid, [{ x: goal.x, y: goal.y, distance: 0 }]);
    return this;
  }

  /** @internal Starts afresh, with no way from any cell. Some of the grid must be in reach. */
  cover(grid: NavGrid, goal: Point, maxDistance: number): void {
    this.#copyWindow(grid, goal, Math.floor(maxDistance));
    this.#maxDistance = Math.min(maxDistance * STRAIGHT, UNREACHED - 1) | 0;
  }

  /** @internal Dijkstra's algorithm, outward from sources, nearest first. It only shortens ways. */
  spread(grid: NavGrid, sources: readonly Source[]): void {
    // With no costs a few buckets do, and they stay in the processor's cache.
    const mask = (this.#bucketMask = grid.costs ? BUCKET_COUNT - 1 : 3);
    const distances = sources.map(({ distance }) => Math.round(distance * STRAIGHT));
    for (let next = 0; next < sources.length;) {
      for (let level = (distances[next] / STRAIGHT) | 0, idle = 0; idle <= mask; level++) {
        for (; next < sources.length && distances[next] < (level + 1) * STRAIGHT; next++) {
          const index = this.#indexOf(sources[next].x, sources[next].y);
          if (improves(distances[next], this.#entries[index]))
            this.#offer(index, distances[next], 0);
        }
        const size = bucketSizes[level & mask];
        idle = size === 0 ? idle + 1 : 0;
        this.#expand(grid, buckets[level & mask], size, level * STRAIGHT);
        bucketSizes[level & mask] = 0;
      }
    }
  }

  /** A cell's next step, as an index into `STEP_X` and `STEP_Y`. -1 at the goal or with no way. */
  directionAt(x: number, y: number): number {
    const entry = this.#entryAt(x, y);
    const distance = entry >> DISTANCE_SHIFT;
    return distance === 0 || distance === UNREACHED ? -1 : (entry >> 1) & 7;
  }

  /** How far a cell is from the goal on foot, weighted by any costs. Infinity with no way. */
  distanceAt(x: number, y: number): number {
    const entry = this.#entryAt(x, y);
    const distance = entry >> DISTANCE_SHIFT;
    return entry === BLOCKED || distance === UNREACHED ? Infinity : distance / STRAIGHT;
  }

  #entryAt(x: number, y: number): number {
    const index = this.#indexOf(x, y);
    return index < 0 ? BLOCKED : this.#entries[index];
  }

  #indexOf(x: number, y: number): number {
    return indexWithin(x, y, this.#x, this.#y, this.#width, this.#height);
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
    if (this.#entries.length < area) this.#entries = new Int32Array(area);

    const { cells } = grid;
    const entries = this.#entries.fill(BLOCKED, 0, area);
    for (let row = 0; row < height; row++) {
      const from = (top + row - grid.y) * grid.width + left - grid.x;
      const to = (row + 1) * this.#width + 1;
      for (let i = 0; i < width; i++) entries[to + i] = FIRST_ENTRIES[cells[from + i]];
    }
  }

  #expand(grid: NavGrid, bucket: number[], size: number, minDistance: number): void {
    const entries = this.#entries;
    const width = this.#width;
    const hasCosts = grid.costs !== undefined;
    for (let i = 0; i < size; i++) {
      const at = bucket[i];
      const distance = entries[at] >> DISTANCE_SHIFT;
      if (distance < minDistance) continue;
      let straight = distance + STRAIGHT;
      let diagonal = distance + DIAGONAL;
      if (hasCosts) {
        const cost = grid.getCost(this.#x + (at % width), this.#y + ((at / width) | 0));
        straight = (distance + STRAIGHT * cost + 0.5) | 0;
        diagonal = (distance + DIAGONAL * cost + 0.5) | 0;
      }
      const above = at - width;
      const below = at + width;
      const west = entries[at - 1];
      const north = entries[above];
      const east = entries[at + 1];
      const south = entries[below];
      if (improves(straight, west)) this.#offer(at - 1, straight, 0);
      if (improves(straight, north)) this.#offer(above, straight, 2);
      if (improves(straight, east)) this.#offer(at + 1, straight, 4);
      if (improves(straight, south)) this.#offer(below, straight, 6);
      if (improves(diagonal, entries[above - 1]) && ((north | west) & BLOCKED) === 0) {
        this.#offer(above - 1, diagonal, 1);
      }
      if (improves(diagonal, entries[above + 1]) && ((north | east) & BLOCKED) === 0) {
        this.#offer(above + 1, diagonal, 3);
      }
      if (improves(diagonal, entries[below + 1]) && ((south | east) & BLOCKED) === 0) {
        this.#offer(below + 1, diagonal, 5);
      }
      if (improves(diagonal, entries[below - 1]) && ((south | west) & BLOCKED) === 0) {
        this.#offer(below - 1, diagonal, 7);
      }
    }
  }

  #offer(index: number, distance: number, direction: number): void {
    if (distance > this.#maxDistance) return;
    const blocked = this.#entries[index] & BLOCKED;
    this.#entries[index] = (distance << DISTANCE_SHIFT) | (direction << 1) | blocked;
    if (blocked !== 0) return;
    const slot = ((distance / STRAIGHT) | 0) & this.#bucketMask;
    buckets[slot][bucketSizes[slot]++] = index;
  }
}

function improves(distance: number, entry: number): boolean {
  return distance < entry >> DISTANCE_SHIFT;
}
