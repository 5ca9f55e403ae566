import { z } from 'zod';
import { MAX_SPAWNED, MAX_TEAMS } from './vocabulary';

// What a designer can set on each kind of node. These schemas drive the inspector, validation,
// the Tiled classes and the reference docs. An optional property falls back to SimConfig.

export const teamField = z
  .int()
  .min(0)
  .max(MAX_TEAMS - 1);
const tiles = z.number().min(0).max(1000);
const team = teamField.optional().describe('Other teams are foes. Unset: its role’s.');

/** Any value reads as text, since a project may have used this name for data of its own. */
export const lookField = z.coerce
  .string()
  .optional()
  .meta({
    description: 'A tileset that it is drawn from, or a built-in look. Unset: its usual one.',
    file: ['.tsj', '.tsx'],
  });

/** Packs add its `role`, and more. */
export const unitFields = {
  team,
  health: z.number().positive().max(1e9).optional().describe('Hit points. Unset: its role’s.'),
  speed: z
    .number()
    .min(0)
    .max(5000)
    .optional()
    .describe('World units a second. Unset: its role’s.'),
  script: z
    .string()
    .optional()
    .meta({ description: 'A TypeScript file that drives it.', file: ['.ts'] }),
  look: lookField,
};

/** Packs add its `role`. */
export const spawnerFields = {
  team,
  count: z
    .int()
    .min(0)
    .max(MAX_SPAWNED)
    .optional()
    .describe('How many it keeps. Unset: its role’s number, or else its team’s size.'),
  minRadius: tiles.default(0).describe('The inner edge of its ring, in tiles.'),
  maxRadius: tiles.default(3).describe('The outer edge of its ring, in tiles.'),
  respawn: z.boolean().default(true).describe('Replaces those that die.'),
  follow: z
    .boolean()
    .default(false)
    .describe('Spawns ahead of the player, in the ring that SimConfig gives.'),
  look: lookField,
};

/** What each kind of stairs costs, unless its node says otherwise. */
export const STAIRS_COSTS = { stairs: 1, ramp: 1, ladder: 3 };

/** The scene adds `to`, which refers to the other end. */
export const stairsFields = {
  kind: z
    .enum(['stairs', 'ramp', 'ladder'])
    .default('stairs')
    .describe('Keys take a ladder by walking into it, and the others by heading along them.'),
  cost: z
    .number()
    .min(1)
    .max(255)
    .optional()
    .describe('How many times slower it is than level ground. Unset: 3 for a ladder, else 1.'),
};

export const zoneProperties = z.object({
  effect: z
    .enum(['none', 'goal', 'heal', 'harm'])
    .default('none')
    .describe('A goal wins the match for the first team to enter.'),
  team: teamField.optional().describe('The team that it affects. Unset: all.'),
  requires: z.string().optional().describe('It acts only on a unit that carries this item.'),
  rate: z.number().min(0).max(1e6).default(50).describe('Hit points a second healed or harmed.'),
});
