// What commands ask of a project's game, other than a whole match. These run its code.
import { describeGame, GameError, Match, type MatchSetup } from '@isorama/match';
import type { GameSource } from '@isorama/sim-core';
import type { Watcher } from './guard/serve-tasks';

export interface GameTask extends MatchSetup {
  name: keyof typeof GAME_TASKS;
}

export const GAME_TASKS = {
  describe({ level }: MatchSetup, { onScriptTurn }: Watcher) {
    const game = level.game as GameSource;
    onScriptTurn?.(game.entry);
    return describeGame(game);
  },

  /** Throws for a fault in the scene or the settings. One in the game may be one seed's alone. */
  start({ level, config }: MatchSetup, { onScriptTurn }: Watcher) {
    try {
      new Match({ level, config }, { bots: false, onScriptTurn }).dispose();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
    }
  },
};
