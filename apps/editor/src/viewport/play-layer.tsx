import { attachMatch, MatchHud } from '@isorama/ui';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { SceneTab } from '../model';
import { showAsPlayed } from './as-played';
import type { Screen } from './screen';

/** Draws the running match into the viewport, for as long as its scene is the one in front. */
export function PlayLayer({ screen, tab }: { screen: Screen; tab: SceneTab }) {
  const match = useStore(screen.editor.play.state, (play) =>
    play.tab === tab ? play.match : undefined,
  );

  useEffect(() => {
    if (!match) return;
    const detach = attachMatch(match, screen.stage, screen.element);
    const stopWinding = showAsPlayed(screen, tab, match);
    screen.inspectUnit = (id) => match.select(id);
    screen.redraw();
    return () => {
      detach();
      stopWinding();
      screen.inspectUnit = undefined;
      screen.redraw();
    };
  }, [screen, tab, match]);

  return match && <MatchHud match={match} stage={screen.stage} />;
}
