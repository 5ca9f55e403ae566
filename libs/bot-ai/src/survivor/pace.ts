import { along, distanceBetween } from '@isorama/sim-core';
import type { Plan } from './plan';
import { WAYS, type Situation } from './situation';
import type { NavigationMemory } from './systems/navigation';
import { isClear } from './walking';

/**
 * How many ticks it holds the keys of a plan before it thinks again. Rooms, doors and zones need a
 * new press on every tick, and so does any tight place; open, endless ground does not.
 */
export function ticksToHold(
  situation: Situation,
  { way = -1 }: Plan,
  { mode, route }: NavigationMemory,
): number {
  const { me, stride, config, endless, zones } = situation;
  const { holdTicks } = config.survivor;
  if (!endless || zones.hasHarm || route.presses.length > 0) return 1;
  if (way < 0) return holdTicks;
  const end = along(me, WAYS[way], holdTicks * stride);
  if (!isClear(situation, me, end)) return 1;
  const waypoint = mode === 'idle' ? undefined : route.points.at(0);
  if (!waypoint) return holdTicks;
  const isFar = distanceBetween(me, waypoint) > 2 * holdTicks * stride;
  return isFar && isClear(situation, end, waypoint) ? holdTicks : 1;
}
