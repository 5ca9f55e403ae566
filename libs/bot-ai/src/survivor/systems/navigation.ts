import type { UnitView } from '@isorama/packs';
import { distanceBetween, toTicks, type WorldPoint } from '@isorama/sim-core';
import { isNear } from '../../cells';
import {
  isShunned,
  toFoe,
  UNSEEN,
  type Agenda,
  type Destination,
  type Trip,
} from '../destinations';
import { Known } from '../explored';
import type { QuestMemory } from '../quest/quest';
import { createSights, look } from '../sight';
import type { Situation } from '../situation';
import { createRoute, isOnRoute, skipWaypoints, wayAlong, type Route } from '../walking';

/** It gives up on a place after being stuck on the way there this many times in a row. */
const MAX_REPATHS = 3;
/** The least time before it tries again for what it could not get to. */
const RETRY_TICKS = { point: 60, explore: 60, entity: 300 };
/** After a search in vain it waits a tick for this many cells, so a large map costs no more a tick. */
const CELLS_PER_TICK = 50;
/** With the whole map seen, it picks its prey from this many of the nearest foes. */
const FOES_HUNTED = 64;

export interface NavigationMemory extends Agenda {
  mode: 'idle' | Destination['mode'];
  route: Route;
  /** Where it was when it last began to measure its progress. */
  since: WorldPoint & { tick: number };
  timesStuck: number;
  /** Whether it has a goal to reach or ground to see. */
  hasWork: boolean;
  /** The ticks spent on foes and loot since it last saw new ground. */
  delay: number;
  /** The ticks since it last thought. */
  heldTicks: number;
  pressesOnUntil: number;
  /** There in a level that has logic. */
  quest?: QuestMemory;
}

export const createNavigationMemory = (): NavigationMemory => ({
  mode: 'idle',
  trip: null,
  route: createRoute(),
  since: { x: 0, y: 0, tick: 0 },
  timesStuck: 0,
  hasWork: true,
  delay: 0,
  heldTicks: 1,
  pressesOnUntil: 0,
  sights: createSights(),
  visitedGoals: new Set(),
  prey: 0,
  quarry: 0,
  patrol: Known.Passed,
  shunned: new Map(),
});

/** Whether foes and loot have held it up too long, as those that come back for ever would. */
export const isPressingOn = ({ tick }: Situation, memory: NavigationMemory): boolean =>
  tick < memory.pressesOnUntil;

function shun({ tick }: Situation, { shunned }: Agenda, key: string, ticks: number): void {
  for (const [old, until] of shunned) if (until <= tick) shunned.delete(old);
  shunned.set(key, tick + ticks);
}

export function observe(situation: Situation, memory: NavigationMemory): void {
  const before = memory.sights.explored.total;
  look(situation, memory.sights);
  if (memory.sights.explored.total === before) return;
  memory.delay = 0;
  // More may lie beyond it. But ground across a hazard shows itself often, and a search is dear.
  if (situation.zones.hazards.length === 0) memory.shunned.delete(UNSEEN);
}

export function noteDelay({ tick, config }: Situation, memory: NavigationMemory): void {
  memory.delay += memory.heldTicks;
  const patience = toTicks(config.survivor.patienceSeconds);
  if (memory.delay < patience) return;
  memory.pressesOnUntil = tick + patience;
  // While there is work, only new ground renews its patience.
  if (!memory.hasWork) memory.delay = 0;
}

/** The foe that it is after, and then the others that it can walk to, nearest first. */
export function* preyOf(situation: Situation, memory: NavigationMemory, anywhere: boolean) {
  const { me, terrain, config, endless } = situation;
  if (endless || !config.survivor.systems.combat) return;
  for (const foe of foesToHunt(situation, memory, anywhere)) {
    if (!foe?.health || !terrain.canReach(me, foe)) continue;
    memory.prey = foe.id;
    yield toFoe(situation, foe, anywhere);
  }
  memory.prey = 0;
}

/** Its last prey comes first. Declared within `preyOf`, this would need a new prototype on every tick. */
function* foesToHunt(
  { me, terrain, world, foes }: Situation,
  memory: NavigationMemory,
  anywhere: boolean,
): Generator<UnitView | undefined> {
  yield world.unit(memory.prey);
  if (anywhere) yield* world.foesOnAnyFloor(me.team, me, Infinity, FOES_HUNTED);
  else for (const foe of foes) if (terrain.canSee(me, foe)) yield world.unit(foe.id);
}

/** With the whole map seen, the foes that are left. After a search in vain, it waits a while. */
export function* lastPreyOf(situation: Situation, memory: NavigationMemory) {
  if (isShunned(situation, memory, 'hunt')) return;
  yield* preyOf(situation, memory, true);
  shun(situation, memory, 'hunt', RETRY_TICKS.explore);
}

/** Whether it has gone too short a way lately. A slow bot is held to what it could have walked. */
function isStuck({ me, tick, config, stride }: Situation, memory: NavigationMemory): boolean {
  const { stuckTicks, stuckUnits } = config.survivor;
  const hasProgressed =
    memory.mode === 'idle' ||
    distanceBetween(me, memory.since) >= Math.min(stuckUnits, (stride * stuckTicks) / 4);
  if (!hasProgressed && tick - memory.since.tick < stuckTicks) return false;
  memory.since = { x: me.x, y: me.y, tick };
  return !hasProgressed;
}

/** Drops a route that it is stuck on, so that it finds another. */
export function unstick(situation: Situation, memory: NavigationMemory): void {
  if (!isStuck(situation, memory)) return;
  memory.timesStuck++;
  memory.route = createRoute();
  if (memory.trip) memory.trip.repaths++;
}

/** The trip that it is on, if that still leads to a destination; else a new one, if there is a way. */
function tripTo(situation: Situation, to: Destination, memory: NavigationMemory): Trip | undefined {
  const { key, purpose, id } = to;
  const trip = memory.trip?.key === key && to.endsAt(memory.trip.end) ? memory.trip : undefined;
  if (trip && isOnRoute(situation, memory.route)) return trip;

  const { points, work } = to.find();
  if (!points) {
    shun(situation, memory, key, Math.max(RETRY_TICKS[to.mode], work / CELLS_PER_TICK));
    return undefined;
  }
  const end = points[points.length - 1];
  const repaths = trip && isNear(trip.end, end, 0) ? trip.repaths : 0;
  memory.route = createRoute(points);
  skipWaypoints(situation, memory.route);
  return (memory.trip = { key, purpose, id, title: to.titleAt?.(end), end, repaths });
}

/** The way to a destination, −1 to stay at it, or undefined if it cannot or need not go there. */
export function headFor(situation: Situation, to: Destination, memory: NavigationMemory) {
  const trip = tripTo(situation, to, memory);
  if (!trip) return undefined;
  const isEnd = (at: WorldPoint) => to.isReached(at, trip.end);
  const hasArrived = isEnd(situation.me);
  if (hasArrived && !to.finish) return -1;
  if (!hasArrived && trip.repaths < MAX_REPATHS) {
    const way = wayAlong(situation, memory.route, isEnd);
    if (way >= 0) return way;
  }
  to.finish?.(trip.end);
  memory.trip = null;
  if (hasArrived && to.purpose !== 'errand') return -1;
  // It can get no nearer, or has come to a drop that it cannot take.
  shun(situation, memory, to.key, RETRY_TICKS[to.mode]);
  return undefined;
}
