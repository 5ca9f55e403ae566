import type { Observation, UnitView } from '@isorama/packs';
import { distanceBetween } from '@isorama/sim-core';
import { footingOf } from '../floors';

/** The nearest foe, unless that is walled off and another is not. */
export function nearestFoe(me: UnitView, observation: Observation): UnitView | undefined {
  const foes = (limit?: number) =>
    observation.foesNear(me.team, me, observation.config.heroes.sightRange, limit);
  const isOpen = (foe: UnitView) => observation.terrain.canReach(me, foe);
  const nearest = foes(1).at(0);
  return !nearest || isOpen(nearest) ? nearest : (foes().find(isOpen) ?? nearest);
}

/**
 * Who is nearest changes with every flight of stairs, and would turn it back on each. So it keeps
 * to the foe `last`, until another is straight ahead on its floor, or in sight and within `range`.
 */
export function foeAcrossFloors(
  me: UnitView,
  observation: Observation,
  last: number,
  range: number,
): UnitView | undefined {
  const { terrain, config } = observation;
  const { sightRange } = config.heroes;
  const here = footingOf(me);
  const isOpen = (foe: UnitView) => terrain.canReach(here, footingOf(foe));
  const nearest = observation.foesNear(me.team, me, sightRange, 1).at(0);
  const isAtHand =
    nearest &&
    ((distanceBetween(me, nearest) <= range && terrain.canSee(me, nearest)) ||
      (!me.onStairs && terrain.canWalk(me, nearest)));
  if (isAtHand) return nearest;

  // The way to the stairs may lead out of sight range of it.
  const kept = observation.unit(last);
  if (kept?.health && kept.team !== me.team && isOpen(kept)) return kept;
  const [open] = observation
    .foesOnAnyFloor(me.team, me, sightRange)
    .filter(isOpen)
    .map((foe) => ({ foe, distance: terrain.distance(me, foe) }))
    .sort((a, b) => a.distance - b.distance);
  return open?.foe ?? nearest;
}
