import type { Point } from '../grid/cell';
import { MinHeap } from '../search/min-heap';
import { octile } from '../search/octile';
import type { Floors } from './floors';

// What ways across floors would cost if no floor had a wall. That needs no search of a grid.

const heap = new MinHeap();

/** A crowd asks about the same few goals, over and over. */
const MOST_GOALS = 256;
const known = new WeakMap<Floors, Map<number, number[]>>();

/** For each landing, the least cost from there to within `slack` of a goal. Infinity from `most` up. */
export function lowerBounds(
  floors: Floors,
  goal: Point,
  slack = 0,
  most = Infinity,
): readonly number[] {
  if (slack > 0 || most < Infinity) return spreadFrom(floors, goal, slack, most);
  let byGoal = known.get(floors);
  if (!byGoal || byGoal.size > MOST_GOALS) known.set(floors, (byGoal = new Map()));
  const key = (goal.y * (1 << 22) + goal.x) * 256 + (goal.floor ?? 0);
  let least = byGoal.get(key);
  if (!least) byGoal.set(key, (least = spreadFrom(floors, goal, slack, most)));
  return least;
}

function spreadFrom(floors: Floors, goal: Point, slack: number, most: number): number[] {
  const { landings } = floors;
  const least = landings.map(() => Infinity);
  heap.clear();
  for (const { x, y, index } of floors.landingsOn(goal.floor)) {
    const cost = Math.max(0, octile(x - goal.x, y - goal.y) - slack);
    if (cost < most) heap.push(index, (least[index] = cost));
  }
  for (let arrival = heap.pop(); arrival >= 0; arrival = heap.pop()) {
    const entry = landings[arrival ^ 1];
    const fromEntry = least[arrival] + entry.cost;
    // Then whoever could walk to these stairs has as good a way without them.
    if (fromEntry >= least[entry.index]) continue;
    for (const { x, y, index } of floors.landingsOn(entry.floor)) {
      const cost = fromEntry + octile(x - entry.x, y - entry.y);
      if (cost < least[index] && cost < most) heap.push(index, (least[index] = cost));
    }
  }
  return least;
}

/** The least that the walk between cells on two floors could cost. Infinity if no stairs join those. */
export function leastCostAcross(floors: Floors, from: Point, to: Point): number {
  const leastFrom = lowerBounds(floors, to);
  let least = Infinity;
  for (const { x, y, index } of floors.landingsOn(from.floor))
    least = Math.min(least, octile(x - from.x, y - from.y) + leastFrom[index]);
  return least;
}
