import type { Building } from '@isorama/packs';
import { along, directionTo, distanceBetween, MAX_TEAMS, type Point } from '@isorama/sim-core';
import { centreOf, healthShare, strengthOf, type Army, type Soldier } from './army';
import type { Briefing } from './briefing';
import { patienceAt, wholeOf } from './doctrine';
import type { CommanderMemory } from './memory';

/** Something to attack: a building, or with `id` 0 a unit. */
export type Target = Point & { id: number; team: number };

export interface Threat {
  building: Building;
  /** The foes' health in all, and where the nearest of them is. */
  strength: number;
  at: Point;
}

/** What a briefing means for one team. Strength is always a sum of health. */
export interface Situation {
  owned: Building[];
  hostile: Building[];
  /** By team. */
  strengths: number[];
  /** The barracks nearest the foe, and the place in front of it where the army gathers. */
  base?: Building;
  rally: Point;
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

const nearest = <Place extends Point>(places: readonly Place[], to: Point) =>
  cheapest(places, (place) => distanceBetween(place, to));

/** The strength of the foes within `range` of a point, and the nearest of them. */
export function foesAround(
  { troops, team: own }: Briefing,
  at: Point,
  range: number,
  countsTeam?: readonly boolean[],
): { strength: number; first?: Target } {
  const { count, team, x, y, health } = troops;
  let strength = 0;
  let first = -1;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    if (team[index] === own || countsTeam?.[team[index]] === false) continue;
    const squared = (x[index] - at.x) * (x[index] - at.x) + (y[index] - at.y) * (y[index] - at.y);
    if (squared > range * range) continue;
    strength += health[index];
    if (squared >= least) continue;
    first = index;
    least = squared;
  }
  if (first < 0) return { strength };
  return { strength, first: { id: 0, team: team[first], x: x[first], y: y[first] } };
}

/** The nearest unit of a team that must be beaten. */
export const quarryNear = (briefing: Briefing, at: Point): Target | undefined =>
  foesAround(briefing, at, Infinity, briefing.contends).first;

export function assess(briefing: Briefing, memory: CommanderMemory, army: Army): Situation {
  const { tick, team, buildings, troops, tuning, doctrine } = briefing;
  const owned = buildings.filter((building) => building.team === team);
  const hostile = buildings.filter((building) => (building.team ?? team) !== team);
  const strengths = new Array<number>(MAX_TEAMS).fill(0);
  for (let index = 0; index < troops.count; index++)
    strengths[troops.team[index]] += troops.health[index];

  const centre = centreOf(army.soldiers);
  const barracks = owned.filter(({ kind }) => kind === 'barracks');
  const front = (from: Point) => nearest(hostile, from) ?? from;
  const home = cheapest(barracks.length > 0 ? barracks : owned, (building) =>
    distanceBetween(building, front(building)),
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
    return distanceBetween(building, centre) * (1 + (patienceAt(tuning, tick) * guards) / might);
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
    target: prize ? { ...prize, team: prize.team ?? team } : quarryNear(briefing, centre),
    land: nearest(wanted, centre),
  };
}

/** Barracks are watched all the time, and other buildings only once they are struck. */
function worstThreat(
  briefing: Briefing,
  { alarms, shunned }: CommanderMemory,
  owned: readonly Building[],
): Threat | undefined {
  const { tick, tuning, doctrine } = briefing;
  const threats = owned.flatMap((building): Threat[] => {
    const isWatched = building.kind === 'barracks' && !(shunned[building.id] > tick);
    const isStruck = alarms[building.id] > tick;
    if (!isWatched && !isStruck) return [];
    const range = tuning.guardRange * Math.max(doctrine.defense, isStruck ? 1 : 0);
    const { strength, first } = foesAround(briefing, building, range);
    return first ? [{ building, strength, at: first }] : [];
  });
  const atBarracks = threats.filter(({ building }) => building.kind === 'barracks');
  return cheapest(atBarracks.length > 0 ? atBarracks : threats, ({ strength }) => -strength);
}
