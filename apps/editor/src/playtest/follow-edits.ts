import { kindOf, type Editor, type SceneTab } from '../model';
import { playtestOf } from './playtest';

/** A large scene is slow to compile, so that waits for a pause in the editing. */
const REVIEW_DELAY_MS = 120;

const followed = new WeakSet<SceneTab>();

/** Tells a tab's playtest of each change to its scene, a script or the game, until the tab is closed. */
export function followEdits(editor: Editor, tab: SceneTab): void {
  if (followed.has(tab)) return;
  followed.add(tab);
  const playtest = playtestOf(tab);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function reviewSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => void playtest.review(), REVIEW_DELAY_MS);
  }

  const stops = [
    tab.scene.subscribe(({ cause }) => {
      if (cause !== 'assets') playtest.showPresent();
      reviewSoon();
    }),
    editor.project.subscribe(({ kind }) => kind.name === 'text' && reviewSoon()),
    editor.files.watch(({ path }) => {
      // Code can import JSON, and isorama.json names the game.
      if (kindOf(path) === 'script' || /\.json$/i.test(path)) reviewSoon();
    }),
    editor.state.subscribe(({ tabs }) => {
      if (tabs.includes(tab)) return;
      stops.forEach((stop) => stop());
      clearTimeout(timer);
      playtest.cancel();
    }),
  ];
}
