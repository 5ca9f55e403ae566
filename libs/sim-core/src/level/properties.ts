import { z } from 'zod';
import {
  BUILDING_KINDS,
  DIFFICULTIES,
  MAX_SPAWNED,
  MAX_TEAMS,
  PICKUP_KINDS,
  RARITIES,
  ROLES,
  STRATEGIES,
} from './vocabulary';

// What a designer can set on each kind of node. These schemas drive the inspector, validation,
// the Tiled classes and the reference docs. An optional property falls back to SimConfig.

const team = z
  .int()
  .min(0)
  .max(MAX_TEAMS - 1);
const trait = z.number().min(0).max(1).default(0.5);
const tiles = z.number().min(0).max(1000);

export const unitProperties = z.object({
  role: z.enum(ROLES).default('survivor').describe('Its body, and the mind that drives it.'),
  team: team.optional().describe('Other teams are foes. Unset: 1 for a monster, else 0.'),
  rarity: z.enum(RARITIES).default('normal').describe('Multiplies its health.'),
  health: z.number().positive().max(1e9).optional().describe('Hit points. Unset: its role’s.'),
  speed: z
    .number()
    .min(0)
    .max(5000)
    .optional()
    .describe('World units a second. Unset: its role’s.'),
  kit: z.string().optional().describe('A hero’s abilities. Unset: its team’s.'),
  difficulty: z.enum(DIFFICULTIES).optional().describe('A hero’s reflexes. Unset: its team’s.'),
  script: z
    .string()
    .optional()
    .meta({
      description: 'A TypeScript file that drives it. With one, it plays as a scout.',
      file: ['.ts'],
    }),
});

export const spawnerProperties = z.object({
  role: z.enum(ROLES).default('monster').describe('What it spawns.'),
  team: unitProperties.shape.team,
  count: z
    .int()
    .min(0)
    .max(MAX_SPAWNED)
    .optional()
    .describe('How many it keeps. Unset: enemies.count for monsters, else the team’s size.'),
  minRadius: tiles.default(0).describe('The inner edge of its ring, in tiles.'),
  maxRadius: tiles.default(3).describe('The outer edge of its ring, in tiles.'),
  respawn: z.boolean().default(true).describe('Replaces those that die.'),
  follow: z
    .boolean()
    .default(false)
    .describe('Spawns ahead of the player, in the ring that SimConfig gives.'),
});

export const furnitureProperties = z.object({
  angle: z
    .int()
    .min(0)
    .max(3)
    .default(0)
    .describe('Faces down-left, down-right, up-right or up-left.'),
  job: z.enum(['sit', 'stand', 'none']).default('sit').describe('How crew use it.'),
});

export const pickupProperties = z.object({
  kind: z.enum(PICKUP_KINDS).default('health').describe('What it gives.'),
  amount: z.number().positive().max(1e9).optional().describe('How much. Unset: its kind’s.'),
  respawnSeconds: z
    .number()
    .min(0)
    .max(3600)
    .default(0)
    .describe('Time until it is back; 0 for never.'),
});

export const buildingProperties = z.object({
  kind: z
    .enum(BUILDING_KINDS)
    .default('barracks')
    .describe('Barracks make soldiers; depots speed them up.'),
  team: team.optional().describe('Its owner. Unset: neutral, to be captured.'),
});

export const commanderProperties = z.object({
  team: team.default(1).describe('The team whose soldiers and buildings it commands.'),
  strategy: z.enum(STRATEGIES).optional().describe('Unset: its team’s.'),
  aggression: trait.describe('Attacks sooner, with fewer, above 0.5.'),
  defense: trait.describe('Guards more keenly and retreats sooner above 0.5.'),
  harassment: z.number().min(0).max(1).default(0).describe('How often small groups raid.'),
});

export const zoneProperties = z.object({
  effect: z
    .enum(['none', 'goal', 'heal', 'harm'])
    .default('none')
    .describe('A goal wins the match for the first team to enter.'),
  team: team.optional().describe('The team that it affects. Unset: all.'),
  rate: z.number().min(0).max(1e6).default(50).describe('Hit points a second healed or harmed.'),
});
