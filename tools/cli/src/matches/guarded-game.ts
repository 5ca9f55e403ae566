import type { MatchSetup } from '@isorama/match';
import type { Level } from '@isorama/packs';
import type { GameDescription } from '@isorama/sim-core';
import type { GameTask } from './game-tasks';
import { Crash, MatchProcess } from './guard';

// A game's code never runs in a command's own process.

async function inProcess<Result>(
  work: (player: MatchProcess<GameTask, Result>) => Promise<Result>,
): Promise<Result> {
  const player = new MatchProcess<GameTask, Result>('dist/cli/game-process.js');
  return work(player).finally(() => player.close());
}

/** What the level's game defines. @throws InputError if its files throw, hang or fill memory. */
export const describeGuarded = (level: Level): Promise<GameDescription> =>
  inProcess((player) => player.play({ name: 'describe', level }));

/** Starts each match. @throws InputError if the scene or the settings keep one from starting. */
export const startGuarded = (setups: readonly MatchSetup[]): Promise<void> =>
  inProcess<undefined>(async (player) => {
    for (const setup of setups) {
      await player.play({ name: 'start', ...setup }).catch((error) => {
        if (!(error instanceof Crash)) throw error;
      });
    }
    return undefined;
  });
