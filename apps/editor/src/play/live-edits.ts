import { compile, resolvePath, type EditLog } from '@isorama/scene';
import { settingsOf, type Level } from '@isorama/packs';
import { messageOf } from '@isorama/sim-core/error';
import { gridsOf } from '@isorama/sim-core/level';
import { configChanges, type LiveMatch } from '@isorama/ui';
import { isSameGame } from '../game';
import { foldPath, isCode, type Editor } from '../model';

const LEAST_DELAY_MS = 30;
const FAULT_TOPIC = 'live edit';

/** Puts the player in a level as they came into it, if that was by an Exit. */
export type Arrive = (level: Level) => Level;

/**
 * Passes edits of a scene and its scripts on to its running match. A match cannot take in a changed
 * game, so that calls `restart`. Returns a function that stops it.
 */
export function forwardEdits(
  { disk, output }: Editor,
  log: EditLog,
  first: Level,
  match: LiveMatch,
  arrive: Arrive,
  restart: (level: Level) => Promise<unknown>,
) {
  const { scene } = log;
  /** What the match has been given, and when. A branch drops the later ones. */
  let versions = [{ tick: -1, level: first }];
  let delayMs = LEAST_DELAY_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastFault = '';
  let waiting = false;
  /** The folded paths of the scripts that were saved since edits were last passed on. */
  const saved = new Set<string>();
  let stopped = false;

  const tickNow = () => match.view?.frame.tick ?? 0;

  /** In the past, the match lacks the later edits. They come in only once the user edits again. */
  function versionInForce(): Level {
    const isBehind = tickNow() !== match.view?.end && !log.hasEditsAfter(tickNow());
    return (versions.findLast(({ tick }) => !isBehind || tick < tickNow()) ?? versions[0]).level;
  }

  async function forward() {
    const startMs = performance.now();
    const justSaved = new Set(saved);
    saved.clear();
    waiting = false;
    let fault = '';
    try {
      const compiled = arrive(await compile(scene));
      // On a large map, compiling may take only a small share of a stroke's time.
      delayMs = Math.max(LEAST_DELAY_MS, 4 * (performance.now() - startMs));
      if (!stopped && !isSameGame(compiled.game, first.game)) {
        await restart(compiled).catch((error: unknown) => {
          fault = `The match goes on with the game as it was. ${messageOf(error)}`;
        });
      }
      if (stopped) return;
      const [level, next] = [versionInForce(), { ...compiled, game: first.game }];
      const settings = settingsOf(match.view?.description ?? undefined);
      const [before, after] = [level, next].map((one) => settings.resolve(one.preset, one.config));
      const changes = configChanges(before, after);
      const [isConfigured, isEdited] = [Object.keys(changes).length > 0, !playsAlike(level, next)];
      if (isConfigured) await match.configure(changes);
      if (isEdited) await match.editLevel(next);
      if (isConfigured || isEdited) versions.push({ tick: tickNow(), level: next });
      const unchanged = Object.entries(next.scripts).filter(
        ([name, text]) =>
          level.scripts[name] === text && justSaved.has(foldPath(resolvePath(scene.path, name))),
      );
      if (unchanged.length > 0) {
        const sources = Object.fromEntries(unchanged);
        await match.send({ type: 'scripts', sources, attached: {}, restarts: true });
      }
    } catch (error) {
      fault ||= `The match goes on without that edit. ${messageOf(error)}`;
    }
    if (fault !== lastFault && !stopped) {
      output.withdraw(FAULT_TOPIC);
      if (fault) output.warn(fault, { topic: FAULT_TOPIC, lasting: true });
    }
    lastFault = fault;
    timer = undefined;
    if (waiting) forwardSoon();
  }

  function forwardSoon() {
    waiting = true;
    if (!stopped) timer ??= setTimeout(() => void forward(), delayMs);
  }

  const stopListening = scene.subscribe(forwardSoon);
  const stopWatching = disk.changed.listen(({ path }) => {
    if (!isCode(path)) return;
    saved.add(foldPath(path));
    forwardSoon();
  });
  const stopFollowing = match.state.subscribe(({ revision }, before) => {
    if (revision === before.revision) return;
    versions = versions.filter(({ tick }) => tick < tickNow());
    log.bringForward(tickNow());
    forwardSoon();
  });
  return () => {
    output.withdraw(FAULT_TOPIC);
    stopFollowing();
    stopped = true;
    clearTimeout(timer);
    stopListening();
    stopWatching();
  };
}

/** An edit that only changes the picture must leave the recording alone. */
function playsAlike(a: Level, b: Level): boolean {
  const outline = (level: Level) => {
    const floors = gridsOf(level).map(({ floor, grid }) => ({ floor, ...grid, cells: 0 }));
    return JSON.stringify({ ...level, game: 0, preset: 0, config: 0, grid: 0, floors });
  };
  const others = gridsOf(b);
  return (
    outline(a) === outline(b) &&
    gridsOf(a).every(({ grid }, at) => {
      const { cells } = others[at].grid;
      return grid.cells.every((cell, index) => cell === cells[index]);
    })
  );
}
