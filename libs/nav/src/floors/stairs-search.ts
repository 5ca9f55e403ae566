import type { Point } from '../grid/cell';
import type { NavGrid } from '../grid/nav-grid';
import { findPath, type PathOptions } from '../search/find-path';
import { MinHeap } from '../search/min-heap';
import { MAX_DETOUR, octile } from '../search/octile';
import type { Path } from '../search/path';
import type { Floors, Landing } from './floors';

export interface StairsSearchOptions extends Pick<PathOptions, 'range' | 'size'> {
  /** Used in place of `findPath` on each floor. */
  findPath?: typeof findPath;
}

/** A walk on one floor, to the goal or to stairs, which it then takes. */
interface Leg {
  before: Leg | undefined;
  from: Point;
  to: Landing | undefined;
  /** From the very start to its end, stairs included. A lower bound until it `isMeasured`. */
  cost: number;
  isMeasured: boolean;
}

/** The costs of legs from stairs to stairs on one floor, at one version. This only saves work. */
interface Measured {
  floors: Floors;
  version: number;
  size: number;
  costs: Map<number, number>;
}
const measured = new WeakMap<NavGrid, Measured>();

const heap = new MinHeap();

export const costOf = (path: Path | null): number => (path ? (path.cost ?? path.length) : Infinity);

/**
 * The stairs to take on the cheapest way between two cells, each by the landing where it is entered.
 * Null if there is no way that takes any and is cheaper than `toBeat`.
 *
 * It is A* over the landings. A walk is queued at the least that it could cost, and searched for only
 * when it comes to the front, so most are never searched at all.
 */
export function findStairs(
  floors: Floors,
  from: Point,
  to: Point,
  toBeat: number,
  options: StairsSearchOptions,
): Landing[] | null {
  const slack = Math.ceil((options.range ?? 0) * MAX_DETOUR);
  const leastToGoal = (at: Point) => Math.max(0, octile(at.x - to.x, at.y - to.y) - slack);
  const leastFrom = lowerBounds(floors, to, leastToGoal, toBeat);
  const isReached = new Uint8Array(floors.landings.length);
  const legs: Leg[] = [];

  const queue = (leg: Leg) => {
    const total = leg.cost + (leg.to ? leastFrom[leg.to.index ^ 1] : 0);
    if (total < toBeat) heap.push(legs.push(leg) - 1, total);
  };
  const setOut = (at: Point, before?: Leg) => {
    const soFar = before?.cost ?? 0;
    if (before && (at.floor ?? 0) === (to.floor ?? 0))
      queue({ before, from: at, to: undefined, cost: soFar + leastToGoal(at), isMeasured: false });
    for (const landing of floors.landingsOn(at.floor)) {
      if (landing === at || isReached[landing.index ^ 1] || !floors.isOpen(landing)) continue;
      const cost = soFar + octile(at.x - landing.x, at.y - landing.y) + landing.cost;
      queue({ before, from: at, to: landing, cost, isMeasured: false });
    }
  };

  heap.clear();
  setOut(from);
  for (let index = heap.pop(); index >= 0; index = heap.pop()) {
    const leg = legs[index];
    if (leg.to && isReached[leg.to.index ^ 1]) continue;
    if (!leg.isMeasured) {
      const cost = (leg.before?.cost ?? 0) + measure(floors, leg, to, options);
      queue({ ...leg, cost, isMeasured: true });
    } else if (leg.to) {
      isReached[leg.to.index ^ 1] = 1;
      setOut(floors.otherEnd(leg.to), leg);
    } else {
      return stairsOf(leg);
    }
  }
  return null;
}

function stairsOf(last: Leg): Landing[] {
  const taken = [];
  for (let leg = last.before; leg?.to; leg = leg.before) taken.push(leg.to);
  return taken.reverse();
}

/** What a leg costs by itself. */
function measure(
  floors: Floors,
  { before, from, to }: Leg,
  goal: Point,
  { size = 1, range, findPath: find = findPath }: StairsSearchOptions,
): number {
  const grid = floors.grid(from.floor);
  if (!to) return costOf(find(grid, from, goal, { size, range }));
  const walk = () => costOf(find(grid, from, to, { size })) + to.cost;
  if (!before?.to) return walk();

  const { version } = grid;
  let known = measured.get(grid);
  if (known?.floors !== floors || known.version !== version || known.size !== size)
    measured.set(grid, (known = { floors, version, size, costs: new Map() }));
  const pair = (before.to.index ^ 1) * floors.landings.length + to.index;
  const cost = known.costs.get(pair) ?? walk();
  known.costs.set(pair, cost);
  return cost;
}

/** For each landing, the cost from there to the goal if no floor had a wall. Exact below `most`. */
export function lowerBounds(
  floors: Floors,
  goal: Point,
  leastToGoal: (at: Point) => number,
  most: number,
): Float64Array {
  const least = new Float64Array(floors.landings.length).fill(Infinity);
  const isSettled = new Uint8Array(least.length);
  const offer = ({ index }: Landing, cost: number) => {
    if (cost < least[index] && cost < most) heap.push(index, (least[index] = cost));
  };
  heap.clear();
  for (const landing of floors.landingsOn(goal.floor)) offer(landing, leastToGoal(landing));
  for (let index = heap.pop(); index >= 0; index = heap.pop()) {
    if (isSettled[index]) continue;
    isSettled[index] = 1;
    const entry = floors.landings[index ^ 1];
    if (least[index] + entry.cost >= least[entry.index]) continue;
    for (const landing of floors.landingsOn(entry.floor))
      offer(landing, least[index] + entry.cost + octile(landing.x - entry.x, landing.y - entry.y));
  }
  return least;
}
