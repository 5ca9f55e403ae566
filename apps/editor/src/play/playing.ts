import {
  compile,
  EditLog,
  isViewFile,
  portable,
  resolvePath,
  startingViewOf,
  type Scene,
  type Scenery,
} from '@isorama/scene';
import { arriveIn, type Departure, type Frame, type Level } from '@isorama/packs';
import { messageOf } from '@isorama/sim-core/error';
import { LiveMatch, teamInSentence } from '@isorama/ui';
import { describeGameOf } from '../game';
import { sceneToPlay, type Editor, type SceneTab } from '../model';
import type { PlayState } from '../model/play';
import { mainSceneOf } from '../model/project-file';
import { forwardEdits, type Arrive } from './live-edits';

export interface PlayOptions {
  paused?: boolean;
  seed?: number;
  /** The scene's level, if that is already at hand. */
  level?: Level;
  /** For a `level` from before some edits: a copy of the scene as it then was, and its files. */
  earlier?: { scene: Scene; scenery: Scenery };
  /** Starts at the scene's Camera, as a game would, and not where the user is working. */
  throughCamera?: boolean;
  /** The Exit that the player comes by, and the match that they have left. */
  arrival?: { exit: Departure; from: LiveMatch };
}

/** Plays a scene as it stands, saved or not. */
export async function playScene(editor: Editor, tab: SceneTab, options: PlayOptions = {}) {
  const { output, play } = editor;
  const { paused, earlier, arrival, seed = play.state.getState().seed } = options;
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
    if (!options.level) await describeGameOf(editor, tab.scene);
    const arrive = (level: Level) => (arrival ? arriveIn(level, arrival.exit) : level);
    const level =
      options.level ??
      arrive(await compile(tab.scene, { warn: ({ message }) => doubts.push(message) }));
    await Promise.all([
      match.start({ level, seed: `${seed}` }, { paused: true }),
      match.loadView(tab.scene),
    ]);
    // The user may have stopped it meanwhile.
    if (arrival && play.match !== arrival.from) return (match.dispose(), match);
    if (arrival) await match.carryOn(arrival.from.manner());
    else if (!paused) await match.setPaused(false);
    const link = earlier
      ? keepApart(editor, tab, match, earlier.scenery)
      : keepInStep(editor, tab, match, level, arrive);
    const startingView = options.throughCamera ? startingViewOf(tab.scene) : undefined;
    adopt(editor, { tab, match, earlier: earlier?.scene, startingView }, link);
    output.log(`Playing ${tab.path} with seed ${seed}.`);
    showPanels(editor, 'live', 'match');
    if (doubts.length > 0)
      output.warn(doubts[0] + (doubts.length > 1 ? ' There is more under Problems.' : ''));
    // A game may make its own units.
    const nodeCount = level.units.length + level.spawners.length + level.buildings.length;
    if (nodeCount === 0 && !level.game) {
      output.warn('No one is in this scene yet. Add a Unit or a Spawner, even while it plays.');
    }
    return match;
  } catch (error) {
    match.dispose();
    editor.showPanel.emit('problems');
    throw new Error(`Cannot play. ${messageOf(error)}`, { cause: error });
  }
}

/**
 * Plays a changed game in place of `old`, with its seed, breakpoints, speed and overlays. If the game
 * does not load, this rejects and `old` goes on.
 */
async function restart(
  editor: Editor,
  tab: SceneTab,
  old: LiveMatch,
  level: Level,
  arrive: Arrive,
): Promise<void> {
  await describeGameOf(editor, tab.scene);
  const { seed } = old.state.getState();
  const match = new LiveMatch();
  await match.start({ level, seed }, { paused: true }).catch((error: unknown) => {
    match.dispose();
    throw error;
  });
  await match.loadView(tab.scene);
  // The user may have stopped it meanwhile.
  if (editor.play.match !== old) return match.dispose();
  const { breakpoints, overlays, pinned, hit, view } = old.state.getState();
  match.state.setState({ overlays, pinned });
  match.setBreakpoints(breakpoints);
  adopt(
    editor,
    { tab, match, startingView: undefined },
    keepInStep(editor, tab, match, level, arrive),
  );
  editor.output.notice(`The game changed, so the match starts again with seed ${seed}.`);
  await match.setSpeed(view?.speed ?? 1);
  // Only a pause of the user's own is kept: the change may be to get past a breakpoint or a fault.
  await match.setPaused(Boolean(view?.paused && !hit && !view.error && !view.frame.over));
}

