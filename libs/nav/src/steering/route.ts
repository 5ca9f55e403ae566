import { Cell, type Point } from '../grid/cell';
import { checkPosition } from '../grid/checks';
import type { NavGrid } from '../grid/nav-grid';
import { nearestOpen } from '../grid/nearest-open';
import { isShortcut, isWalkClear, smoothPath } from '../lines/walk';
import { findPath, isReachable } from '../search/find-path';

/** One unit's cached route. It is plain JSON, and a copy behaves the same on a copy of the grid. */
export interface Route {
  /** The waypoints that are left, as cell centres, nearest first. Only `steer` may change them. */
  points: Point[];
  /** The cell that the last search was for. */
  goalX: number;
  goalY: number;
  /** Whether that cell was sealed off, so that the route ends as near to it as it can. */
  partial: boolean;
  /** The first tick on which another search may run. */
  nextSearchTick: number;
  /** What `steerAcross` has planned beyond this floor. */
  across?: Plan;
}

export interface Plan {
  /** The cell that it was made for, and the floor that it was made on. */
  goal: Required<Point>;
  floor: number;
  /** The index of the landing to walk to, or -1 if it takes no stairs from here. */
  landing: number;
  /** Whether the unit has got to that landing, and is to take its stairs. */
  isClimbing: boolean;
  /** The first tick on which it may be made again. */
  nextTick: number;
}

export interface SteerOptions {
  /** Half the unit's width, in cells: under 0.5. Default 0. */
  radius?: number;
  /** The fewest ticks between two searches. Default 15. */
  refreshTicks?: number;
  /** A waypoint this near, in cells, is skipped if the walk to the next is clear. Default 0.6. */
  skipDistance?: number;
  /** Used in place of `findPath`, such as to choose among equally short paths in another way. */
  findPath?: typeof findPath;
}

export const REFRESH_TICKS = 15;
/** Routes keep this much further from walls, so that a unit near a waypoint can see the next. */
const MARGIN = 0.1;
const MAX_RADIUS = 0.499;
/** How far a unit inside a wall looks for a way out, in cells. */
const ESCAPE_DISTANCE = 16;

/** Legs found clear at a grid's version. This only saves checking them again. */
const checkedLegs = new WeakMap<Point[], { grid: NavGrid; version: number; radius: number }>();

export function createRoute(): Route {
  return { points: [], goalX: 0, goalY: 0, partial: false, nextSearchTick: 0 };
}

/**
 * Writes to `out` the position that a unit should head for on this tick: the goal when the walk is
 * clear, or else the next waypoint of its route. Gives false when the goal is sealed off and the
 * unit is already in the cell nearest to it.
 */
export function steer(
  grid: NavGrid,
  route: Route,
  x: number,
  y: number,
  goalX: number,
  goalY: number,
  tick: number,
  options: SteerOptions,
  out: Point,
): boolean {
  const { radius = 0, refreshTicks = REFRESH_TICKS, skipDistance = 0.6 } = options;
  checkPosition(x, y);
  checkPosition(goalX, goalY);
  if (!(radius >= 0 && radius < 0.5)) {
    throw new RangeError(`radius must be at least 0 and under 0.5, not ${radius}.`);
  }
  out.x = goalX;
  out.y = goalY;

  // A body that has been pushed against a wall can still walk where its centre can.
  const body = radius > 0 && isWalkClear(grid, x, y, x, y, radius) ? radius : 0;
  const goalCellX = cellOf(goalX);
  const goalCellY = cellOf(goalY);
  const inGoalCell = cellOf(x) === goalCellX && cellOf(y) === goalCellY;
  if (inGoalCell || isShortcut(grid, x, y, goalX, goalY, body)) {
    if (route.points.length > 0) route.points = [];
    return true;
  }

  if (route.points.length > 0 && !isIntact(grid, route, x, y, radius)) route.points = [];
  skipWaypoints(grid, route, x, y, body, skipDistance);
  if (tick >= route.nextSearchTick && needsSearch(grid, route, x, y, goalCellX, goalCellY, body)) {
    route.goalX = goalCellX;
    route.goalY = goalCellY;
    route.nextSearchTick = tick + refreshTicks;
    search(grid, route, x, y, radius, options.findPath);
    skipWaypoints(grid, route, x, y, body, Infinity);
  }

  const walledIn = grid.get(cellOf(x), cellOf(y)) >= Cell.Solid;
  const next = walledIn ? nearestOpen(grid, x, y, ESCAPE_DISTANCE) : route.points.at(0);
  if (!next) return true;
  out.x = next.x;
  out.y = next.y;
  return !(route.partial && route.points.length === 1 && isInCell(x, y, next));
}

