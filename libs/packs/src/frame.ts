// A frame with the parts of every built-in pack. This entry loads no rules.
import type { FrameBuilding } from './armies/frame';
import type { CombatFrame } from './combat/frame';
import type { FrameShip } from './galaxy/frame';
import { type LogicFrame } from './logic/frame';

export type * from './armies/frame';
export type { FramePickup, FrameProjectile } from './combat/frame';
export type * from './galaxy/frame';
export type * from './logic/frame';
export * from './looks';

/** One array a field, with an entry for each unit, corpses included. */
export type FrameUnits = CombatFrame['units'] & {
  /** How high it is, as a share of a jump's top. Left out while no one jumps. */
  lift?: Float32Array;
};

/** What there is to see at one tick. Plain data, with positions and lengths in tiles. */
export interface Frame extends CombatFrame, LogicFrame {
  units: FrameUnits;
  buildings: FrameBuilding[];
  /** Only in a galaxy. */
  ships?: FrameShip[];
}
