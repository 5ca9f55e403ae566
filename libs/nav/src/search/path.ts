import type { Point } from '../grid/cell';
import type { WalkMap } from '../grid/walk-map';

export interface Path {
  /** The cells where the path turns, and both its ends. One point if it goes nowhere. */
  points: Point[];
  /** In cells, with √2 for a diagonal step. */
  length: number;
  /** On a grid with costs: each step's length times the cost of the cell it enters, summed. */
  cost?: number;
  /** Set when `nearest` gave a path that stops short of the goal. */
  partial?: true;
}

/** The path through these spots, going diagonally and then straight from each to the next. */
export function pathThrough(map: WalkMap, spots: readonly number[]): Path {
  const { originX, originY } = map;
  const points: Point[] = [];
  let x = map.xOf(spots[0]);
  let y = map.yOf(spots[0]);
  let heading = 0;
  let straightSteps = 0;
  let diagonalSteps = 0;
  for (let i = 1; i < spots.length; i++) {
    const toY = map.yOf(spots[i]);
    const toX = spots[i] - toY * map.stride;
    while (x !== toX || y !== toY) {
      const dx = +(toX > x) - +(toX < x);
      const dy = +(toY > y) - +(toY < y);
      if (heading !== dy * 3 + dx) points.push({ x: x + originX, y: y + originY });
      heading = dy * 3 + dx;
      const across = Math.abs(toX - x);
      const down = Math.abs(toY - y);
      const diagonal = Math.min(across, down);
      const steps = diagonal || across + down;
      diagonalSteps += diagonal;
      straightSteps += steps - diagonal;
      x = (x + dx * steps) | 0;
      y = (y + dy * steps) | 0;
    }
  }
  points.push({ x: x + originX, y: y + originY });
  return { points, length: straightSteps + diagonalSteps * Math.SQRT2 };
}
