import { hasUserCode } from './guard/user-code';
import type { RunOptions, RunTask } from './play-run';
import { loadScenario, loadScenery } from './scenario';

export async function run(scenario: string, options: RunOptions): Promise<void> {
  const { level, config } = await loadScenario(scenario, options);
  const scenery = options.record && (await loadScenery(scenario));
  const task: RunTask = { level, config, seed: options.seed, options, scenery };
  // A process takes time to start, so only a match with someone's own code in it gets one.
  if (!hasUserCode(level)) return (await import('./play-run')).playRun(task);

  const { MatchProcess, MEMORY_MB } = await import('./guard');
  // A replay is held in memory until it is saved.
  const memoryMb = options.record ? 2 * MEMORY_MB : MEMORY_MB;
  const player = new MatchProcess<RunTask, void>('dist/cli/run-process.js', memoryMb);
  await player.play(task).finally(() => player.close());
}
