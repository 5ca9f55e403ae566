import { InvalidArgumentError, type Command } from 'commander';
import type { RunOptions } from '../matches/play-run';
import type { ReplayOptions } from '../matches/replay';

const DEFAULT_TICKS = 36_000;

export function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give a whole number, such as 3600.');
}

/** Collects a repeated `path=value` option. */
export function assignments(text: string, earlier: [string, string][] = []): [string, string][] {
  // A node's name may hold an equals sign, but its property cannot.
  const split = /^\s*@.*?\.[^.=]+(?==)/s.exec(text)?.[0].length ?? text.indexOf('=');
  if (split < 1)
    throw new InvalidArgumentError('Write it as path=value, such as enemies.count=50.');
  return [...earlier, [text.slice(0, split), text.slice(split + 1)]];
}

/** The argument and options that say which match to play. */
export function withScenario(command: Command): Command {
  return command
    .argument('<scenario>', 'a scene file or a built-in name')
    .option('--ticks <n>', 'stop after this many ticks, at 60 a second', wholeNumber, DEFAULT_TICKS)
    .option('--config <file>', 'a JSON file of settings')
    .option('--mission <file>', 'a JSON file of strategies and personalities for commanders')
    .option(
      '--set <path=value>',
      'change a setting, or a node’s property as "@Red squad.count=6"; may be repeated',
      assignments,
    );
}

export function addMatchCommands(program: Command): void {
  withScenario(program.command('run'))
    .description('play a match with no window and print its result')
    .option('--seed <seed>', 'any text or number', '1')
    .option('--record <file>', 'save a replay')
    .option('--log', 'print what bot scripts and the game log, on stderr')
    .option('--commander-workers', 'give each commander a thread; the result is the same')
    .option('--json', 'print JSON')
    .action(async (scenario: string, options: RunOptions) => {
      const { run } = await import('../matches/run');
      await run(scenario, options);
    });

  program
    .command('replay')
    .description('play a replay back with its bots off, and check that it ends as it was recorded')
    .argument('<file>', 'a file saved by run --record or by the simulator')
    .option('--verify', 'check every recorded hash, and name the first ticks that differ')
    .option(
      '--allow-scripts',
      'run the game that it holds, which is to trust whoever made the file',
    )
    .option('--json', 'print JSON')
    .action(async (file: string, options: ReplayOptions) => {
      const { replay } = await import('../matches/replay');
      await replay(file, options);
    });
}
