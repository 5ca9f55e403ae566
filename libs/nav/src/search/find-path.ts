import { indexOf } from '../corners/corner-index';
import { Cell, type Point } from '../grid/cell';
import {
  checkCellPosition,
  checkNotNegative,
  checkPosition,
  checkWhole,
  MAX_UNIT_SIZE,
} from '../grid/checks';
import type { NavGrid } from '../grid/nav-grid';
import { strictestCell, type WalkMap } from '../grid/walk-map';
import { AStar } from './a-star';
import { frontier } from './frontier';
import type { Goal } from './grid-search';
import { JumpSearch } from './jump-search';
import { pathThrough, type Path } from './path';
import { Reach, squaredDistance } from './reach';

export interface PathOptions {
  /**
   * Instead of null, give a `partial` path: to the reachable cell nearest the goal or, if `maxWork`
   * runs out, to the nearest cell that the search got to.
   */
  nearest?: boolean;
  /** End at any cell within this straight distance of the goal, which may then be solid. */
  range?: number;
  /** The unit covers `size` × `size` cells. Positions name the one with the lowest x and y. */
  size?: number;
  /** Give up after expanding this many nodes. */
  maxWork?: number;
}

/**
 * The shortest 8-way path between two cells, or the cheapest if the grid has costs. It cuts no
 * corner, and enters no slow cell but its own ends. Null if there is none, or an end is solid or
 * outside the grid. Which of several equal paths it gives depends only on the content and the query.
 */
export function findPath(
  grid: NavGrid,
  from: Point,
  to: Point,
  options: PathOptions = {},
): Path | null {
  const { nearest = false, range = 0, size = 1, maxWork = Infinity } = options;
  checkNotNegative('range', range);
  checkNotNegative('maxWork', maxWork);
  const reach = reachFrom(grid, from, to, size);
  if (!reach) return null;

  let end = to;
  if (!reach.has(to)) {
    if (!nearest && range === 0) return null;
    const closest = reach.nearestTo(to);
    if (squaredDistance(closest, to) > range * range) end = closest;
  }
  if (end !== to && !nearest) return null;

  const map = grid.walkMap(size);
  const goal = { x: end.x - map.originX, y: end.y - map.originY, range: end === to ? range : 0 };
  const path = search(map, reach.spotOf(from) | 0, goal, reach.freed, maxWork);
  if (end !== to) path.partial = true;
  return path.partial && !nearest ? null : path;
}

/**
 * A straight walk to a reachable goal, or else a search. The content and the query alone choose which
 * kind, since they differ on which of the equally short paths they give.
 */
function search(
  map: WalkMap,
  start: number,
  goal: Goal,
  freed: readonly number[],
  maxWork: number,
): Path {
  const { grid } = map;
  if (!grid.costs && goal.range === 0 && freed.length === 0) {
    const end = (goal.y * map.stride + goal.x) | 0;
    if (map.blockerBetween(start, end) < 0) return pathThrough(map, [start, end]);
    const spots = maxWork === Infinity && indexOf(map)?.find(start, end);
    if (spots) return pathThrough(map, spots);
  }

  const gridSearch = grid.costs ? new AStar(map, goal) : new JumpSearch(map, goal);
  for (const spot of freed) map.flip(spot);
  const last = gridSearch.run(start, maxWork);
  for (const spot of freed) map.flip(spot);

  const path = pathThrough(map, frontier.trace(last));
  if (grid.costs) path.cost = frontier.costs[last];
  if (!gridSearch.arrived) path.partial = true;
  return path;
}

/** Whether `findPath` would find a path, with no search. A fraction stands for the cell it is in. */
export function isReachable(grid: NavGrid, from: Point, to: Point, size = 1): boolean {
  const goal = cellUnder(to);
  return reachFrom(grid, cellUnder(from), goal, size)?.has(goal) ?? false;
}

/** A number that two open cells share just if a walk joins them, until the next edit. Others have −1. */
export function regionAt(grid: NavGrid, at: Point): number {
  const { x, y } = cellUnder(at);
  if (grid.get(x, y) !== Cell.Open) return -1;
  const map = grid.walkMap(1);
  return map.regions.at(x - map.originX, y - map.originY);
}

function cellUnder({ x, y }: Point): Point {
  checkPosition(x, y);
  return { x: Math.floor(x), y: Math.floor(y) };
}

function reachFrom(grid: NavGrid, from: Point, to: Point, size: number): Reach | undefined {
  checkCellPosition(from.x, from.y);
  checkCellPosition(to.x, to.y);
  checkWhole('size', size, 1, MAX_UNIT_SIZE);
  if (strictestCell(grid, from.x, from.y, size) >= Cell.Solid) return undefined;
  return new Reach(grid.walkMap(size), from, to);
}
