import type { BuildingKind, PickupKind, TilePoint } from '../level';

// What there is to see at one tick. Plain data, with positions and lengths in tiles.

/** A unit's picture. A hero has one for each form. */
export const LOOKS = [
  'survivor',
  'monster',
  'human',
  'animal',
  'soldier',
  'crew',
  'scout',
] as const;
export const POSES = ['idle', 'walk', 'attack', 'sit', 'fall'] as const;
export type Look = (typeof LOOKS)[number];
export type Pose = (typeof POSES)[number];

/** One array a field, with an entry for each unit, corpses included. */
export interface FrameUnits {
  count: number;
  id: Int32Array;
  x: Float64Array;
  y: Float64Array;
  /** The position one tick earlier, to interpolate from. */
  lastX: Float64Array;
  lastY: Float64Array;
  /** Eighths of a turn in tile axes: 0 is +x, 1 is +x+y, 2 is +y, and so on. */
  facing: Uint8Array;
  /** Indexes into `LOOKS`, `POSES`, `ROLES` and `RARITIES`. */
  look: Uint8Array;
  pose: Uint8Array;
  role: Uint8Array;
  rarity: Uint8Array;
  /** The tick at which the pose began. */
  poseSince: Int32Array;
  team: Uint8Array;
  /** Shares of the maximum. `mana` is −1 for a unit that has none. */
  health: Float32Array;
  mana: Float32Array;
  /** How high it is, as a share of a jump's top. Left out while no one jumps. */
  lift?: Float32Array;
}

export interface FrameProjectile extends TilePoint {
  id: number;
  team: number;
  /** Where it was fired from, and how far it moves in a tick. */
  from: TilePoint;
  step: TilePoint;
}

/** The brief mark of a cast. `age` runs from 0 to 1. */
export type FrameEffect = TilePoint & { team: number; age: number } & (
    | { shape: 'circle' | 'heal'; radius: number }
    | { shape: 'cone'; radius: number; toward: TilePoint; degrees: number }
    | { shape: 'beam'; to: TilePoint }
  );

export interface FramePickup extends TilePoint {
  id: number;
  kind: PickupKind;
}

export interface FrameBuilding extends TilePoint {
  id: number;
  kind: BuildingKind;
  /** Null while it is neutral. */
  team: number | null;
  health: number;
  /** How far a capture has come, from 0 to 1, and whose it is. */
  capture: number;
  captor: number | null;
}

export type ShipPhase = 'docked' | 'leaving' | 'travelling' | 'approaching';

/** A ship of a galaxy. Its points are the world's pixels, and systems are indexes into the level's. */
export interface FrameShip {
  id: number;
  name: string;
  /** A trader chooses its own way, and cannot be sent. */
  trader: boolean;
  phase: ShipPhase;
  /** Where it is; null while it travels between systems. */
  system: number | null;
  destination: number;
  x: number;
  y: number;
  /** Its position one tick earlier, and the way that it faces. */
  last: { x: number; y: number };
  heading: { x: number; y: number };
  /** Until its phase ends. */
  ticksLeft: number;
}

export interface Frame {
  tick: number;
  tileUnits: number;
  units: FrameUnits;
  projectiles: FrameProjectile[];
  effects: FrameEffect[];
  pickups: FramePickup[];
  buildings: FrameBuilding[];
  /** Only in a galaxy. */
  ships?: FrameShip[];
  teams: { kills: number; deaths: number; alive: number }[];
  /** The id of the unit that the camera follows and a person can take over. */
  player: number | null;
  over: boolean;
  winner: number | null;
}

/** Something that a bot or a tool draws on the ground to explain itself. `color` is `#rrggbb`. */
export type DebugShape = { color: string } & (
  | { shape: 'circle'; at: TilePoint; radius: number }
  | { shape: 'band'; at: TilePoint; inner: number; outer: number }
  | { shape: 'line'; points: TilePoint[] }
  | { shape: 'path'; points: TilePoint[] }
  | { shape: 'text'; at: TilePoint; text: string }
);
