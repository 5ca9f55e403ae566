import { Film } from '../film/film';
import { Filmer } from '../film/filmer';
import { rematch } from '../match';
import { HashCheck } from './play';
import type { Replay } from './replay';

/** Format 1 had no film. This plays it again, with the built-in bots following, and no script. */
export function filmFormat1(replay: Replay): Film {
  const match = rematch(replay, replay.inputs, {
    controllerFor: ({ role }) => (role === 'scout' ? { think: () => [], memory: null } : undefined),
  });
  const filmer = new Filmer(match);
  const check = new HashCheck(replay, match);
  while (!check.isDone) {
    check.advance((commands) => {
      match.stepWith(commands);
      filmer.shoot();
    });
  }
  return new Film(filmer.finish(), replay.file?.name ?? '');
}
