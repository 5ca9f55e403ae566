import type { GameCommand, Observation, TeamCommand, UnitCommand, UnitView } from '@isorama/packs';
import {
  distanceBetween,
  pointOn,
  type DebugShape,
  type MindChange,
  type MindMemo,
  type MindMemory,
  type WorldPoint,
  type TilePoint,
} from '@isorama/sim-core';
import type { Button, Key } from './input/virtual-input';

/** Observation in, commands out. A person, a bot, a commander and a script are all one of these. */
export interface Controller {
  think(observation: Observation): (UnitCommand | TeamCommand | GameCommand)[];
  /**
   * All that it remembers, as plain data. A match copies it into snapshots and sets it on restore.
   * Leave it undefined if that cannot be done, and a restore plays the match again from its start.
   */
  memory?: unknown;
  /** A promise, if it cannot think at this tick until that settles. The match waits for it. */
  pending?(observation: Observation): Promise<unknown> | undefined;
  /** What it is doing, for people. Must change nothing. */
  report?(observation: Observation): ControllerReport;
  /** Where and why it has found nothing left to try, for as long as that is so. */
  gaveUp?(): GivingUp | undefined;
  /** Its machine, and where that stands. */
  mind?(): { memo: MindMemo; memory: MindMemory };
  dispose?(): void;
}

export interface GivingUp extends TilePoint {
  why: string;
}

/** What a match tells the controllers that it makes. */
export interface ControllerHooks {
  /** Call on each change of state, for the debugger. */
  onMindChange?: (change: MindChange) => void;
  /** Call on each transition, even one that leaves the state as it was, for a playtest. */
  onMindStep?: (change: MindChange) => void;
  /** Call to put a mark on the debugger's timeline. */
  onOrder?: (text: string) => void;
}

/** Squares that a bot has seen of the floor that it is on: `seen` is 1 for each, row by row. Measures are tiles. */
export interface ExploredArea extends TilePoint {
  squareTiles: number;
  width: number;
  height: number;
  seen: Uint8Array;
}

export interface ControllerReport {
  title: string;
  fields: Record<string, string | number>;
  shapes: DebugShape[];
  /** The keys and buttons pressed lately, and where the mouse points. */
  input?: { keys: Key[]; buttons: Button[]; aim: TilePoint };
  explored?: ExploredArea;
  /** A script's routines that have yet to end: where each stands in its file, and what it waits for. */
  routines?: { name: string; place: string; waitsFor: string }[];
  log?: { tick: number; level: 'info' | 'error'; text: string }[];
}

export const STILL: WorldPoint = { x: 0, y: 0 };

/** A `move` in a direction of length 1, or `STILL`; nothing if the unit already moves that way. */
export function moveCommands(unit: UnitView, direction: WorldPoint): UnitCommand[] {
  const { x, y, floor } = direction;
  if (distanceBetween(unit.moving, direction) < 1e-9 && unit.moving.floor === floor) return [];
  return [{ type: 'move', unit: unit.id, x, y, ...(floor !== undefined && { floor }) }];
}

/** Turns world units into the tiles that reports use. */
export function inTiles({ terrain }: Observation, { x, y, floor }: WorldPoint): TilePoint {
  return pointOn(x / terrain.cellUnits, y / terrain.cellUnits, floor);
}
