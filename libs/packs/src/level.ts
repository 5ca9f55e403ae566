// A level with the nodes of every built-in pack. This entry loads no rules.
import {
  DEFAULT_TILE_UNITS,
  spawnerFields,
  unitFields,
  type CoreLevel,
  type CoreUnit,
  type LevelSpawner,
} from '@isorama/sim-core/level';
import { z } from 'zod';
import { ARMY_ROLES, type LevelBuilding, type LevelCommander } from './armies/level';
import { rarityField, type LevelPickup } from './combat/level';
import { CREW_ROLES, type LevelFurniture } from './crew/level';
import type { LevelSystem } from './galaxy/level';
import { HERO_ROLES, heroFields } from './heroes/level';
import {
  logicSpawnerFields,
  logicUnitFields,
  type LogicLevel,
  type LogicSpawner,
} from './logic/level';
import { SCOUT_ROLES } from './scouts/level';
import { SURVIVAL_ROLES } from './survival/level';

export * from './armies/level';
export * from './combat/level';
export * from './crew/level';
export * from './galaxy/level';
export * from './heroes/level';
export * from './logic/level';
export * from './scouts/level';

export const ROLES = [
  ...SURVIVAL_ROLES,
  ...HERO_ROLES,
  ...ARMY_ROLES,
  ...CREW_ROLES,
  ...SCOUT_ROLES,
] as const;
export type BuiltInRole = (typeof ROLES)[number];
/** A built-in role, or one of a project's game. */
export type Role = BuiltInRole | (string & {});

export const unitProperties = z.object({
  role: z.enum(ROLES).default('survivor').describe('Its body, and the mind that drives it.'),
  team: unitFields.team,
  rarity: rarityField,
  health: unitFields.health,
  speed: unitFields.speed,
  ...heroFields,
  script: unitFields.script,
  look: unitFields.look,
  ...logicUnitFields,
});

export const spawnerProperties = z.object({
  role: z.enum(ROLES).default('monster').describe('What it spawns.'),
  ...spawnerFields,
  ...logicSpawnerFields,
});

export type LevelUnit = CoreUnit & Omit<z.output<typeof unitProperties>, 'role'>;

/** All that a match needs from a scene. It is plain data, so it crosses to workers and replays. */
export interface Level extends CoreLevel, LogicLevel {
  units: LevelUnit[];
  spawners: (LevelSpawner & LogicSpawner)[];
  furniture: LevelFurniture[];
  pickups: LevelPickup[];
  buildings: LevelBuilding[];
  commanders: LevelCommander[];
  /** A galaxy's systems, for ships to fly between. The rest of the level is the first one's scene. */
  systems?: LevelSystem[];
}

/** A level with nothing in it but `parts`. */
export function createLevel(parts: Partial<Level> = {}): Level {
  return {
    name: 'Untitled',
    tileUnits: DEFAULT_TILE_UNITS,
    config: {},
    units: [],
    spawners: [],
    furniture: [],
    pickups: [],
    labels: [],
    buildings: [],
    commanders: [],
    zones: [],
    scripts: {},
    ...parts,
  };
}
