import { compile, EditLog, portable, type Scene, type Scenery } from '@isorama/scene';
import type { Frame, Level } from '@isorama/packs';
import { messageOf } from '@isorama/sim-core/error';
import { LiveMatch } from '@isorama/ui';
import type { Editor, SceneTab } from '../model';
import { mainSceneOf } from '../model/project-file';
import { forwardEdits } from './live-edits';
import { startingViewOf } from './starting-view';

export interface PlayOptions {
  paused?: boolean;
  seed?: number;
  /** The scene's level, if that is already at hand. */
  level?: Level;
  /** For a `level` from before some edits: a copy of the scene as it then was, and its files. */
  earlier?: { scene: Scene; scenery: Scenery };
  /** Starts at the scene's Camera, as a game would, and not where the user is working. */
  throughCamera?: boolean;
}

/** Plays a scene as it stands, saved or not. */
export async function playScene(editor: Editor, tab: SceneTab, options: PlayOptions = {}) {
  const { output, play } = editor;
  const { paused, earlier, seed = play.state.getState().seed } = options;
  play.state.setState({ seed });
  const match = new LiveMatch();
  // The viewport is for the level; the transport's menu can bring these back.
  for (const overlay of ['explored', 'minimap', 'keys'] as const) match.setOverlay(overlay, false);
  const doubts = tab.scene.tilesets
    .filter(({ tileset }) => tileset.missing)
    .map(
      ({ tileset }) =>
        `${tileset.data.name} cannot be read, so none of its tiles is known to block.`,
    );
  try {
    const level =
      options.level ?? (await compile(tab.scene, { warn: ({ message }) => doubts.push(message) }));
    await match.start({ level, seed: `${seed}` }, { paused });
    const { log, stop } = earlier
      ? keepApart(editor, tab, match, earlier.scenery)
      : keepInStep(editor, tab, match, level);
    const stops = [stop, ...followMatch(editor, tab, match)];
    const startingView = options.throughCamera ? startingViewOf(tab.scene) : undefined;
    play.adopt({ tab, match, log, earlier: earlier?.scene, startingView }, () => {
      stops.forEach((stop) => stop());
      match.dispose();
      if (!play.match) showPanels(editor, 'scene', 'inspector');
    });
    output.log(`Playing ${tab.path} with seed ${seed}.`);
    showPanels(editor, 'live', 'match');
    if (doubts.length > 0)
      output.warn(doubts[0] + (doubts.length > 1 ? ' There is more under Problems.' : ''));
    if (level.units.length + level.spawners.length + level.buildings.length === 0) {
      output.warn('No one is in this scene yet. Add a Unit or a Spawner, even while it plays.');
    }
    return match;
  } catch (error) {
    match.dispose();
    editor.showPanel.emit('problems');
    throw new Error(`Cannot play. ${messageOf(error)}`, { cause: error });
  }
}

/** How a match is tied to the scene in the editor, until `stop`. */
interface Link {
  log?: EditLog;
  stop(): void;
}

/** Edits reach the match, and its replay holds each with its tick. */
function keepInStep(editor: Editor, { scene }: SceneTab, match: LiveMatch, level: Level): Link {
  const log = new EditLog(scene, () => match.view?.frame.tick ?? 0);
  match.scenery = async () => portable(await log.scenery(), scene);
  const stops = [log.stop, forwardEdits(editor, log, level, match)];
  return { log, stop: () => stops.forEach((stop) => stop()) };
}

/** An edit of today's scene need not fit an earlier one, and could not be seen. So it ends the match. */
function keepApart(editor: Editor, { scene }: SceneTab, match: LiveMatch, scenery: Scenery): Link {
  match.scenery = () => portable(scenery, scene);
  const stop = scene.subscribe(({ ops }) => {
    if (ops.length === 0) return;
    editor.play.stop();
    editor.output.notice('The edit stopped the match, which played the scene as it was.');
  });
  return { stop };
}

/** In a project that names no main scene, plays the one in front. */
export async function playMainScene(editor: Editor): Promise<void> {
  const main = await mainSceneOf(editor);
  if (main !== undefined && !(await editor.open(main))) return;
  if (editor.tab) await playScene(editor, editor.tab, { throughCamera: true });
  else
    editor.output.warn(
      'There is no main scene. Open a scene, or set one from its menu under Files.',
    );
}

function showPanels(editor: Editor, ...ids: string[]): void {
  for (const id of ids) editor.showPanel.emit(id);
}

/** Logs faults and how the match ends, and turns to the panel for whatever was last selected. */
function followMatch(editor: Editor, tab: SceneTab, match: LiveMatch): (() => void)[] {
  const told = new Set<string>();
  return [
    () => editor.output.withdraw('match'),
    match.state.subscribe(({ view, selected }, before) => {
      if (selected !== before.selected && selected !== undefined) showPanels(editor, 'unit');
      if (view?.frame.over && !before.view?.frame.over) editor.output.log(outcomeOf(view.frame));
      if (view?.error && view.error !== before.view?.error) editor.output.log(view.error);
      for (const { tick, level, text } of view?.reports.flatMap(({ log }) => log ?? []) ?? []) {
        if (level !== 'error' || told.has(`${tick} ${text}`)) continue;
        told.add(`${tick} ${text}`);
        editor.output.error(text, { topic: 'match' });
      }
    }),
    tab.state.subscribe(({ selection }, before) => {
      if (selection !== before.selection && selection.objects.size > 0)
        showPanels(editor, 'inspector');
    }),
  ];
}

function outcomeOf({ tick, winner }: Frame): string {
  return `The match ended at tick ${tick}: ${winner === null ? 'no one' : `team ${winner}`} won.`;
}
