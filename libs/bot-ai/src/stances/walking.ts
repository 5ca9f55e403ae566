import type { Route } from '@isorama/nav';
import type { Observation, UnitView } from '@isorama/packs';
import { directionTo, dot, isSameFloor, type WorldPoint } from '@isorama/sim-core';
import { STILL } from '../controller';
import {
  climbing,
  flightsFrom,
  footingOf,
  hasSameEnds,
  isAt,
  keepingToFloor,
  reversed,
  unlessShut,
  type Ends,
} from '../floors';

// The directions in which a hero moves, on a floor and on stairs.

const isSameStairs = (a: Ends, b: Ends) => hasSameEnds(a, b) || hasSameEnds(a, reversed(b));

/** Along the shortest walk to a point, which `route` keeps track of. */
export function toward(
  { terrain, tick }: Observation,
  route: Route,
  me: UnitView,
  goal: WorldPoint,
) {
  // It may have backed off the stairs, or been pushed away from them.
  if (!me.onStairs && route.across?.isClimbing) delete route.across;
  const way = terrain.steer(route, me, goal, tick);
  if (me.flight) {
    const turnsBack = way && isAt(way, me.flight.from);
    return climbing(me, unlessShut(terrain, turnsBack ? reversed(me.flight) : me.flight));
  }
  const flights = way && route.across?.isClimbing ? flightsFrom(terrain, me) : [];
  const flight = flights.find(({ to }) => way && isAt(to, way));
  if (flight) return climbing(me, flight);
  if (!way && !terrain.isFlat && !isSameFloor(me, goal)) return STILL;
  return keepingToFloor(terrain, me, directionTo(me, way ?? goal));
}

/** The same to a unit, which it follows onto stairs. */
export function after(
  observation: Observation,
  route: Route,
  me: UnitView,
  foe: UnitView,
): WorldPoint {
  const { flight } = foe;
  const own = me.flight ? [me.flight] : flight ? flightsFrom(observation.terrain, me) : [];
  const shared = flight && own.find((each) => isSameStairs(each, flight));
  if (!shared) return toward(observation, route, me, footingOf(foe));
  const isBehind =
    me.onStairs && dot(directionTo(me, foe), directionTo(shared.from, shared.to)) < 0;
  return climbing(me, isBehind ? reversed(shared) : shared);
}

/** On stairs it names no floor, so that it backs along them. */
export function awayFrom({ terrain }: Observation, me: UnitView, foe: UnitView): WorldPoint {
  const direction = directionTo(foe, me);
  return me.onStairs ? direction : keepingToFloor(terrain, me, direction);
}
