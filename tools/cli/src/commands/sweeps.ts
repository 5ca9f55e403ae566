import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseExpectation } from '../sweep/expectations';
import type { WorkerOptions } from '../sweep/queue/serve';
import type { SweepOptions } from '../sweep/sweep';
import { assignments, wholeNumber, withScenario } from './matches';

const MAX_WORKERS = 256;

const countUpTo = (most: number) => (text: string) => {
  const count = wholeNumber(text);
  if (count >= 1 && count <= most) return count;
  throw new InvalidArgumentError(`Give a number from 1 to ${most}.`);
};

const workersOption = () =>
  new Option('--workers <n>', 'matches to play at once (default: one a core)').argParser(
    countUpTo(MAX_WORKERS),
  );

export function addSweepCommands(program: Command): void {
  withScenario(program.command('sweep'))
    .description('play many matches over a grid of settings, and write results and a report')
    .requiredOption('--seeds <n>', 'play seeds 1 to n of each variant', countUpTo(1_000_000))
    .requiredOption('--out <dir>', 'where to write; a stopped sweep goes on from there')
    .option('--vary <path=a,b>', 'try each value of a setting; may be repeated', assignments)
    .option(
      '--expect <figure=low..high>',
      'fail unless a figure is in range, such as winRate.0=0.4..0.6 or endingRate.caught=..0.3; may be repeated',
      parseExpectation,
    )
    .addOption(workersOption())
    .option('--queue <url>', 'hand the matches to `isorama worker`s, through this Redis')
    .option('--json', 'print JSON')
    .action(async (scenario: string, options: SweepOptions) => {
      const { sweep } = await import('../sweep/sweep');
      await sweep(scenario, options);
    });

  program
    .command('worker')
    .description('play the matches that sweeps put on a queue, until stopped')
    .requiredOption('--queue <url>', 'such as redis://localhost:6379')
    .addOption(workersOption())
    .option(
      '--allow-scripts',
      'also run bot scripts and games, which is to trust all who can use the queue',
    )
    .action(async (options: WorkerOptions) => {
      const { serveQueue } = await import('../sweep/queue/serve');
      await serveQueue(options);
    });
}
