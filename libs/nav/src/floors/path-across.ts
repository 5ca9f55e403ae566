import type { Point } from '../grid/cell';
import { findPath, isReachable } from '../search/find-path';
import type { Path } from '../search/path';
import type { Floors, Landing } from './floors';
import { arrivalsFrom } from './reach';
import { costOf, findStairs, type StairsSearchOptions } from './stairs-search';

export interface PathAcrossOptions extends StairsSearchOptions {
  /**
   * Instead of null, give a `partial` path to the reachable cell nearest the goal: on the goal's floor
   * or, if no stairs lead there, on the start's.
   */
  nearest?: boolean;
}

export interface PathAcross extends Path {
  /** The index of each point from which stairs lead to the next one. */
  stairsAt: number[];
}

/** The cheapest way to a goal: the stairs to take, and the cell to walk to after the last. */
export interface Itinerary {
  stairs: Landing[];
  end: Point;
  /** The whole path, if it takes no stairs. */
  direct?: Path;
}

export function findItinerary(
  floors: Floors,
  from: Point,
  to: Point,
  options: PathAcrossOptions,
): Itinerary | null {
  const { nearest = false, size = 1, range, findPath: find = findPath } = options;
  const isLevel = (from.floor ?? 0) === (to.floor ?? 0);
  const direct = isLevel ? find(floors.grid(to.floor), from, to, { size, range }) : null;
  const stairs = findStairs(floors, from, to, costOf(direct), options);
  if (stairs) return { stairs, end: to };
  if (direct) return { stairs: [], end: to, direct };
  const end = nearest ? nearestReachable(floors, from, to, options) : undefined;
  return end ? findItinerary(floors, from, end, { size, findPath: find }) : null;
}

function nearestReachable(
  floors: Floors,
  from: Point,
  to: Point,
  { size = 1, findPath: find = findPath }: PathAcrossOptions,
): Point | undefined {
  const onGoalFloor = [from, ...arrivalsFrom(floors, from, size)].filter(
    ({ floor = 0 }) => floor === (to.floor ?? 0),
  );
  let best: Point | undefined;
  const squaredTo = ({ x, y }: Point) => (x - to.x) * (x - to.x) + (y - to.y) * (y - to.y);
  let starts = onGoalFloor.length > 0 ? onGoalFloor : [from];
  while (starts.length > 0) {
    const [start, ...others] = starts;
    const grid = floors.grid(start.floor);
    const end = find(grid, start, to, { size, nearest: true })?.points.at(-1);
    if (end && (!best || squaredTo(end) < squaredTo(best))) best = on(end, start);
    // Others in the same region would get no nearer.
    starts = others.filter((other) => !isReachable(grid, start, other, size));
  }
  return best;
}

const on = ({ x, y }: Point, { floor }: Point): Point => (floor ? { x, y, floor } : { x, y });

/**
 * The cheapest path between two cells on any floors, as `findPath` gives it on one. Points off floor
 * 0 have a `floor`. It has a `cost` if that differs from its length.
 */
export function findPathAcross(
  floors: Floors,
  from: Point,
  to: Point,
  options: PathAcrossOptions = {},
): PathAcross | null {
  const { size, range, findPath: find = findPath } = options;
  const itinerary = findItinerary(floors, from, to, options);
  if (!itinerary) return null;
  const { stairs, end, direct } = itinerary;
  const path: PathAcross = { points: [], length: 0, stairsAt: [] };
  let cost = 0;
  for (let leg = 0; leg <= stairs.length; leg++) {
    const start = leg === 0 ? from : floors.otherEnd(stairs[leg - 1]);
    const landing = stairs.at(leg);
    const goal = landing ?? end;
    const walk =
      direct ??
      find(floors.grid(start.floor), start, goal, { size, range: goal === to ? range : 0 });
    if (!walk) return null;
    for (const point of walk.points) path.points.push(on(point, start));
    if (landing) path.stairsAt.push(path.points.length - 1);
    path.length += walk.length + (landing?.length ?? 0);
    cost += costOf(walk) + (landing?.cost ?? 0);
  }
  if (cost !== path.length) path.cost = cost;
  if (end !== to) path.partial = true;
  return path;
}
