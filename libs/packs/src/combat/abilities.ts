import { amount, positive, whole } from '@isorama/sim-core';
import { z } from 'zod';

/** A unit with two forms has this many abilities in each. */
export const SLOTS_PER_FORM = 4;

const TARGETING = ['unit', 'ground', 'skillshot', 'projectile', 'cone', 'self'] as const;

export const abilitySchema = z.strictObject({
  name: z.string().describe('Shown in overlays.'),
  effect: z.enum(['damage', 'heal', 'transform']).default('damage').describe('What it does.'),
  targeting: z.enum(TARGETING).default('self').describe('How it finds whom to hit.'),
  range: amount(0, 'How far it reaches.', 100_000),
  radius: amount(0, 'The size of what it hits.', 100_000),
  power: amount(0, 'Hit points taken or given.'),
  cost: amount(0, 'Mana spent.'),
  cooldownTicks: whole(60, 'Ticks until it can be cast again.', 1),
  speed: positive(1200, 'A projectile’s world units a second.', 100_000),
  degrees: amount(120, 'A cone’s width.', 360),
  look: z
    .string()
    .default('')
    .describe('A projectile’s look: a tileset’s path from the project’s folder. Empty: a glow.'),
});
export type Ability = z.output<typeof abilitySchema>;
