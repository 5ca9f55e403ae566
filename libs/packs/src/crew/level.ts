import type { LevelNode } from '@isorama/sim-core/level';
import { z } from 'zod';

export const CREW_ROLES = ['crew'] as const;

/**
 * The way an occupant faces at each furniture angle, in tile axes. At 0 and 1 that is toward the
 * viewer, so a console hides its user. A horizontal flip swaps 0 with 1, and 2 with 3.
 */
export const ANGLE_FACING = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
] as const;

export const furnitureProperties = z.object({
  angle: z
    .int()
    .min(0)
    .max(3)
    .default(0)
    .describe('Faces down-left, down-right, up-right or up-left.'),
  job: z.enum(['sit', 'stand', 'none']).default('sit').describe('How crew use it.'),
});

/** Its position is the pivot, and its angle has any flip applied. The grid holds its footprint. */
export type LevelFurniture = LevelNode & z.output<typeof furnitureProperties>;
