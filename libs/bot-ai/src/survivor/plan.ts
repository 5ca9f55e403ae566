import type { Flask } from '@isorama/packs';
import type { Point } from '@isorama/sim-core';

/** Where navigation is asked to go. */
export type Errand = { mode: 'point'; at: Point } | { mode: 'entity'; id: number; at: Point };

/** What it does in one tick. */
export interface Plan {
  /** An index into `WAYS`, or −1 to stand. */
  way?: number;
  /** In place of that, the direction of a `move` that takes stairs. */
  climb?: Point;
  cast?: { skill: number; aim: Point };
  drink?: Flask;
}
