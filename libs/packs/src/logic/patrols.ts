import {
  distanceSquared,
  Driver,
  goTo,
  Intent,
  stand,
  toTicks,
  type WorldPoint,
} from '@isorama/sim-core';
import { emit } from './signals';
import type { LogicWorld } from './world';

/** A unit walks its route while its machine is in a state with this tag. */
export const PATROL_TAG = 'patrol';

/** In place of the end of a rest: the unit's goal is its next stop. */
const UNDERWAY = -1;
/** In cells. A crowd cannot all stand on one point. */
const STOP_SLACK = 0.35;

/** Puts a unit on the route with this key, heading for its nearest point; or takes it off its own. */
export function setRoute(world: LogicWorld, slot: number, key: string | undefined): void {
  const { units, board } = world;
  const entry = key === undefined ? undefined : board.nodes.get(key);
  units.route[slot] = entry?.class === 'Route' ? entry.index + 1 : 0;
  units.stop[slot] = units.restUntil[slot] = units.wakesAt[slot] = 0;
  if (entry?.class !== 'Route') return;
  const at = world.positionOf(slot);
  const stops = board.stops[entry.index];
  stops.forEach((stop, index) => {
    if (world.ground.distance(at, stop) < world.ground.distance(at, stops[units.stop[slot]]))
      units.stop[slot] = index;
  });
}

/** The point that a unit on a route is heading for. One that was drawn in a wall is beside that. */
function stopOf({ units, board, ground }: LogicWorld, slot: number): WorldPoint {
  const stop = board.stops[units.route[slot] - 1][units.stop[slot]];
  return ground.nearestOpen(stop) ?? stop;
}

/** For a bot: where its unit's route wants it now. While it waits, that is where it stands. */
export function waypointOf(world: LogicWorld, slot: number): WorldPoint | undefined {
  const { units, state } = world;
  if (slot < 0 || units.route[slot] === 0) return undefined;
  return state.tick < units.restUntil[slot] ? world.positionOf(slot) : stopOf(world, slot);
}

function isOnPatrol(world: LogicWorld, slot: number): boolean {
  const { role, mindState } = world.units;
  const memo = world.memoOfRole(role[slot]);
  return !memo || memo.tagged(PATROL_TAG)[mindState[slot]];
}

function reachStop(world: LogicWorld, slot: number): void {
  const { units, state, board } = world;
  const index = units.route[slot] - 1;
  const route = state.logic.routes[index];
  const { length } = board.stops[index];
  const isLast = units.stop[slot] === route.points.length - 1;
  if (isLast && board.hasLinksFrom(route.key)) emit(world, route, 'finished', units.id[slot]);
  units.stop[slot] = (units.stop[slot] + 1) % length;
  units.restUntil[slot] = state.tick + toTicks(route.pauseSeconds);
  if ((isLast && route.mode === 'once') || length === 1) setRoute(world, slot, undefined);
}

/** Walks the sim's units along their routes. For those that a bot drives, it only counts the stops. */
export function runPatrols(world: LogicWorld): void {
  const { units, state, level } = world;
  const { routes } = state.logic;
  const slack = STOP_SLACK * level.tileUnits;
  for (let slot = 0; routes.length > 0 && slot < units.size; slot++) {
    if (units.route[slot] === 0 || units.health[slot] <= 0) continue;
    const isDriven = units.driver[slot] !== Driver.Sim;
    if (!isDriven && !isOnPatrol(world, slot)) {
      units.restUntil[slot] = 0;
      continue;
    }
    // A leash is measured from where it left its route, and it stays where that ends.
    units.homeX[slot] = units.x[slot];
    units.homeY[slot] = units.y[slot];
    units.homeFloor[slot] = units.floor[slot];
    if (state.tick < units.restUntil[slot]) continue;

    const isGoing = units.intent[slot] === Intent.GoTo || units.barred[slot] > 0;
    const isUnderway = !isDriven && isGoing && units.restUntil[slot] === UNDERWAY;
    const goal = isUnderway ? world.goalOf(slot) : stopOf(world, slot);
    const near = slack + units.radius[slot] * Number(units.queuePace[slot] < 1);
    if (
      distanceSquared(units, slot, goal.x, goal.y) <= near * near &&
      world.isOnFloorOf(slot, goal)
    ) {
      reachStop(world, slot);
      if (!isDriven) stand(world, slot);
    } else if (!isDriven && !isUnderway) {
      goTo(world, slot, goal, routes[units.route[slot] - 1].pace);
      units.restUntil[slot] = UNDERWAY;
    }
  }
}
