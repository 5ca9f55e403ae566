import { Cell, type Point } from '../grid/cell';
import { isShortcut } from '../lines/walk';
import {
  cellOf,
  REFRESH_TICKS,
  steer,
  type Plan,
  type Route,
  type SteerOptions,
} from '../steering/route';
import type { Path } from '../search/path';
import { isInCellOf, isOnFlight, type Floors } from './floors';
import { findItinerary } from './path-across';

/**
 * As `steer`, between positions on any floors. `out` is on the unit's own floor until it stands at
 * stairs that it is to take. From then until it gets there, `out` is their other end.
 */
export function steerAcross(
  floors: Floors,
  route: Route,
  from: Point,
  to: Point,
  tick: number,
  options: SteerOptions,
  out: Point,
): boolean {
  if (route.across?.isClimbing && !isStillClimbing(floors, route.across, from)) delete route.across;
  const walk = route.across?.isClimbing ? undefined : plan(floors, route, from, to, tick, options);

  const { across } = route;
  const landing = across && across.landing >= 0 ? floors.landings[across.landing] : undefined;
  if (across && landing && (across.isClimbing ||= isInCellOf(from, landing))) {
    const end = floors.otherEnd(landing);
    out.x = end.x + 0.5;
    out.y = end.y + 0.5;
    out.floor = end.floor;
    route.points = [];
    return true;
  }
  const { floor = 0 } = from;
  const x = landing ? landing.x + 0.5 : to.x;
  const y = landing ? landing.y + 0.5 : to.y;
  out.floor = floor;
  const known = walk ? { ...options, findPath: () => walk } : options;
  const goesOn = steer(floors.grid(floor), route, from.x, from.y, x, y, tick, known, out);
  if (landing || floor === (to.floor ?? 0)) return goesOn || landing !== undefined;
  // No stairs lead to the goal's floor, so right under or over it is as near as one gets.
  return goesOn && (cellOf(from.x) !== cellOf(x) || cellOf(from.y) !== cellOf(y));
}

function isStillClimbing(floors: Floors, { landing: index }: Plan, at: Point): boolean {
  const landing = floors.landings.at(index);
  return !!landing && !isInCellOf(at, floors.otherEnd(landing)) && isOnFlight(floors, landing, at);
}

/** Chooses the next stairs to take, if the last choice no longer serves. It then gives the walk there. */
function plan(
  floors: Floors,
  route: Route,
  from: Point,
  to: Point,
  tick: number,
  { radius = 0, refreshTicks = REFRESH_TICKS, findPath }: SteerOptions,
): Path | undefined {
  const { floor = 0 } = from;
  const goal = { x: cellOf(to.x), y: cellOf(to.y), floor: to.floor ?? 0 };
  const grid = floors.grid(floor);
  // No stairs are shorter than a straight walk.
  const needsNoStairs =
    floor === goal.floor &&
    (floors.landingsOn(floor).length === 0 || isShortcut(grid, from.x, from.y, to.x, to.y, radius));
  if (needsNoStairs) return void delete route.across;

  const last = route.across;
  if (last?.floor === floor) {
    const landing = last.landing < 0 ? undefined : floors.landings.at(last.landing);
    const isBroken = last.landing >= 0 && !(landing && floors.isOpen(landing));
    const isStranded = route.partial || (!landing && floor !== goal.floor);
    const isStale = isStranded || !isInCellOf(goal, last.goal);
    if (!isBroken && !(isStale && tick >= last.nextTick)) return undefined;
  }
  const start = { x: cellOf(from.x), y: cellOf(from.y), floor };
  const itinerary = findItinerary(floors, start, goal, { nearest: true, findPath });
  const landing = itinerary?.legs[0].stairs?.index ?? -1;
  if (last?.floor !== floor || last.landing !== landing) {
    route.points = [];
    route.partial = false;
    route.nextSearchTick = Math.min(route.nextSearchTick, tick);
  }
  // One who is inside a wall has no way yet, and plans again once out.
  if (grid.get(start.x, start.y) >= Cell.Solid) delete route.across;
  else route.across = { goal, floor, landing, isClimbing: false, nextTick: tick + refreshTicks };
  return itinerary?.partial ? undefined : itinerary?.legs[0].walk;
}
