import { compile, resolvePath, type EditLog } from '@isorama/scene';
import { resolveConfig, type Level } from '@isorama/packs';
import { messageOf } from '@isorama/sim-core/error';
import { configChanges, type LiveMatch } from '@isorama/ui';
import { foldPath, kindOf, type Editor } from '../model';

const LEAST_DELAY_MS = 30;

/** Passes edits of a scene and its scripts on to its running match. Returns a function that stops it. */
export function forwardEdits(
  { files, output }: Editor,
  log: EditLog,
  first: Level,
  match: LiveMatch,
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
    try {
      const next = await compile(scene);
      // On a large map, compiling may take only a small share of a stroke's time.
      delayMs = Math.max(LEAST_DELAY_MS, 4 * (performance.now() - startMs));
      const level = versionInForce();
      const [before, after] = [level, next].map((one) => resolveConfig(one.preset, one.config));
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
      lastFault = '';
    } catch (error) {
      const fault = messageOf(error);
      if (fault !== lastFault && !stopped)
        output.warn(`The match goes on without that edit. ${fault}`);
      lastFault = fault;
    }
    timer = undefined;
    if (waiting) forwardSoon();
  }

  function forwardSoon() {
    waiting = true;
    if (!stopped) timer ??= setTimeout(() => void forward(), delayMs);
  }

  const stopListening = scene.subscribe(forwardSoon);
  const stopWatching = files.watch(({ path }) => {
    if (kindOf(path) !== 'script') return;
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
    stopFollowing();
    stopped = true;
    clearTimeout(timer);
    stopListening();
    stopWatching();
  };
}

/** An edit that only changes the picture must leave the recording alone. */
function playsAlike(a: Level, b: Level): boolean {
  const outline = (level: Level) =>
    JSON.stringify({ ...level, preset: 0, config: 0, grid: { ...level.grid, cells: 0 } });
  const cells = b.grid?.cells ?? [];
  return (
    outline(a) === outline(b) &&
    (a.grid?.cells.every((cell, index) => cell === cells[index]) ?? true)
  );
}
