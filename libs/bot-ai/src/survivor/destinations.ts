import { foldWord, type UnitView } from '@isorama/packs';
import { distanceBetween, pointAt, type WorldPoint } from '@isorama/sim-core';
import { isNear, isSameCell } from '../cells';
import { footingOf } from '../floors';
import { nearestUntrodden } from './endless';
import { forgetVisits, Known, knownAt, mark, squareOf } from './explored';
import type { Errand } from './plan';
import { findWalk, type Found, type Search } from './search';
import type { Sights } from './sight';
import type { Situation } from './situation';
import { isClear } from './walking';

/** For loot, or for a foe while there is ground to explore, it walks this many sight ranges. */
const DETOUR_SIGHTS = 3;
/** The share of its health that it will lose to harmful ground where there is no other way. */
const MAX_HARM_SHARE = 0.9;
/** It explores harmful ground itself only above this share of health, so that it can get back. */
const WADING_HEALTH = 0.6;

export type Purpose =
  'goal' | 'task' | 'route' | 'errand' | 'foe' | 'unseen ground' | 'safe ground' | 'patrol';

/** Somewhere that navigation may go. */
export interface Destination {
  /** Tells it from all others, from tick to tick. */
  key: string;
  purpose: Purpose;
  /** Of the thing that an errand is for. */
  id?: number;
  mode: 'point' | 'entity' | 'explore';
  /** What a task is after, at the end of a route. */
  titleAt?(end: WorldPoint): string | undefined;
  /** To walk there by, if that differs in what it must keep out of. */
  situation?: Situation;
  find(): Found;
  /** Whether a route that ends at `end` still serves. */
  endsAt(end: WorldPoint): boolean;
  isReached(at: WorldPoint, end: WorldPoint): boolean;
  /** Called when it has arrived, or can get no nearer. Without it, it stays where it has arrived. */
  finish?(end: WorldPoint): void;
}

/** Where it is going, and how often it has been stuck on the way. */
export type Trip = Pick<Destination, 'key' | 'purpose' | 'id'> & {
  title?: string;
  end: WorldPoint;
  repaths: number;
};

/** What the choice of a destination rests on. */
export interface Agenda {
  sights: Sights;
  trip: Trip | null;
  /** The goals that it has stood in, or could not, since its last patrol. */
  visitedGoals: Set<string>;
  /** The id of the foe that it is after, or 0. */
  prey: number;
  /** The same for one that the level's logic wants dead. */
  quarry: number;
  /** How well its patrol is getting to know every cell: one of `Known`. */
  patrol: number;
  /** The tick until which it does not try again, by a destination's key. */
  shunned: Map<string, number>;
}

export const bearableHarm = ({ me }: Situation): number => MAX_HARM_SHARE * me.health;
const detour = ({ config }: Situation) => ({
  maxLength: DETOUR_SIGHTS * config.survivor.sightRange,
});

function walkTo(situation: Situation, place: WorldPoint, limits: Omit<Search, 'ends'>): Found {
  const { me, terrain, zones } = situation;
  const to = pointAt(place);
  if (zones.harmAt(to) === 0 && isClear(situation, me, to)) return { points: [to], work: 0 };
  return terrain.canReach(me, to) ? findWalk(situation, { ends: [to], ...limits }) : { work: 0 };
}

/** The nearest on foot of the goals that it has seen. */
export function toGoal(situation: Situation, agenda: Agenda): Destination | undefined {
  const { me, terrain, zones, world } = situation;
  const goals = zones.goals.flatMap((zone) => {
    const spot = agenda.sights.goals.get(zone.key);
    const isOpen = spot && !agenda.visitedGoals.has(zone.key) && terrain.canReach(me, spot);
    const isMet = !zone.requires || foldWord(zone.requires) in world.itemsOf(me.id);
    return isOpen && isMet ? { zone, spot } : [];
  });
  if (goals.length === 0) return undefined;
  const goalsAt = (end: WorldPoint) => goals.filter(({ zone }) => zone.contains(end));
  return {
    key: `goal ${goals.map(({ zone }) => zone.key).join()}`,
    purpose: 'goal',
    mode: 'point',
    find: () =>
      findWalk(situation, {
        ends: goals.map(({ spot }) => spot),
        maxHarm: bearableHarm(situation),
      }),
    endsAt: (end) => goalsAt(end).length > 0,
    isReached: (at, end) => goalsAt(end).some(({ zone }) => zone.contains(at)),
    finish: (end) => goalsAt(end).forEach(({ zone }) => agenda.visitedGoals.add(zone.key)),
  };
}

/** To where its Route wants it. It stays there until the route names the next point. */
export const toWaypoint = (situation: Situation, at: WorldPoint): Destination => ({
  key: 'route',
  purpose: 'route',
  mode: 'point',
  find: () => walkTo(situation, at, { maxHarm: bearableHarm(situation) }),
  endsAt: (end) => isNear(end, at, 0),
  isReached: (here) =>
    isNear(here, at, Math.max(situation.stride / 2, situation.terrain.cellUnits / 5)),
});

const isWithin = ({ terrain }: Situation, range: number, at: WorldPoint, end: WorldPoint) =>
  isNear(at, end, range) && terrain.canSee(at, end);

