import type { Flask } from '@isorama/packs';
import type { Point } from '@isorama/sim-core';

/** Where navigation is asked to go. */
export type Errand = { mode: 'point'; at: Point } | { mode: 'entity'; id: number; at: Point };

/** What a system wants. Of several that want the same part, the one of highest priority gets it. */
export interface Plan {
  /** An index into `WAYS`, or −1 to stand. */
  way?: number;
  cast?: { skill: number; aim: Point };
  drink?: Flask;
  /** Mana is low, so skills should be used only where they pay. */
  thrifty?: boolean;
  errand?: Errand;
}
