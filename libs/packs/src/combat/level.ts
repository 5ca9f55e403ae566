import { lookField, type LevelNode } from '@isorama/sim-core/level';
import { z } from 'zod';

/** A unit stores an index into this. */
export const RARITIES = ['normal', 'magic', 'rare', 'unique'] as const;
export const PICKUP_KINDS = ['health', 'mana', 'ammo', 'weapon', 'armour', 'gold', 'item'] as const;
export type Rarity = (typeof RARITIES)[number];
export type PickupKind = (typeof PICKUP_KINDS)[number];

export const rarityField = z.enum(RARITIES).default('normal').describe('Multiplies its health.');

export const pickupProperties = z.object({
  kind: z.enum(PICKUP_KINDS).default('health').describe('What it gives.'),
  item: z.string().optional().describe('For the kind item: what it is called. Unset: its name.'),
  amount: z.number().positive().max(1e9).optional().describe('How much. Unset: its kind’s.'),
  respawnSeconds: z
    .number()
    .min(0)
    .max(3600)
    .default(0)
    .describe('Time until it is back; 0 for never.'),
  look: lookField,
});
export type LevelPickup = LevelNode & z.output<typeof pickupProperties>;

/** What a pickup of the kind `item` gives. */
export const itemOf = ({ item, name }: Pick<LevelPickup, 'item' | 'name'>): string =>
  item ?? (name || 'item');