function needsSearch(
  grid: NavGrid,
  route: Route,
  x: number,
  y: number,
  goalX: number,
  goalY: number,
  radius: number,
): boolean {
  const next = route.points.at(0);
  if (!next || route.goalX !== goalX || route.goalY !== goalY) return true;
  if (!isWalkClear(grid, x, y, next.x, next.y, radius)) return true;
  return route.partial && isReachable(grid, { x, y }, { x: goalX, y: goalY });
}

function search(
  grid: NavGrid,
  route: Route,
  x: number,
  y: number,
  radius: number,
  find = findPath,
): void {
  const from = { x: cellOf(x), y: cellOf(y) };
  const to = { x: route.goalX, y: route.goalY };
  const path = find(grid, from, to, { nearest: true });
  const cells = smoothPath(grid, path?.points ?? [], Math.min(radius + MARGIN, MAX_RADIUS));
  route.points = cells.map((cell) => ({ x: cell.x + 0.5, y: cell.y + 0.5 }));
  route.partial = path?.partial ?? false;
}

function skipWaypoints(
  grid: NavGrid,
  route: Route,
  x: number,
  y: number,
  radius: number,
  skipDistance: number,
): void {
  const { points } = route;
  while (points.length > 1) {
    const dx = points[0].x - x;
    const dy = points[0].y - y;
    const onIt = isInCell(x, y, points[0]);
    if (!onIt && dx * dx + dy * dy > skipDistance * skipDistance) return;
    // On the waypoint itself, the route's own leg goes on whatever it costs.
    const isClear = onIt ? isWalkClear : isShortcut;
    if (!isClear(grid, x, y, points[1].x, points[1].y, radius)) return;
    points.shift();
  }
  if (points.length === 1 && !route.partial && isInCell(x, y, points[0])) points.pop();
}

/** False once an edit has put a wall or a seat on the route. */
function isIntact(grid: NavGrid, route: Route, x: number, y: number, radius: number): boolean {
  const { points } = route;
  if (!isInCell(x, y, points[0]) && !isWaypointFree(grid, route, points[0])) return false;

  const checked = checkedLegs.get(points);
  if (checked?.grid === grid && checked.version === grid.version && checked.radius === radius) {
    return true;
  }
  for (let i = 1; i < points.length; i++) {
    const from = points[i - 1];
    const to = points[i];
    if (!isWaypointFree(grid, route, to)) return false;
    if (!isWalkClear(grid, from.x, from.y, to.x, to.y, radius)) return false;
  }
  checkedLegs.set(points, { grid, version: grid.version, radius });
  return true;
}

function isWaypointFree(grid: NavGrid, route: Route, point: Point): boolean {
  const cell = grid.get(cellOf(point.x), cellOf(point.y));
  return cell === Cell.Open || (cell === Cell.Slow && isInCell(route.goalX, route.goalY, point));
}

function isInCell(x: number, y: number, centre: Point): boolean {
  return cellOf(x) + 0.5 === centre.x && cellOf(y) + 0.5 === centre.y;
}

/** Adding 0 turns -0, which JSON would lose, into 0. */
export function cellOf(position: number): number {
  return Math.floor(position) + 0;
}
