import type { CoreFrame, CoreFrameUnits } from '@isorama/sim-core/frame';
import type { TilePoint } from '@isorama/sim-core/level';
import type { PickupKind } from './level';

export interface FrameProjectile extends TilePoint {
  id: number;
  team: number;
  /** Where it was fired from, and how far it moves in a tick. */
  from: TilePoint;
  step: TilePoint;
  /** While it flies from one floor to another, a fraction between them. */
  elevation?: number;
  /** The name of its look, if its ability has one. */
  look?: string;
}

export interface FramePickup extends TilePoint {
  id: number;
  kind: PickupKind;
  /** The name of its look, unless that is its kind's. */
  look?: string;
  /** Its node's, unless it was dropped. */
  key?: string;
  /** What it is called, if its kind is `item`. */
  item?: string;
}

export interface CombatFrame extends CoreFrame {
  units: CoreFrameUnits & {
    /** An index into `RARITIES`. */
    rarity: Uint8Array;
    /** As a share of its maximum, or −1 for a unit that has none. */
    mana: Float32Array;
  };
  projectiles: FrameProjectile[];
  pickups: FramePickup[];
}
