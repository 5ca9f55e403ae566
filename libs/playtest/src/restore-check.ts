import { Match, type MatchSetup } from '@isorama/match';
import type { Command } from '@isorama/packs';
import type { MatchWatcher } from './watching';

const RESTORES = 24;
const COMPARE_TICKS = 10;

/** A match that was restored went another way than one that was not, somewhere between two ticks. */
export interface Desync {
  restoredAt: number;
  agreedAt: number;
  differsAt: number;
}

/**
 * Finds state that a game keeps outside its match. It plays each tick's `commands` on two matches,
 * and now and then swaps one for a new match that is restored to the same moment. A new match runs
 * the game's files afresh, so it has lost whatever their variables held.
 */
export function findDesync(
  setup: MatchSetup,
  commands: readonly (readonly Command[])[],
  watcher?: MatchWatcher,
): Desync | undefined {
  const start = () => new Match(setup, { bots: false, onScriptTurn: watcher?.onScriptTurn });
  const restoreTicks = Math.max(2, Math.ceil(commands.length / RESTORES));
  const steady = start();
  let restored = start();
  let restoredAt = 0;
  let agreedAt = 0;
  try {
    for (const ofTick of commands) {
      steady.stepWith(ofTick);
      const { tick } = steady;
      const isRestore = tick % restoreTicks === 1;
      const isCompared = isRestore || tick % COMPARE_TICKS === 0 || tick === commands.length;
      const hash = isCompared ? steady.sim.hash() : undefined;
      if (!follows(restored, ofTick, hash)) return { restoredAt, agreedAt, differsAt: tick };
      if (isCompared) agreedAt = tick;
      if (isRestore) {
        restored.dispose();
        restored = start();
        restored.restore(steady.snapshot());
        restoredAt = tick;
      }
      watcher?.onTick(tick);
    }
    return undefined;
  } finally {
    steady.dispose();
    restored.dispose();
  }
}

/** A game may well throw for want of what it has lost. */
function follows(match: Match, commands: readonly Command[], hash?: string): boolean {
  try {
    match.stepWith(commands);
    return hash === undefined || match.sim.hash() === hash;
  } catch {
    return false;
  }
}
