import { directionTo, distanceBetween, dot, isSameFloor, type WorldPoint } from '@isorama/sim-core';
import { flightsFrom, reversed, unlessShut, type Ends, type Flight } from '../../floors';
import { mapThreat, nearnessAt, type Foe, type Situation } from '../situation';
import { safestWay } from '../ways';

const NEAR_WEIGHT = 2;

export const isHurt = ({ me, config }: Situation): boolean =>
  me.health < config.survivor.healthFlaskBelow * me.maxHealth;

/** It looks a long run ahead as well as a short one, so as not to flee into another group. */
export function wayToFlee(situation: Situation): number {
  const { me, foes, threatMap, config } = situation;
  const { threatRange } = config.survivor;
  const farther = mapThreat(me, foes, threatRange / 2, threatRange);
  const both = threatMap.map((near, index) => NEAR_WEIGHT * near + farther[index]);
  return safestWay(situation, both, threatRange / 2);
}

const threatAt = (at: WorldPoint, foes: readonly Foe[], { config }: Situation) =>
  foes.reduce(
    (sum, foe) =>
      sum + foe.weight * nearnessAt(distanceBetween(foe, at), config.survivor.threatRange),
    0,
  );

/** For one who is on stairs: on along them, unless the greater threat lies that way. */
export function flightToFlee(situation: Situation, ends: Ends) {
  const { me, foes, terrain } = situation;
  const { from, to } = ends;
  const isAhead = (foe: Foe) =>
    foe.onStairs || isSameFloor(from, to)
      ? dot(directionTo(me, foe), directionTo(from, to)) > 0
      : isSameFloor(foe, to);
  const behind = foes.filter((foe) => !isAhead(foe));
  const turnsBack = threatAt(me, foes.filter(isAhead), situation) > threatAt(me, behind, situation);
  return unlessShut(terrain, turnsBack ? reversed(ends) : ends);
}

/** Stairs at its feet, if no foe is on stairs near by, and none is near their other end. */
export function stairsToFlee(situation: Situation): Flight | undefined {
  const { me, foes, terrain, zones, world, config } = situation;
  const isFree = ({ to }: Flight) =>
    !foes.some(({ onStairs }) => onStairs) &&
    !world.foesNear(me.team, to, config.survivor.threatRange).some((foe) => isSameFloor(foe, to));
  return flightsFrom(terrain, me).find(
    (flight) => zones.harmOfFlight(flight) === 0 && isFree(flight),
  );
}
