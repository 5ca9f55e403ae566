import type { MatchSetup } from '@isorama/match';
import { createLevel, type Level } from '@isorama/packs/level';
import type { GameDescription, GameSource } from '@isorama/sim-core';
import { InputError } from '@isorama/sim-core/error';
import type { GameTask } from './game-tasks';
import { Crash, MatchProcess, MEMORY_MB } from './guard';
import type { Playback } from './play-back';

// A game's code never runs in a command's own process.

async function inProcess<Result, Answer = Result>(
  work: (player: MatchProcess<GameTask, Answer>) => Promise<Result>,
  memoryMb?: number,
): Promise<Result> {
  const player = new MatchProcess<GameTask, Answer>('dist/cli/game-process.js', memoryMb);
  return work(player).finally(() => player.close());
}

/** What a game defines. @throws InputError if its files throw, hang or fill memory. */
export const describeGuarded = (game: GameSource): Promise<GameDescription> =>
  inProcess<GameDescription>((player) =>
    player.play({ name: 'describe', level: createLevel({ game }) }),
  );

/** Starts each match. @throws InputError if the scene or the settings keep one from starting. */
export const startGuarded = (setups: readonly MatchSetup[]): Promise<void> =>
  inProcess(async (player: MatchProcess<GameTask, void>) => {
    for (const setup of setups) {
      await player.play({ name: 'start', ...setup }).catch((error) => {
        if (!(error instanceof Crash)) throw error;
      });
    }
  });

/**
 * Starts a match of each level, and gives the paths of those that begin with no player.
 * @throws InputError for any fault, even the game's own.
 */
export const playerlessAmong = (
  levels: Iterable<[path: string, level: Level]>,
): Promise<string[]> =>
  inProcess(async (runner: MatchProcess<GameTask, boolean>) => {
    const playerless: string[] = [];
    for (const [path, level] of levels) {
      const hasPlayer = await runner.play({ name: 'has-player', level }).catch((error) => {
        throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
      });
      if (!hasPlayer) playerless.push(path);
    }
    return playerless;
  });

/** Plays a replay on the game that it holds. The replay itself takes memory too. */
export const playBackGuarded = (task: GameTask & { name: 'replay' }): Promise<Playback> =>
  inProcess<Playback>((player) => player.play(task), 2 * MEMORY_MB);
