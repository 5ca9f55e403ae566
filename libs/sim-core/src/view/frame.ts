import type { TilePoint } from '../level';

// What there is to see at one tick. Plain data, with positions and lengths in tiles.

export const POSES = ['idle', 'walk', 'attack', 'sit', 'fall'] as const;
export type Pose = (typeof POSES)[number];

/** One array a field, with an entry for each unit, corpses included. */
export interface CoreFrameUnits {
  count: number;
  id: Int32Array;
  x: Float64Array;
  y: Float64Array;
  /** The position one tick earlier, to interpolate from. */
  lastX: Float64Array;
  lastY: Float64Array;
  /** These three are left out in a level with one floor. On stairs, it is that of the nearer end. */
  floor?: Int8Array;
  /** Its floor, or on stairs a fraction between those of their ends; and that one tick earlier. */
  elevation?: Float32Array;
  lastElevation?: Float32Array;
  /** Eighths of a turn in tile axes: 0 is +x, 1 is +x+y, 2 is +y, and so on. */
  facing: Uint8Array;
  /** An index into the frame's `looks`. */
  look: Uint16Array | Uint8Array;
  /** An index into the frame's `animations`. With 0, it goes by its pose. */
  animation: Uint16Array;
  /**
   * The tick at which that began, and the animation of its machine's state, which shows once a
   * played one has ended. Both may be left out while no unit has an animation.
   */
  animationSince?: Int32Array;
  stateAnimation?: Uint16Array;
  /** Indexes into `POSES`, and into the frame's `roles`. */
  pose: Uint8Array;
  role: Uint8Array;
  /** The tick at which the pose began. */
  poseSince: Int32Array;
  team: Uint8Array;
  /** As a share of its maximum. */
  health: Float32Array;
}

/** A brief mark, such as that of a cast. `age` runs from 0 to 1. */
export type FrameEffect = TilePoint & { team: number; age: number } & (
    | { shape: 'circle' | 'heal'; radius: number }
    | { shape: 'cone'; radius: number; toward: TilePoint; degrees: number }
    | { shape: 'beam'; to: TilePoint }
  );

/** Packs add to it, and to its units. */
export interface CoreFrame {
  tick: number;
  tileUnits: number;
  /** The names of the match's roles. */
  roles: readonly string[];
  /** The names of looks, with the built-in figures first. Other numbers hold for this frame alone. */
  looks: readonly string[];
  /** The names of animations that machines and rules have chosen. The first is empty. */
  animations: readonly string[];
  units: CoreFrameUnits;
  effects: FrameEffect[];
  teams: { kills: number; deaths: number; alive: number }[];
  /** The id of the unit that the camera follows and a person can take over. */
  player: number | null;
  over: boolean;
  winner: number | null;
  /** The name that a game gave to how the match ended. */
  ending: string | null;
}

/** Something that a bot or a tool draws on the ground to explain itself. `color` is `#rrggbb`. */
export type DebugShape = { color: string } & (
  | { shape: 'circle'; at: TilePoint; radius: number }
  | { shape: 'band'; at: TilePoint; inner: number; outer: number }
  | {
      /** Filled from `at`, which must see all of its rim. */ shape: 'fan';
      at: TilePoint;
      rim: TilePoint[];
    }
  | { shape: 'line'; points: TilePoint[] }
  | { shape: 'path'; points: TilePoint[] }
  | { shape: 'text'; at: TilePoint; text: string }
);
