import { History } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { SceneTab } from '../model';
import type { Screen } from '../viewport/screen';
import { playtestOf } from './playtest';

/** Puts the scene of a stale heatmap on the stage. Says so, as it does for a stale match. */
export function EarlierSceneNotice({ screen, tab }: { screen: Screen; tab: SceneTab }) {
  const playtest = playtestOf(tab);
  const play = useStore(screen.editor.play.state);
  const underHeat = useStore(playtest.state, ({ earlier }) => earlier);
  const isPlaying = play.tab === tab;

  useEffect(() => {
    // A match chooses its own backdrop.
    if (isPlaying || !underHeat) return;
    screen.setBackdrop(tab, underHeat);
    return () => screen.setBackdrop(tab, tab.scene);
  }, [screen, tab, isPlaying, underHeat]);

  if (!(isPlaying ? play.earlier : underHeat)) return null;
  return (
    <div className="playtest-earlier">
      <div className="hud-card hud-notice" role="status">
        <History size={15} aria-hidden />
        The scene as it was playtested.
        {isPlaying ? (
          ' An edit stops this match.'
        ) : (
          <button className="playtest-link" onClick={() => playtest.showPresent()}>
            Show it as it is
          </button>
        )}
      </div>
    </div>
  );
}
