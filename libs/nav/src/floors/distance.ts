import type { Point } from '../grid/cell';
import { octile } from '../search/octile';
import type { Floors } from './floors';
import { lowerBounds } from './stairs-search';

/** A crowd asks about the same few goals, over and over. */
const MOST_GOALS = 256;
const known = new WeakMap<Floors, Map<number, Float64Array>>();

/**
 * What the walk between cells on two floors would cost if no floor had a wall, so with no search.
 * Infinity if no stairs join the floors.
 */
export function leastCostAcross(floors: Floors, from: Point, to: Point): number {
  let byGoal = known.get(floors);
  if (!byGoal || byGoal.size > MOST_GOALS) known.set(floors, (byGoal = new Map()));
  const key = (to.y * 2 ** 22 + to.x) * 256 + (to.floor ?? 0);
  let leastFrom = byGoal.get(key);
  if (!leastFrom) {
    leastFrom = lowerBounds(floors, to, ({ x, y }) => octile(x - to.x, y - to.y), Infinity);
    byGoal.set(key, leastFrom);
  }
  let least = Infinity;
  for (const { x, y, index } of floors.landingsOn(from.floor))
    least = Math.min(least, octile(x - from.x, y - from.y) + leastFrom[index]);
  return least;
}
