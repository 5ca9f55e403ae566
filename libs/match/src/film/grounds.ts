import type { LevelGrid } from '@isorama/sim-core';

/** How the ground came to be at a tick, from what it was before. The first is from no ground. */
export interface GroundChange extends Omit<LevelGrid, 'cells'> {
  tick: number;
  /** Row by row, in pairs: the bits to flip, and in how many cells on end. */
  flips: number[];
}

export const NO_GROUND: LevelGrid = { x: 0, y: 0, width: 0, height: 0, cells: new Uint8Array() };

/** A copy of the cells of `ground` within other bounds. What it does not cover is 0. */
function cellsWithin({ x, y, width, height }: Omit<LevelGrid, 'cells'>, ground: LevelGrid) {
  const cells = new Uint8Array(width * height);
  const left = Math.max(x, ground.x);
  const length = Math.min(x + width, ground.x + ground.width) - left;
  const bottom = Math.min(y + height, ground.y + ground.height);
  for (let row = Math.max(y, ground.y); row < bottom && length > 0; row++) {
    const from = (row - ground.y) * ground.width + left - ground.x;
    cells.set(ground.cells.subarray(from, from + length), (row - y) * width + left - x);
  }
  return cells;
}

export function groundChange(tick: number, before: LevelGrid, after: LevelGrid): GroundChange {
  const { cells, ...bounds } = after;
  const old = cellsWithin(bounds, before);
  const flips: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    const bits = cells[index] ^ old[index];
    if (flips[flips.length - 2] === bits) flips[flips.length - 1]++;
    else flips.push(bits, 1);
  }
  return { tick, ...bounds, flips };
}

export function changedGround(ground: LevelGrid, change: GroundChange): LevelGrid {
  const { x, y, width, height, flips } = change;
  const cells = cellsWithin(change, ground);
  for (let pair = 0, index = 0; pair < flips.length; pair += 2) {
    const end = Math.min(cells.length, index + Math.max(0, flips[pair + 1]));
    if (flips[pair] !== 0) while (index < end) cells[index++] ^= flips[pair];
    index = end;
  }
  return { x, y, width, height, cells };
}
