import { lookField, teamField, type LevelNode } from '@isorama/sim-core/level';
import { z } from 'zod';

export const ARMY_ROLES = ['soldier'] as const;
export const BUILDING_KINDS = ['barracks', 'depot'] as const;
export const STRATEGIES = [
  'balanced',
  'aggressive',
  'defensive',
  'expansionist',
  'economic',
  'harasser',
  'rusher',
] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];
export type Strategy = (typeof STRATEGIES)[number];

const trait = z.number().min(0).max(1).default(0.5);

export const buildingProperties = z.object({
  kind: z
    .enum(BUILDING_KINDS)
    .default('barracks')
    .describe('Barracks make soldiers; depots speed them up.'),
  team: teamField.optional().describe('Its owner. Unset: neutral, to be captured.'),
  look: lookField,
});

export const commanderProperties = z.object({
  team: teamField.default(1).describe('The team whose soldiers and buildings it commands.'),
  strategy: z.enum(STRATEGIES).optional().describe('Unset: its team’s.'),
  aggression: trait.describe('Attacks sooner, with fewer, above 0.5.'),
  defense: trait.describe('Guards more keenly and retreats sooner above 0.5.'),
  harassment: z.number().min(0).max(1).default(0).describe('How often small groups raid.'),
});

export type LevelBuilding = LevelNode & z.output<typeof buildingProperties>;
export type LevelCommander = LevelNode & z.output<typeof commanderProperties>;