/** Makes a match the one that the editor shows, until it is stopped or replaced. */
function adopt(
  editor: Editor,
  running: Omit<PlayState, 'seed' | 'log'> & { match: LiveMatch; tab: SceneTab },
  { log, stop }: Link,
): void {
  const { tab, match } = running;
  const stops = [stop, ...followMatch(editor, tab, match), ...followView(editor, tab, match)];
  match.onExit = (exit) => void editor.attempt(() => leadOn(editor, tab, match, exit));
  editor.play.adopt({ ...running, log }, () => {
    stops.forEach((stop) => stop());
    running.match.dispose();
    if (!editor.play.match) showPanels(editor, 'scene', 'inspector');
  });
}

/** Opens the scene that an Exit leads to, and plays that. */
async function leadOn(editor: Editor, tab: SceneTab, from: LiveMatch, exit: Departure) {
  const opened = await editor.open(resolvePath(tab.path, exit.scene));
  if (!opened || opened !== editor.tab || editor.play.match !== from) return;
  const seed = Number(from.state.getState().seed);
  await playScene(editor, editor.tab, { seed, throughCamera: true, arrival: { exit, from } });
}

/** How a match is tied to the scene in the editor, until `stop`. */
interface Link {
  log?: EditLog;
  stop(): void;
}

/** Edits reach the match, and its replay holds each with its tick. */
function keepInStep(
  editor: Editor,
  tab: SceneTab,
  match: LiveMatch,
  level: Level,
  arrive: Arrive,
): Link {
  const { scene } = tab;
  const log = new EditLog(scene, () => match.view?.frame.tick ?? 0);
  match.scenery = async () => portable(await log.scenery(), scene);
  const stops = [
    log.stop,
    forwardEdits(editor, log, level, match, arrive, (next) =>
      restart(editor, tab, match, next, arrive),
    ),
  ];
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

/** In a project that names no main scene, plays the one in front, or the one that was before some code. */
export async function playMainScene(editor: Editor): Promise<void> {
  const main = await mainSceneOf(editor);
  if (main !== undefined && !(await editor.open(main))) return;
  const tab = sceneToPlay(editor);
  if (tab) editor.show(tab);
  if (tab) await playScene(editor, tab, { throughCamera: true });
  else
    editor.output.warn(
      'There is no main scene. Open a scene, or set one from its menu under Files.',
    );
}

function showPanels(editor: Editor, ...ids: string[]): void {
  for (const id of ids) editor.showPanel.emit(id);
}

/** Runs the project's view again whenever it is saved, and logs its faults. */
function followView({ disk, project, output }: Editor, { scene }: SceneTab, match: LiveMatch) {
  const tell = ({ viewFault }: { viewFault?: string }) => viewFault && output.log(viewFault);
  tell(match.state.getState());
  return [
    disk.changed.listen(({ path }) => isViewFile(path) && void match.loadView(scene)),
    project.subscribe(({ kind }) => kind.name === 'project' && void match.loadView(scene)),
    match.state.subscribe((now, before) => now.viewFault !== before.viewFault && tell(now)),
  ];
}

/** Logs faults and how the match ends, and turns to the panel for whatever was last selected. */
function followMatch(editor: Editor, tab: SceneTab, match: LiveMatch): (() => void)[] {
  const told = new Set<string>();
  return [
    () => editor.output.withdraw('match'),
    match.state.subscribe(({ view, selected, teams }, before) => {
      if (selected !== before.selected && selected !== undefined) showPanels(editor, 'unit');
      if (view?.frame.over && !before.view?.frame.over)
        editor.output.log(outcomeOf(view.frame, teams, Boolean(view.game)));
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

function outcomeOf(
  { tick, winner, ending }: Frame,
  teams: readonly string[],
  isOfGame: boolean,
): string {
  const outcome = `${winner === null ? 'no one' : teamInSentence(teams, winner)} won`;
  return `The match ended at tick ${tick}: ${outcome}${isOfGame && ending ? ` (${ending})` : ''}.`;
}
