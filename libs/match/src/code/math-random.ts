import { createRandom } from '@isorama/sim-core';
import type { LoadedGame } from './load-game';

/** Does some work, which must not wait for anything, with `random` in the place of `Math.random`. */
export function withMathRandom<Result>(random: () => number, work: () => Result): Result {
  const usual = Math.random;
  Math.random = random;
  try {
    return work();
  } finally {
    Math.random = usual;
  }
}

/** An imported game whose `Math.random` gives what it would if a level held the game's text. */
export function withSeededMath({ running }: LoadedGame, seed: string): LoadedGame {
  const beforeMatch = createRandom(`game/${seed}`);
  const random = () => running.random() ?? beforeMatch();
  return { running, run: (work) => withMathRandom(random, work) };
}
