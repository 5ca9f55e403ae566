// What commands ask of a project's game, other than a new match. These run its code.
import { describeGame, GameError, Match, readReplay, type MatchSetup } from '@isorama/match';
import type { GameSource } from '@isorama/sim-core';
import type { Watcher } from './guard/serve-tasks';
import { playBack } from './play-back';

export type GameTask = MatchSetup &
  (
    | { name: 'describe' | 'start' | 'has-player' }
    | { name: 'replay'; file: string; bytes: Uint8Array; verify?: boolean }
  );

export function doGameTask(task: GameTask, watcher: Watcher) {
  switch (task.name) {
    case 'describe': {
      const game = task.level.game as GameSource;
      watcher.onScriptTurn?.(game.entry);
      return describeGame(game);
    }
    case 'start':
      return start(task, watcher);
    case 'has-player':
      return hasPlayer(task, watcher);
    case 'replay': {
      const { file, bytes, verify } = task;
      return playBack(readReplay(bytes, file), { name: file, verify, allowCode: true, watcher });
    }
  }
}

function hasPlayer({ level }: MatchSetup, { onScriptTurn }: Watcher): boolean {
  const match = new Match({ level }, { onScriptTurn });
  const { player } = match.sim.frame();
  match.dispose();
  return player !== null;
}

/** Throws for a fault in the scene or the settings. One in the game may be one seed's alone. */
function start({ level, config }: MatchSetup, { onScriptTurn }: Watcher): void {
  try {
    new Match({ level, config }, { bots: false, onScriptTurn }).dispose();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
  }
}
