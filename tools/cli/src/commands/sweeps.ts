import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseExpectation } from '../sweep/expectations';
import type { WorkerOptions } from '../sweep/queue/serve';
import type { SweepOptions } from '../sweep/sweep';
import { amountIn, parseTarget, parseTolerance } from '../tune/target';
import type { TuneOptions } from '../tune/tune';
import { assignments, wholeNumber, withScenario } from './matches';

const MAX_WORKERS = 256;

const countUpTo =
  (most: number, least = 1) =>
  (text: string) => {
    const count = wholeNumber(text);
    if (count >= least && count <= most) return count;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };

const workersOption = () =>
  new Option('--workers <n>', 'matches to play at once (default: one a core)').argParser(
    countUpTo(MAX_WORKERS),
  );

const queueOption = () =>
  new Option('--queue <url>', 'hand the matches to `isorama worker`s, through this Redis');

/** The range is that of playtest's `MARGINS`, written out so that no command loads it to start. */
function parseMargin(text: string): number {
  const margin = amountIn(text);
  if (margin >= 0.01 && margin <= 0.25) return margin;
  throw new InvalidArgumentError('Give a share from 1% to 25%, such as 0.05 or 5%.');
}

export function addSweepCommands(program: Command): void {
  withScenario(program.command('sweep'))
    .description('play many matches over a grid of settings, and write results and a report')
    .requiredOption('--seeds <n>', 'play seeds 1 to n of each variant', countUpTo(1_000_000))
    .requiredOption('--out <dir>', 'where to write; a stopped sweep goes on from there')
    .option(
      '--vary <path=a,b>',
      'try each value of a setting or of "@Node name.property"; may be repeated',
      assignments,
    )
    .option(
      '--expect <figure=low..high>',
      'fail unless a figure is in range, such as winRate.0=0.4..0.6 or endingRate.caught=..0.3; may be repeated',
      parseExpectation,
    )
    .option('--until-settled', 'stop each variant as soon as its verdict is settled')
    .addOption(
      new Option(
        '--margin <share>',
        'with that, how far from an even share is still fair (default: 10%)',
      )
        .argParser(parseMargin)
        .implies({ untilSettled: true }),
    )
    .addOption(workersOption())
    .addOption(queueOption())
    .option('--json', 'print JSON')
    .action(async (scenario: string, options: SweepOptions) => {
      const { sweep } = await import('../sweep/sweep');
      await sweep(scenario, options);
    });

  withScenario(program.command('tune'))
    .description('find the values that give a figure its target, and confirm them on fresh seeds')
    .requiredOption(
      '--vary <path=low..high>',
      'a setting or "@Node name.property", and the range to search; may be repeated',
      assignments,
    )
    .requiredOption('--for <figure=value>', 'such as winRate.0=50% or metric.gold=120', parseTarget)
    .option(
      '--tolerance <amount>',
      'how near is enough (default: 5 points, or 5% of a mean)',
      parseTolerance,
    )
    .option(
      '--max-matches <n>',
      'play no more than this (default: 5000)',
      countUpTo(10_000_000, 20),
    )
    .option('--out <dir>', 'keep a line for each match here')
    .addOption(workersOption())
    .addOption(queueOption())
    .option('--json', 'print JSON')
    .action(async (scenario: string, options: TuneOptions) => {
      const { tune } = await import('../tune/tune');
      await tune(scenario, options);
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
