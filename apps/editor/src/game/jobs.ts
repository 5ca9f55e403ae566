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

/** What a level's game draws before its first tick. Throws if the level does not load. */
export function drawGizmos(level: Level): Gizmos {
  const { shapes = [], error } = new Match({ level }).game?.view() ?? {};
  return { shapes, error };
}
