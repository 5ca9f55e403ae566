import { attachMatch, MatchHud, type LiveMatch } from '@isorama/ui';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { SceneTab } from '../model';
import { showAsPlayed } from './as-played';
import type { Screen } from './screen';

/** The match's minimap shows the tab's floor, and the tab goes with a unit that the match follows. */
function shareFloor(tab: SceneTab, match: LiveMatch): () => void {
  match.showFloor(tab.cut);
  const stops = [
    tab.state.subscribe(() => tab.cut !== match.state.getState().floor && match.showFloor(tab.cut)),
    match.state.subscribe(({ floor }, before) => {
      if (floor !== undefined && floor !== before.floor && floor !== tab.cut) tab.turnTo(floor);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

/** Draws the running match into the viewport, for as long as its scene is the one in front. */
export function PlayLayer({ screen, tab }: { screen: Screen; tab: SceneTab }) {
  const match = useStore(screen.editor.play.state, (play) =>
    play.tab === tab ? play.match : undefined,
  );

  useEffect(() => {
    if (!match) return;
    const detach = attachMatch(match, screen.stage, screen.element);
    const stopWinding = showAsPlayed(screen, tab, match);
    const stopSharing = shareFloor(tab, match);
    screen.inspectUnit = (id) => match.select(id);
    screen.redraw();
    return () => {
      detach();
      stopWinding();
      stopSharing();
      screen.inspectUnit = undefined;
      screen.redraw();
    };
  }, [screen, tab, match]);

  return match && <MatchHud match={match} stage={screen.stage} />;
}
