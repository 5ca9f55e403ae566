import { TICKS_PER_SECOND } from '../config/time';
import type { Minds } from '../rules/minds';
import type { World } from '../world';

/** One array a field, with an entry for each unit of a frame. */
export interface UnitDetails {
  maxHealth: Float64Array;
  /** World units a second. */
  speed: Float64Array;
  target: Int32Array;
  /**
   * The memory of the mind that the sim runs for it. All are 0 if its role has none, and `state` is
   * −1 while a controller drives it instead.
   */
  state: Int32Array;
  sensors: Int32Array;
  dueAt: Int32Array;
}

export function unitDetailsOf({ units, slotOfId }: World, minds: Minds): UnitDetails {
  const count = slotOfId.size;
  const details: UnitDetails = {
    maxHealth: new Float64Array(count),
    speed: new Float64Array(count),
    target: new Int32Array(count),
    state: new Int32Array(count),
    sensors: new Int32Array(count),
    dueAt: new Int32Array(count),
  };
  for (let slot = 0, index = 0; slot < units.size; slot++) {
    if (units.id[slot] === 0) continue;
    details.maxHealth[index] = units.maxHealth[slot];
    details.speed[index] = units.stride[slot] * TICKS_PER_SECOND;
    details.target[index] = units.target[slot];
    const memo = minds.memoAt(slot);
    if (memo) {
      details.state[index] = minds.stateAt(slot, memo);
      details.sensors[index] = units.sensors[slot];
      details.dueAt[index] = units.mindDueAt[slot];
    } else if (minds.memoFor(units.role[slot])) {
      details.state[index] = -1;
    }
    index++;
  }
  return details;
}
