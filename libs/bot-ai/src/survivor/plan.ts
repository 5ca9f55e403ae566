import type { Flask } from '@isorama/packs';
import type { WorldPoint } from '@isorama/sim-core';

/** Where navigation is asked to go. */
export type Errand =
  { mode: 'point'; at: WorldPoint } | { mode: 'entity'; id: number; at: WorldPoint };

/** What it does in one tick. */
export interface Plan {
  /** An index into `WAYS`, or −1 to stand. */
  way?: number;
  /** In place of that, the direction of a `move` that takes stairs. */
  climb?: WorldPoint;
  cast?: { skill: number; aim: WorldPoint };
  drink?: Flask;
}
