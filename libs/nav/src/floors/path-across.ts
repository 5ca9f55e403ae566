import type { Point } from '../grid/cell';
import { findPath, isReachable } from '../search/find-path';
import type { Path } from '../search/path';
import type { Floors } from './floors';
import { arrivalsFrom } from './reach';
import { costOf, findLegs, type Leg, type StairsSearchOptions } from './stairs-search';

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

/** The legs of the cheapest way between two cells, and whether they stop short of the goal. */
export function findItinerary(
  floors: Floors,
  from: Point,
  to: Point,
  options: PathAcrossOptions,
): { legs: Leg[]; partial: boolean } | null {
  const { nearest = false, size = 1, range, findPath: find = findPath } = options;
  const { floor = 0 } = from;
  const walk =
    floor === (to.floor ?? 0) ? find(floors.grid(floor), from, to, { size, range }) : null;
  const legs = findLegs(floors, from, to, costOf(walk), options);
  if (legs) return { legs, partial: false };
  if (walk) return { legs: [{ walk, floor, stairs: undefined }], partial: false };
  const end = nearest ? nearestReachable(floors, from, to, options) : undefined;
  const short = end && findItinerary(floors, from, end, { size, findPath: find });
  return short ? { legs: short.legs, partial: true } : null;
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
    if (end && (!best || squaredTo(end) < squaredTo(best))) best = on(start.floor, end);
    // Others in the same region would get no nearer.
    starts = others.filter((other) => !isReachable(grid, start, other, size));
  }
  return best;
}

const on = (floor: number | undefined, { x, y }: Point): Point =>
  floor ? { x, y, floor } : { x, y };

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
  const itinerary = findItinerary(floors, from, to, options);
  if (!itinerary) return null;
  const path: PathAcross = { points: [], length: 0, stairsAt: [] };
  let cost = 0;
  for (const { walk, floor, stairs } of itinerary.legs) {
    for (const point of walk.points) path.points.push(on(floor, point));
    if (stairs) path.stairsAt.push(path.points.length - 1);
    path.length += walk.length + (stairs?.length ?? 0);
    cost += costOf(walk) + (stairs?.cost ?? 0);
  }
  if (cost !== path.length) path.cost = cost;
  if (itinerary.partial) path.partial = true;
  return path;
}
