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
  let x = map.xOf(spots[0]) + map.originX;
  let y = map.yOf(spots[0]) + map.originY;
  const points = [{ x, y }];
  let heading = 0;
  let straightSteps = 0;
  let diagonalSteps = 0;
  for (const spot of spots) {
    const toX = map.xOf(spot) + map.originX;
    const toY = map.yOf(spot) + map.originY;
    while (x !== toX || y !== toY) {
      const dx = Math.sign(toX - x);
      const dy = Math.sign(toY - y);
      const across = Math.abs(toX - x);
      const down = Math.abs(toY - y);
      const steps = Math.min(across, down) || across + down;
      if (dx !== 0 && dy !== 0) diagonalSteps += steps;
      else straightSteps += steps;
      x += dx * steps;
      y += dy * steps;
      if (heading === dy * 3 + dx) points.pop();
      heading = dy * 3 + dx;
      points.push({ x, y });
    }
  }
  return { points, length: straightSteps + diagonalSteps * Math.SQRT2 };
}
