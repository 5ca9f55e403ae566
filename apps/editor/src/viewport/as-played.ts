import { StagedScene, type EditLog } from '@isorama/scene';
import type { LiveMatch } from '@isorama/ui';
import type { SceneTab } from '../model';
import type { Screen } from './screen';

/**
 * Shows a copy of the scene as it then was, for a match of an earlier version or at a tick before a
 * live edit. Returns a function that stops it.
 */
export function showAsPlayed(screen: Screen, tab: SceneTab, match: LiveMatch): () => void {
  const { scene } = tab;
  const { log, earlier } = screen.editor.play.state.getState();
  let copy: { edits: EditLog['edits']; staged?: StagedScene } | undefined;
  let isStopped = false;

  async function makeCopy(from: EditLog) {
    const own: typeof copy = (copy = { edits: from.edits });
    own.staged = await StagedScene.open(await from.scenery(), (path) =>
      scene.project.readBytes(path),
    );
    show();
  }

  function show() {
    if (isStopped) return;
    const tick = match.view?.frame.tick ?? 0;
    if (!log?.hasEditsAfter(tick)) return screen.setBackdrop(tab, earlier ?? scene);
    if (copy?.edits !== log.edits) void screen.editor.attempt(() => makeCopy(log));
    else if (copy.staged) screen.setBackdrop(tab, copy.staged.at(tick));
  }

  const stops = [match.state.subscribe(show), match.onView(show), scene.project.subscribe(show)];
  show();
  return () => {
    isStopped = true;
    stops.forEach((stop) => stop());
    screen.setBackdrop(tab, scene);
  };
}
