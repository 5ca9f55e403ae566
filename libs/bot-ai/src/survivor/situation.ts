import type { GearView, Observation, PickupView, SimConfig, UnitView } from '@isorama/packs';
import {
  createRandom,
  directionTo,
  distanceBetween,
  dot,
  lengthOf,
  TICKS_PER_SECOND,
  type WorldPoint,
  type Random,
  type Terrain,
} from '@isorama/sim-core';
import { areLevel } from '../floors';
import { zonesFor, type TeamZones } from './zones';

export const DANGER_LEVELS = ['none', 'low', 'moderate', 'high', 'critical'] as const;
export const Danger = { None: 0, Low: 1, Moderate: 2, High: 3, Critical: 4 } as const;

const D = Math.SQRT1_2;
/** The eight ways that WASD can go, in the world. */
export const WAYS: readonly WorldPoint[] = [
  { x: 1, y: 0 },
  { x: D, y: D },
  { x: 0, y: 1 },
  { x: -D, y: D },
  { x: -1, y: 0 },
  { x: -D, y: -D },
  { x: 0, y: -1 },
  { x: D, y: -D },
];

/** In a horde, those beyond the nearest few dozen change no decision. */
const FOES_SEEN = 48;

export interface Foe extends WorldPoint {
  id: number;
  floor: number;
  onStairs: boolean;
  step: WorldPoint;
  distance: number;
  /** How much it adds to the danger at point-blank range; 0 if it poses none. */
  weight: number;
}

/** One tick's snapshot, enriched once for all six systems. */
export interface Situation {
  tick: number;
  config: SimConfig;
  terrain: Terrain;
  endless: boolean;
  zones: TeamZones;
  /** For following one thing, for finding those beyond sight, and for the level's logic. */
  world: Observation;
  /** Breaks ties, so that it prefers no direction. */
  random: Random;
  me: UnitView;
  /** How far it walks in a tick. */
  stride: number;
  gear: GearView;
  /** Nearest first. */
  foes: Foe[];
  drops: PickupView[];
  threat: number;
  /** An index into `DANGER_LEVELS`. */
  danger: number;
  /** For each of `WAYS`, the threat a short run that way. */
  threatMap: number[];
}

/** One that has not noticed the bot counts for this much. */
const IDLE_WEIGHT = 0.4;

/** A rarer foe takes longer to kill, and counts for more; but one blow is one blow. */
const weightOf = (config: SimConfig, foe: UnitView) =>
  Math.sqrt(config.rarities[foe.rarity].healthFactor) * (foe.state === 'idle' ? IDLE_WEIGHT : 1);

/** One behind a wall is no danger unless it is on its way, nor is a monster that is cut off or on another floor. */
function isDanger({ terrain, endless, config }: Observation, me: UnitView, foe: UnitView): boolean {
  // No obstacle of endless ground keeps a foe off for long.
  if (endless) return true;
  if (foe.baseRole === 'monster' && !areLevel(me, foe)) return false;
  if (!terrain.canSee(me, foe)) {
    const isComing = foe.target === me.id && dot(foe.step, directionTo(foe, me)) > 0;
    return isComing && terrain.canReach(foe, me);
  }
  return (
    foe.baseRole !== 'monster' ||
    distanceBetween(foe, me) <= config.enemies.attackRange ||
    terrain.canReach(foe, me)
  );
}

export const nearnessAt = (distance: number, range: number): number =>
  Math.max(0, 1 - distance / range);

/** For each of `WAYS`, the threat after a run of `length`. Foes fade from it over `range`. */
export function mapThreat(
  from: WorldPoint,
  foes: readonly Foe[],
  length: number,
  range: number,
): number[] {
  return WAYS.map((way) => {
    const x = from.x + way.x * length;
    const y = from.y + way.y * length;
    let sum = 0;
    for (const foe of foes) {
      // Squared, so that the nearest foes decide the way.
      const nearness = nearnessAt(lengthOf(foe.x - x, foe.y - y), range);
      sum += foe.weight * nearness * nearness;
    }
    return sum;
  });
}

function rateDanger(config: SimConfig, threat: number): number {
  return Math.min(Danger.Critical, Math.ceil(threat / config.survivor.threatPerLevel));
}

export function assess(observation: Observation, me: UnitView, gear: GearView): Situation {
  const { config, terrain, tick, endless, seed } = observation;
  const { sightRange, threatRange, spacing } = config.survivor;
  const foes = observation.foesNear(me.team, me, sightRange, FOES_SEEN).map((unit): Foe => {
    const { id, x, y, floor, onStairs, step } = unit;
    const weight = isDanger(observation, me, unit) ? weightOf(config, unit) : 0;
    return { id, x, y, floor, onStairs, step, distance: lengthOf(x - me.x, y - me.y), weight };
  });
  // The same foes are more dangerous to one who is hurt.
  const threat =
    foes.reduce((sum, foe) => sum + foe.weight * nearnessAt(foe.distance, threatRange), 0) *
    (2 - me.health / me.maxHealth);

  const near = foes.filter((foe) => foe.distance < threatRange);
  const threatMap = mapThreat(me, near, spacing / 2, 2 * spacing);
  const drops = observation.pickups({ at: me, range: sightRange });
  let random: Random | undefined;
  return {
    tick,
    config,
    terrain,
    endless,
    zones: zonesFor(observation, me.team),
    world: observation,
    random: () => (random ??= createRandom(`survivor/${me.id}/${tick}/${seed}`))(),
    me,
    stride: me.speed / TICKS_PER_SECOND,
    gear,
    foes,
    drops,
    threat,
    danger: rateDanger(config, threat),
    threatMap,
  };
}
