import { hostInline, Session } from '@isorama/match';
import type { Stage } from '@isorama/render-iso';
import { LiveMatch } from '@isorama/ui';
import { subjectIn, type Arena } from './arena';

/** An arena whose match is playing. Whom it watches is that match's selection. */
export interface LiveArena extends Arena {
  match: LiveMatch;
  /** While it is shown. */
  stage?: Stage;
}

export async function startArena(arena: Arena): Promise<LiveArena> {
  // A game's functions and a machine cannot be sent to a worker.
  const match = new LiveMatch(hostInline(new Session(arena.options)));
  const keepWatch = () => {
    const { view } = match;
    if (view) match.select(subjectIn(arena, view, match.state.getState().selected));
  };
  await match.start(arena.setup, { paused: true }).catch((error: unknown) => {
    match.dispose();
    throw error;
  });
  keepWatch();
  match.onView(keepWatch);
  await match.setPaused(false);
  return { ...arena, match };
}
