import type { Point } from '@isorama/nav';
import type { z } from 'zod';
import type { GameSource, Imports, Sources, WrittenProperties } from './game';
import type { spawnerFields, unitFields, zoneProperties } from './properties';
import { MAX_STAIRS_SPAN } from './vocabulary';

/** A position in tiles. (0, 0) is the top corner of tile 0,0, so its centre is (0.5, 0.5). */
export interface TilePoint extends Point {
  /** Never set: it only keeps points of different spaces from being mixed up. */
  readonly space?: 'tile';
}

/** A rectangle of nav cells, row by row. Each value is an index into `CELL_KINDS`. */
export interface LevelGrid {
  x: number;
  y: number;
  width: number;
  height: number;
  cells: Uint8Array;
}

/** A storey or a raised platform. All that lies outside its grid is a gap. */
export interface LevelFloor {
  floor: number;
  grid: LevelGrid;
}

/** A way between two cells, up and down. It is shut while either cell is not open. */
export interface LevelStairs {
  /** Of the node that refers to the other. */
  key: string;
  name: string;
  from: TilePoint;
  to: TilePoint;
  /** How many times longer it takes than a level walk of its length. */
  cost: number;
  /** Held keys take a ladder by walking into it, and stairs by heading along them. */
  isLadder?: boolean;
}

export interface LevelNode extends TilePoint {
  /** Its object's id, after those of the instances around it: `12`, or `7/3`. Kept across edits. */
  key: string;
  name: string;
}

/** A node that makes units. In a project with a game, `properties` has all that is written on it. */
interface WithRole extends LevelNode {
  role: string;
  properties?: WrittenProperties;
}

/** `script` is a key of the level's `scripts`. */
export type CoreUnit = WithRole & z.output<z.ZodObject<typeof unitFields>>;
export type LevelSpawner = WithRole & z.output<z.ZodObject<typeof spawnerFields>>;

/** Its position is the corner of its box with the least x and y. */
export interface LevelArea extends TilePoint {
  width: number;
  height: number;
  /** Its corners, from that position, unless it fills its box. */
  outline?: TilePoint[];
  /** Whether the outline is an open line, which is one tile wide. */
  line?: boolean;
}

export type LevelZone = LevelNode & LevelArea & z.output<typeof zoneProperties>;

/** An object whose class is none of Isorama's. It plays if the project's game defines that class. */
export interface LevelObject extends LevelNode {
  class: string;
  properties: WrittenProperties;
  /** Unless it is a point or a tile. */
  area?: LevelArea;
}

/** Values by SimConfig path, such as `{ 'enemies.count': 40 }`. Nested objects work too. */
export type ConfigOverrides = Readonly<Record<string, unknown>>;

/** What the kernel reads of a level. Packs add lists of their own nodes. */
export interface CoreLevel {
  name: string;
  /** World units along a tile's edge. */
  tileUnits: number;
  /** Floor 0. Without a grid, the ground is endless and comes from the seed. */
  grid?: LevelGrid;
  /** The other floors, lowest first. These two are left out while they are empty. */
  floors?: LevelFloor[];
  stairs?: LevelStairs[];
  preset?: string;
  config: ConfigOverrides;
  units: CoreUnit[];
  spawners: LevelSpawner[];
  labels: LevelNode[];
  zones: LevelZone[];
  /** The text of each script that a unit names, and of each file that one imports. */
  scripts: Sources;
  /** Left out if no script imports a file. */
  scriptImports?: Imports;
  /** These two are there only in a project that has a game. */
  game?: GameSource;
  objects?: LevelObject[];
}

/** Every floor of a level, floor 0 included, lowest first. None if its ground is endless. */
export const gridsOf = ({
  grid,
  floors = [],
}: {
  grid?: LevelGrid;
  floors?: readonly LevelFloor[];
}): LevelFloor[] => (grid ? [{ floor: 0, grid }, ...floors].sort((a, b) => a.floor - b.floor) : []);

/** A point on a floor. Floor 0 is left out, as everywhere. */
export const pointOn = (x: number, y: number, floor?: number): Point =>
  floor ? { x, y, floor } : { x, y };

/** The floor of anything that has a position, to spread into something else. */
export const floorOf = ({ floor }: { floor?: number }): { floor?: number } =>
  floor ? { floor } : {};

/** No grid reaches this far from the origin. */
const MOST_TILES_AWAY = 1 << 24;

/** Whether a match can count the cells around a point. Much farther out, adding 1 changes no number. */
export const isPlayablePoint = ({ x, y }: TilePoint): boolean =>
  Math.max(Math.abs(x), Math.abs(y)) <= MOST_TILES_AWAY;

/** Whether a flight is within the limits. A match keeps a record for each cell along it. */
export const isPlayableFlight = ({ from, to }: Pick<LevelStairs, 'from' | 'to'>): boolean =>
  Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) <= MAX_STAIRS_SPAN &&
  isPlayablePoint(from);

export const DEFAULT_TILE_UNITS = 100;
export const TILE_UNITS = { least: 0.001, most: 100_000 };