export const errandKey = (errand: Errand): string =>
  errand.mode === 'entity' ? `errand ${errand.id}` : 'errand';

export const toErrand = (situation: Situation, errand: Errand): Destination => ({
  key: errandKey(errand),
  purpose: 'errand',
  mode: errand.mode,
  id: errand.mode === 'entity' ? errand.id : undefined,
  find: () => walkTo(situation, errand.at, detour(situation)),
  endsAt: (end) => isNear(end, errand.at, 0),
  isReached: (at, end) => isWithin(situation, situation.config.pickups.reach, at, end),
  finish: () => undefined,
});

/** To within a blow of a foe. `anywhere` lifts the limits of a detour. */
export function toFoe(situation: Situation, foe: UnitView, anywhere: boolean): Destination {
  const { me, config } = situation;
  const { range } = config.player.melee;
  const footing = footingOf(foe);
  const limits = anywhere ? { maxHarm: bearableHarm(situation) / 2 } : detour(situation);
  return {
    key: `${anywhere ? 'hunt' : 'foe'} ${foe.id}`,
    purpose: 'foe',
    mode: 'entity',
    find: () => walkTo(situation, footing, limits),
    endsAt: (end) => isNear(end, footing, Math.max(range, distanceBetween(me, end)) / 3),
    isReached: (at) => isWithin(situation, range, at, foe),
  };
}

/** To the nearest ground that it knows less well than `level`. */
function toGround(
  situation: Situation,
  { explored }: Sights,
  level: number,
  { key, purpose, find }: Pick<Destination, 'key' | 'purpose' | 'find'>,
): Destination {
  return {
    key,
    purpose,
    find,
    mode: 'explore',
    endsAt(end) {
      const { x, y, floor } = squareOf(explored, end);
      return knownAt(explored, x, y, floor) < level;
    },
    isReached: (at, end) => isSameCell(situation.terrain, at, end),
    finish: (end) => mark(explored, squareOf(explored, end), level),
  };
}

export const UNSEEN = 'unseen';

export function toUnseen(situation: Situation, { sights }: Agenda): Destination {
  const { zones, endless } = situation;
  const maxHarm = bearableHarm(situation);
  const find = () => {
    if (endless) {
      const spot = nearestUntrodden(situation, sights.explored);
      return spot ? walkTo(situation, spot, { maxHarm }) : { work: 0 };
    }
    const ends = (x: number, y: number, floor: number) =>
      knownAt(sights.explored, x, y, floor) === Known.Unseen && zones.harmOfCell(x, y, floor) === 0;
    return findWalk(situation, { ends, maxHarm });
  };
  return toGround(situation, sights, Known.Seen, { key: UNSEEN, purpose: 'unseen ground', find });
}

/** To what it has not seen of harmful ground, which may hide a goal as any other may. */
export function toUnseenHazard(situation: Situation, { sights }: Agenda): Destination | undefined {
  const { me, zones, endless } = situation;
  const maxHarm = me.health - WADING_HEALTH * me.maxHealth;
  if (zones.hazards.length === 0 || maxHarm <= 0 || endless) return undefined;
  const ends = (x: number, y: number, floor: number) =>
    knownAt(sights.explored, x, y, floor) === Known.Unseen;
  return toGround(situation, sights, Known.Seen, {
    key: 'unseen hazard',
    purpose: 'unseen ground',
    find: () => findWalk(situation, { ends, maxHarm }),
  });
}

export function toSafety(situation: Situation): Destination | undefined {
  const { me, zones } = situation;
  if (zones.harmAt(me) === 0) return undefined;
  return {
    key: 'safety',
    purpose: 'safe ground',
    mode: 'point',
    find: () =>
      findWalk(situation, {
        ends: (x, y, floor) => zones.harmOfCell(x, y, floor) === 0,
        maxHarm: Infinity,
      }),
    endsAt: (end) => zones.harmAt(end) === 0,
    isReached: (at) => zones.harmAt(at) === 0,
  };
}

/** Passes close by every cell, then treads on each, and then begins again. */
export function toPatrol(situation: Situation, agenda: Agenda): Destination {
  const { me, zones } = situation;
  const { explored } = agenda.sights;
  // It patrols harmful ground only where there is no getting out of it.
  const maxHarm = zones.isHarmed(me) ? Infinity : 0;
  const ends = (x: number, y: number, floor: number) =>
    knownAt(explored, x, y, floor) < agenda.patrol;
  const find = () => {
    const found = findWalk(situation, { ends, maxHarm });
    if (found.points) return found;
    if (agenda.patrol === Known.Trodden) {
      forgetVisits(explored);
      agenda.visitedGoals.clear();
    }
    agenda.patrol = agenda.patrol === Known.Trodden ? Known.Passed : Known.Trodden;
    return findWalk(situation, { ends, maxHarm });
  };
  return toGround(situation, agenda.sights, agenda.patrol, {
    key: 'patrol',
    purpose: 'patrol',
    find,
  });
}

export const isShunned = ({ tick }: Situation, { shunned }: Agenda, key: string): boolean =>
  tick < (shunned.get(key) ?? 0);
