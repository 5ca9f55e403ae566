import {
  describeGame,
  Match,
  moveBench,
  MINDS,
  type BenchMove,
  type BenchState,
} from '@isorama/match';
import { builtInMachines, GameMachines } from '@isorama/match/role-machines';
import type { Level } from '@isorama/packs';
import type { DebugShape, GameSource } from '@isorama/sim-core';

// All that the editor runs of a game outside a match. It is done in a worker.

export { builtInMachines, describeGame as describe };

export interface Gizmos {
  shapes: DebugShape[];
  /** Why some of them could not be drawn. */
  error?: string;
}

/** What a level's game draws as its match begins. Throws if the level does not load. */
export function drawGizmos(level: Level): Gizmos {
  const match = new Match({ level }, { bots: false });
  // Machines enter their first state in the first tick, and a gizmo may ask which that is.
  match.step();
  const { shapes = [], error } = match.game?.view() ?? {};
  return { shapes, error };
}

/** The game that was examined last, which is the one whose machines can be driven. */
let examined: GameMachines | undefined;

export function examine(source: GameSource) {
  examined = undefined;
  return (examined = new GameMachines(source)).roles;
}

export const driveRole = (name: string, before: BenchState | undefined, move: BenchMove) =>
  examined?.move(name, before, move);

export const driveBuiltIn = (id: string, before: BenchState | undefined, move: BenchMove) =>
  moveBench({ mind: MINDS[id] }, before, move);
