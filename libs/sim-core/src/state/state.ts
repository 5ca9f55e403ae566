import type { Bounds, Route } from '@isorama/nav';
import type { CoreConfig } from '../config/core';
import type { CoreUnit, LevelNode, LevelSpawner, LevelZone, TilePoint } from '../level';
import type { MindNotes } from '../machines/memory';
import type { MindEvent } from '../machines/mind';
import type { GroundChange } from '../space/ground';
import type { WorldPoint } from '../space/points';
import type { RandomStates } from './random';
import type { Units } from './units';

export interface Spawner {
  id: number;
  node: LevelSpawner;
  /** An index into the roles. */
  role: number;
  team: number;
  /** A pack's say in place of its node's: how many it keeps, and whether it replaces the dead. */
  plan?: { quota: number; respawn: boolean };
  alive: number;
  /** Its units that are alive, or dead and not yet due to be replaced. */
  accounted: number;
  /** False while it has found no ground, which it may never do. */
  hasSpawned: boolean;
  /** When each of its dead is due to be replaced. */
  dueAt: number[];
  /** The group being filled: where it gathers, and how many it still lacks. */
  group: WorldPoint & { lacks: number };
}

export interface Label {
  id: number;
  node: LevelNode;
}

/** Something brief to see, such as where a blow fell. */
export type Mark =
  | { shape: 'circle' | 'heal'; radius: number }
  | { shape: 'cone'; radius: number; toward: WorldPoint; degrees: number }
  | { shape: 'beam'; to: WorldPoint };

export type Effect = WorldPoint & Mark & { team: number; startedAt: number };

export interface Team {
  alive: number;
  kills: number;
  deaths: number;
  /** Whether it has ever had a unit. Losing all of them puts it out. */
  hadUnits: boolean;
}

/** The cell that a crowd's flow field leads to, how far it spreads, and when it is next aimed. */
export interface Flow extends TilePoint {
  reach: number;
  refreshAt: number;
}

/** An event on its way to machines: to those of the units `to`, or else to all that listen. */
export interface Signal {
  id: number;
  dueAt: number;
  event: MindEvent;
  to?: number[];
}

/** Something that happened in the last tick, at a point. `unit` is 0 if it was no unit's doing. */
export interface BaseEvent extends WorldPoint {
  type: string;
  unit: number;
  team: number;
}

export type CoreEvent = BaseEvent &
  (
    | { type: 'hit'; by: number; amount: number; left: number }
    | { type: 'death'; by: number }
    | { type: 'born' | 'gone' }
    | { type: 'record'; name: string; amount: number }
    | { type: 'signal'; name: string; /** The key of the node that sent it. */ node?: string }
    | { type: 'log'; text: string }
  );

/**
 * Everything that decides what happens next. Positions are world units; nodes keep tiles. Packs add
 * fields of their own.
 */
export interface CoreState {
  tick: number;
  seed: string;
  /** Replaced when it changes, never edited, so snapshots share it. */
  config: CoreConfig;
  random: RandomStates;
  /** Units, labels and all else take ids from this one counter. */
  nextId: number;

  bounds: Bounds;
  landscape: Pick<CoreConfig['terrain'], 'plotUnits' | 'density'>;
  /** The changes to the map since it loaded. Replaced, never edited, so snapshots share it. */
  reshapes: readonly GroundChange[];

  units: Units;
  /** By slot. */
  mindNotes: (MindNotes | undefined)[];
  freeSlots: number[];
  /** The slots of the dead that are still there, oldest first. */
  corpses: number[];
  /** By unit id. */
  placed: Map<number, CoreUnit>;
  /** The variant of its role that a unit was born as, if the role has several. */
  variants: Map<number, string>;
  /** Of the units that have been told what to show. The hash leaves it out. */
  animating: Map<number, Animating>;
  routes: Map<number, Route>;
  flows: Map<number, Flow>;
  /** By landing, the slot of the last follower to take its stairs. */
  lastToBoard: Map<number, number>;
  /** The ids of the units that a controller drives, or that a person could, oldest first. */
  drivable: number[];
  /** The unit that following spawners and endless terrain centre on, and the way it last went. */
  player: number;
  heading: WorldPoint;

  spawners: Spawner[];
  /** Replaced, never edited. */
  labels: readonly Label[];
  zones: LevelZone[];
  effects: Effect[];
  events: BaseEvent[];
  /** Soonest first. */
  signals: Signal[];

  teams: Team[];
  winner: number | null;
  /** The name that a game gave to how the match ended. */
  ending: string | null;
  /** The total of each thing that has been recorded. */
  metrics: Map<string, number>;
  /** The tick at which a decided match stops, or 0. */
  endsAt: number;
}

/** Replaced, never edited. */
export interface Animating {
  /** The animation that a rule last played, and the tick at which it did. */
  readonly played?: string;
  readonly playedAt?: number;
  /** The tick at which its machine's state last changed the animation. */
  readonly chosenAt?: number;
}
