import { describeGame, Match } from '@isorama/match';
import type { Level } from '@isorama/packs';
import type { DebugShape } from '@isorama/sim-core';

// All that the editor runs of a game outside a match. It is done in a worker.

export { describeGame as describe };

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
