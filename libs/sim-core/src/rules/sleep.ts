import { wakeAll } from '../state/units';
import type { World } from '../world';
import { FEW_FOES } from './lifecycle';

// A role's `sense` may put a unit's mind to sleep for as long as it would give the same bits.

/** So that the tick on which it wakes fits its column. */
const LONGEST_SLEEP_TICKS = 2000;

/** Call from `sense`, which is next called that many ticks from now, unless something wakes the unit. */
export function sleepFor({ state }: World, slot: number, ticks: number): void {
  state.units.wakesAt[slot] = state.tick + (ticks > 0 ? Math.min(ticks, LONGEST_SLEEP_TICKS) : 0);
}

/** The fewest in which a gap can close, at twice the stride, since a crowd can shove a unit along. */
export const ticksToCover = (distance: number, stride: number): number => distance / (2 * stride);

/** Wakes those who may have counted on a unit to go no faster than it did. */
export function noteFaster({ units, state }: World, slot: number): void {
  units.wakesAt[slot] = 0;
  if (state.teams[units.team[slot]].alive <= FEW_FOES) wakeAll(units);
}
