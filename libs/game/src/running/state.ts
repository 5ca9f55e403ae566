import { type LogicWorld } from '@isorama/packs';
import type { LevelObject, Point, WrittenProperties } from '@isorama/sim-core';
import type { Data, NodeLook } from '../api/things';

/** A node in a match. */
export interface NodeRecord extends Point {
  id: number;
  /** Replaced, never edited, so snapshots share it. Its key is empty if the game added it. */
  node: LevelObject;
  state?: Data;
  /** Once its code has changed it. */
  look?: NodeLook | null;
  /** The ids of the units in it, if its class asks. Replaced, never edited. */
  visitors?: number[];
}

/** What a game adds to the sim's state. */
export interface GameState {
  game: Data | undefined;
  nodes: NodeRecord[];
  /** Placed nodes and units that have left. An edit does not bring them back, and others may refer to them. */
  departed: Pick<LevelObject, 'key' | 'name' | 'class'>[];
  /** The teams that its code has added units to. More may come, so such a team is never out. */
  reinforced: number[];
  /** By unit id: its state, and the properties that `spawn` gave it. */
  unitStates: Map<number, Data>;
  unitProperties: Map<number, WrittenProperties>;
}

export const emptyGameState = (): GameState => ({
  game: undefined,
  nodes: [],
  departed: [],
  reinforced: [],
  unitStates: new Map(),
  unitProperties: new Map(),
});

/** Where a unit's last `goTo` stands. */
export const Errand = { None: 0, Underway: 1, Abandoned: 2 } as const;

export const GAME_COLUMNS = {
  errand: Uint8Array,
  /** 1 once the game has removed it. It leaves at the end of the tick. */
  leaving: Uint8Array,
};

export type GameWorld = LogicWorld & {
  state: GameState;
  config: { game?: Data; roles?: Record<string, Record<string, number>> };
  units: Record<keyof typeof GAME_COLUMNS, Uint8Array>;
};
