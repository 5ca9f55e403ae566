import { dirname, extname, join, resolve } from 'node:path';
import { arriveIn, type Departure } from '@isorama/packs';
import { blame } from './blame';
import { sourceOf } from './built-in';
import { hasUserCode } from './guard/user-code';
import { warnOfOverruled } from './overruled';
import type { Leg, RunOptions, RunResult, RunTask } from './play-run';
import { openScenario } from './scenario';
import { isOfNode } from './assignment';

/** Plays a scenario, and then each scene that its player leaves for, until the ticks are used up. */
export async function run(first: string, options: RunOptions): Promise<void> {
  const played: (RunResult & { scene: string })[] = [];
  let [scene, ticks] = [first, options.ticks];
  for (let exit: Departure | undefined; ;) {
    const record = options.record && numbered(options.record, played.length + 1);
    // A node that is set is one of the first scene's.
    const isFirst = resolve(`${sourceOf(scene)}`) === resolve(`${sourceOf(first)}`);
    const set = options.set?.filter((one) => isFirst || !isOfNode(one));
    const leg = await playScene(scene, { ...options, set, ticks, record }, exit);
    played.push({ scene, ...leg.result });
    ticks -= leg.result.ticks;
    if (!(exit = leg.exit) || ticks <= 0) break;
    scene = join(dirname(`${sourceOf(scene)}`), exit.scene);
    if (!options.json) console.log(`\nOn to ${scene}`);
  }
  if (!options.json) return;
  const { scene: _, ...last } = played[played.length - 1];
  console.log(JSON.stringify({ ...last, ...(played.length > 1 && { scenes: played }) }));
}

/** Each scene after the first has a replay of its own: `a.replay`, `a-2.replay`. */
function numbered(path: string, number: number): string {
  const ending = extname(path);
  return number === 1 ? path : `${path.slice(0, path.length - ending.length)}-${number}${ending}`;
}

async function playScene(scenario: string, options: RunOptions, arrival?: Departure) {
  const { set = [] } = options;
  const stage = await openScenario(scenario, options);
  const { level: own, config } = await stage.with(set).catch((error) => blame('--set', error));
  warnOfOverruled(own, set, stage.game);
  const level = arrival ? arriveIn(own, arrival) : own;
  const scenery = options.record && (await stage.sceneryWith(set));
  const task: RunTask = { level, config, seed: options.seed, options, scenery };
  // A process takes time to start, so only a match with someone's own code in it gets one.
  return hasUserCode(level) ? playGuarded(task) : (await import('./play-run')).playRun(task);
}

async function playGuarded(task: RunTask): Promise<Leg> {
  const { MatchProcess, MEMORY_MB } = await import('./guard');
  // A replay is held in memory until it is saved.
  const memoryMb = task.options.record ? 2 * MEMORY_MB : MEMORY_MB;
  const player = new MatchProcess<RunTask, Leg>('dist/cli/run-process.js', memoryMb);
  return player.play(task).finally(() => player.close());
}
