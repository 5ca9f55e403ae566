import { Cell, MinHeap } from '@isorama/nav';
import { directionTo, distanceBetween, dot, type WorldPoint } from '@isorama/sim-core';
import { isSameCell, someCellBetween } from '../cells';
import { flightsFrom, hasSameEnds, type Flight } from '../floors';
import { WAYS, type Situation } from './situation';
import { bestWay, shuffledWays, steadinessOf } from './ways';

// Keys give only eight ways and one stride, and a doorway leaves little room. So the bot works out
// where each press would land it, and makes only those that keep its next waypoint in a clear line.

/** A manoeuvre may end with a clear line to any of this many waypoints. */
const WAYPOINTS_AHEAD = 4;
/** The most places that it tries for one manoeuvre. */
const MAX_PLACES = 3000;

/** In place of an index into `WAYS`: it takes the stairs to the second point of its route. */
export const BY_STAIRS = WAYS.length;

export interface Waypoint extends WorldPoint {
  /** The stairs that lead here from the point before. */
  by?: Flight;
}

export interface Route {
  /** The waypoints that are left, nearest first. */
  points: Waypoint[];
  /** The ways to press on the next ticks, in a tight place. */
  presses: number[];
}

export const createRoute = (points: Waypoint[] = []): Route => ({ points, presses: [] });

/** Whether a straight walk meets no wall or furniture, and no harm between its two ends. */
export function isClear({ terrain, zones }: Situation, from: WorldPoint, to: WorldPoint): boolean {
  if (!terrain.canWalk(from, to)) return false;
  if (!zones.hasHarm) return true;
  // Within harmful ground it goes from cell to cell, and a diagonal step brushes those beside it.
  const isStep = distanceBetween(from, to) < 2.5 * terrain.cellUnits;
  const allowed = isStep ? Math.min(zones.harmAt(from), zones.harmAt(to)) : 0;
  return !someCellBetween(
    terrain,
    from,
    to,
    (x, y) => zones.harmOfCell(x, y, from.floor) > allowed,
  );
}

/** Where a press lands it, unless that is on slow or harmful ground that is not on its way `to`. */
function landing(
  situation: Situation,
  from: WorldPoint,
  way: number,
  to: WorldPoint,
): WorldPoint | undefined {
  const { terrain, stride, zones } = situation;
  const { x, y } = WAYS[way];
  const at = terrain.slide(from, x * stride, y * stride);
  const isSlow = (point: WorldPoint) => terrain.kindAt(point.x, point.y, point.floor) === Cell.Slow;
  if (isSlow(at) && !isSlow(from) && !isSlow(to)) return undefined;
  return zones.harmAround(at) > Math.max(zones.harmAt(from), zones.harmAt(to)) ? undefined : at;
}

/** The way that leads most nearly to a point, gets it nearer, and keeps the line clear; or −1. */
function stepToward(situation: Situation, to: WorldPoint): number {
  const { me, stride } = situation;
  const direction = directionTo(me, to);
  const scores = WAYS.map((way) => {
    const gain = dot(way, direction);
    return gain > 0.3 ? gain + steadinessOf(situation, way) : -Infinity;
  });
  for (let way; (way = bestWay(situation, scores)) >= 0; scores[way] = -Infinity) {
    const at = landing(situation, me, way, to);
    const isNearer = at && distanceBetween(at, to) < distanceBetween(me, to) - stride / 4;
    if (isNearer && isClear(situation, at, to)) return way;
  }
  return -1;
}

/** Searches for a few presses that get it farther along a route, and puts them in the route. */
function manoeuvre(situation: Situation, route: Route, isEnd: (at: WorldPoint) => boolean): void {
  const { me, stride, terrain } = situation;
  const stairsAt = route.points.findIndex(({ by }, order) => order > 0 && by);
  const ahead = route.points.slice(
    0,
    stairsAt < 0 ? WAYPOINTS_AHEAD : Math.min(stairsAt, WAYPOINTS_AHEAD),
  );
  const [to] = ahead;
  const grain = Math.min(stride / 4, terrain.cellUnits / 20);
  const ways = shuffledWays(situation);
  const places = [{ at: me as WorldPoint, presses: [] as number[] }];
  const tried = new Set(['0,0']);
  const open = new MinHeap();
  for (let index = 0; index >= 0 && places.length < MAX_PLACES; index = open.pop()) {
    for (const way of ways) {
      const at = landing(situation, places[index].at, way, to);
      if (!at) continue;
      const key = `${Math.round((at.x - me.x) / grain)},${Math.round((at.y - me.y) / grain)}`;
      if (tried.has(key)) continue;
      tried.add(key);

      const presses = [...places[index].presses, way];
      const distance = distanceBetween(at, to);
      const isNearer = distance < distanceBetween(me, to) - stride / 4;
      const inLine = ahead.findLastIndex(
        (point, order) => (order > 0 || isNearer) && isClear(situation, at, point),
      );
      if (inLine >= 0 || isEnd(at)) {
        route.points.splice(0, inLine);
        route.presses = presses;
        return;
      }
      open.push(places.length, Math.round(((presses.length * stride) / 2 + distance) / grain));
      places.push({ at, presses });
    }
  }
}

/** Drops the waypoints that a straight walk can skip, or that stairs have left behind, and tells whether there were any. */
export function skipWaypoints(situation: Situation, { points }: Route): boolean {
  const { length } = points;
  const { me, terrain } = situation;
  const canSkipTo = (next: Waypoint) =>
    next.by ? isSameCell(terrain, me, next) : isClear(situation, me, next);
  while (points.length > 1 && canSkipTo(points[1])) points.shift();
  return points.length < length;
}

const isStillOpen = ({ terrain }: Situation, stairs: Flight) =>
  flightsFrom(terrain, stairs.from).some((flight) => hasSameEnds(flight, stairs));

/** Skips what it can of a route. False if it has been pushed or walled off it, or its next stairs are shut or gone. */
export function isOnRoute(situation: Situation, route: Route): boolean {
  const stairs = route.points.find(({ by }, order) => order > 0 && by)?.by;
  if (stairs && !isStillOpen(situation, stairs)) return false;
  if (route.presses.length > 0 || skipWaypoints(situation, route)) return true;
  return route.points.length > 0 && isClear(situation, situation.me, route.points[0]);
}

/** The way to press on this tick, `BY_STAIRS`, or −1 if no keys get it any farther. */
export function wayAlong(
  situation: Situation,
  route: Route,
  isEnd: (at: WorldPoint) => boolean,
): number {
  const { points } = route;
  const isAtStairs = (at: WorldPoint) =>
    points.at(1)?.by !== undefined && isSameCell(situation.terrain, at, points[0]);
  if (isAtStairs(situation.me)) {
    route.presses = [];
    return BY_STAIRS;
  }
  if (route.presses.length === 0) {
    const way = stepToward(situation, points[0]);
    if (way >= 0) return way;
    manoeuvre(situation, route, (at) => isEnd(at) || isAtStairs(at));
  }
  return route.presses.shift() ?? -1;
}
