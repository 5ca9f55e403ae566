import type { Building } from '@isorama/packs';
import { along, directionTo, MAX_TEAMS, pointOn, type WorldPoint } from '@isorama/sim-core';
import { centreOf, healthShare, strengthOf, type Army, type Soldier } from './army';
import type { Briefing } from './briefing';
import { marchBetween } from './distances';
import { patienceAt, wholeOf } from './doctrine';
import type { CommanderMemory } from './memory';

/** Something to attack: a building, or with `id` 0 a unit. */
export type Target = WorldPoint & { id: number; team: number };

export interface Threat {
  building: Building;
  /** The foes' health in all, and where the nearest of them is. */
  strength: number;
  at: WorldPoint;
}

/** What a briefing means for one team. Strength is always a sum of health. */
export interface Situation {
  owned: Building[];
  hostile: Building[];
  /** By team. */
  strengths: number[];
  /** The barracks nearest the foe, and the place in front of it where the army gathers. */
  base?: Building;
  rally: WorldPoint;
  threat?: Threat;
  /** Those who are well enough to be sent out, and are not on a raid. */
  fit: Soldier[];
  target?: Target;
  /** The neutral building that it wants next. */
  land?: Building;
}

/** The first of the items with the least cost. */
export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number) {
  let best: Item | undefined;
  let least = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost >= least) continue;
    best = item;
    least = cost;
  }
  return best;
}

const nearest = <Place extends WorldPoint>(
  briefing: Briefing,
  places: readonly Place[],
  to: WorldPoint,
) => cheapest(places, (place) => marchBetween(briefing, place, to));

const targetAt = ({ x, y, floor }: WorldPoint, id: number, team: number): Target =>
  floor ? { id, team, x, y, floor } : { id, team, x, y };

interface FoeFilter {
  /** By team. */
  countsTeam?: readonly boolean[];
  /** Whether those on other floors count even if the stairs put them out of range. */
  isFromAnyFloor?: boolean;
}

/** The strength of the foes within a march of `range` from a point, and the nearest of them. */
export function foesAround(
  briefing: Briefing,
  at: WorldPoint,
  range: number,
  { countsTeam, isFromAnyFloor }: FoeFilter = {},
): { strength: number; first?: Target } {
  const { troops, team: own } = briefing;
  const { count, team, x, y, floor, health } = troops;
  const placeOf = (index: number) => pointOn(x[index], y[index], floor[index]);
  const { x: atX, y: atY, floor: atFloor = 0 } = at;
  let strength = 0;
  let first = -1;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    if (team[index] === own || countsTeam?.[team[index]] === false) continue;
    let squared = (x[index] - atX) * (x[index] - atX) + (y[index] - atY) * (y[index] - atY);
    if (squared > range * range) continue;
    if (floor[index] !== atFloor) {
      const march = marchBetween(briefing, placeOf(index), at);
      if (march > range && !isFromAnyFloor) continue;
      squared = march * march;
    }
    strength += health[index];
    if (squared >= least) continue;
    first = index;
    least = squared;
  }
  if (first < 0) return { strength };
  return { strength, first: targetAt(placeOf(first), 0, team[first]) };
}

/** The nearest unit of a team that must be beaten. */
export const quarryNear = (briefing: Briefing, at: WorldPoint): Target | undefined =>
  foesAround(briefing, at, Infinity, { countsTeam: briefing.contends }).first;

const NO_STRENGTHS = Array.from({ length: MAX_TEAMS }, () => 0);

export function assess(briefing: Briefing, memory: CommanderMemory, army: Army): Situation {
  const { tick, team, buildings, troops, tuning, doctrine } = briefing;
  const owned = buildings.filter((building) => building.team === team);
  const hostile = buildings.filter((building) => (building.team ?? team) !== team);
  const strengths = NO_STRENGTHS.slice();
  for (let index = 0; index < troops.count; index++)
    strengths[troops.team[index]] += troops.health[index];

  const centre = centreOf(army.soldiers);
  const barracks = owned.filter(({ kind }) => kind === 'barracks');
  const front = (from: WorldPoint) => nearest(briefing, hostile, from) ?? from;
  const home = cheapest(barracks.length > 0 ? barracks : owned, (building) =>
    marchBetween(briefing, building, front(building)),
  );
  const rally = home
    ? along(home, directionTo(home, front(home)), tuning.rallyDistance)
    : (army.postOf('reserve') ?? centre);

  const fit = army.soldiers.filter(
    (soldier) => soldier.squad !== 'raiders' && healthShare(soldier) >= doctrine.retreat,
  );
  const isOpen = ({ id }: Building) => !(memory.shunned[id] > tick);

  // A building seems farther away the better it is guarded.
  const might = Math.max(1, strengthOf(fit));
  const prize = cheapest(hostile.some(isOpen) ? hostile.filter(isOpen) : hostile, (building) => {
    const guards = foesAround(briefing, building, tuning.guardRange).strength;
    return (
      marchBetween(briefing, building, centre) * (1 + (patienceAt(tuning, tick) * guards) / might)
    );
  });

  const neutral = buildings.filter((building) => building.team === null && isOpen(building));
  const wantsMore = owned.length < wholeOf(tuning.wantedBuildings * doctrine.expansion);
  const wanted = neutral.filter(
    ({ kind }) => wantsMore || (kind === 'barracks' && barracks.length === 0),
  );

  return {
    owned,
    hostile,
    strengths,
    base: barracks.length > 0 ? home : undefined,
    rally,
    threat: worstThreat(briefing, memory, owned),
    fit,
    target: prize ? targetAt(prize, prize.id, prize.team ?? team) : quarryNear(briefing, centre),
    land: nearest(briefing, wanted, centre),
  };
}

/** Barracks are watched all the time, and other buildings only once they are struck. */
function worstThreat(
  briefing: Briefing,
  { alarms, shunned }: CommanderMemory,
  owned: readonly Building[],
): Threat | undefined {
  const { tick, tuning, doctrine } = briefing;
  const threats: Threat[] = [];
  for (const building of owned) {
    const isWatched = building.kind === 'barracks' && !(shunned[building.id] > tick);
    const isStruck = alarms[building.id] > tick;
    if (!isWatched && !isStruck) continue;
    const range = tuning.guardRange * Math.max(doctrine.defense, isStruck ? 1 : 0);
    // The blows may come from a ledge.
    const { strength, first } = foesAround(briefing, building, range, { isFromAnyFloor: isStruck });
    if (first) threats.push({ building, strength, at: first });
  }
  const atBarracks = threats.filter(({ building }) => building.kind === 'barracks');
  return cheapest(atBarracks.length > 0 ? atBarracks : threats, ({ strength }) => -strength);
}
