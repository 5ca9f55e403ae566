import type { z } from 'zod';
import type * as properties from './properties';

/** A position in tiles. (0, 0) is the top corner of tile 0,0, so its centre is (0.5, 0.5). */
export interface TilePoint {
  x: number;
  y: number;
}

/** A rectangle of nav cells, row by row. Each value is an index into `NAV_KINDS`. */
export interface LevelGrid {
  x: number;
  y: number;
  width: number;
  height: number;
  cells: Uint8Array;
}

export interface LevelNode extends TilePoint {
  /** Its object's id, after those of the instances around it: `12`, or `7/3`. Kept across edits. */
  key: string;
  name: string;
}

/** `script` is a key of the level's `scripts`. */
export type LevelUnit = LevelNode & z.output<typeof properties.unitProperties>;
export type LevelSpawner = LevelNode & z.output<typeof properties.spawnerProperties>;
/** Its position is the pivot, and its angle has any flip applied. The grid holds its footprint. */
export type LevelFurniture = LevelNode & z.output<typeof properties.furnitureProperties>;
export type LevelPickup = LevelNode & z.output<typeof properties.pickupProperties>;
export type LevelBuilding = LevelNode & z.output<typeof properties.buildingProperties>;
export type LevelCommander = LevelNode & z.output<typeof properties.commanderProperties>;
/** Its position is the corner of its box with the least x and y. */
export interface LevelZone extends LevelNode, z.output<typeof properties.zoneProperties> {
  width: number;
  height: number;
  /** Its corners, from that position, unless it fills its box. */
  outline?: TilePoint[];
  /** Whether the outline is an open line, which is one tile wide. */
  line?: boolean;
}

/** A system of a galaxy, in its world's pixels. Its position is its middle. */
export interface LevelSystem {
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Values by SimConfig path, such as `{ 'enemies.count': 40 }`. Nested objects work too. */
export type ConfigOverrides = Readonly<Record<string, unknown>>;

/** All that a match needs from a scene. It is plain data, so it crosses to workers and replays. */
export interface Level {
  name: string;
  /** World units along a tile's edge. */
  tileUnits: number;
  /** Without a grid, the ground is endless and comes from the seed. */
  grid?: LevelGrid;
  preset?: string;
  config: ConfigOverrides;
  units: LevelUnit[];
  spawners: LevelSpawner[];
  furniture: LevelFurniture[];
  pickups: LevelPickup[];
  labels: LevelNode[];
  buildings: LevelBuilding[];
  commanders: LevelCommander[];
  zones: LevelZone[];
  /** The source text of each script that a unit names, by its path. */
  scripts: Record<string, string>;
  /** A galaxy's systems, for ships to fly between. The rest of the level is the first one's scene. */
  systems?: LevelSystem[];
}

export const DEFAULT_TILE_UNITS = 100;
export const TILE_UNITS = { least: 0.001, most: 100_000 };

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
