import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { matchesText, summarize, type Runner } from '@isorama/playtest';
import { InputError } from '@isorama/sim-core';
import { causeOf } from '../disk/cause';
import { writeOutput } from '../disk/write';
import { claimFolder, OUTPUTS } from './claim';
import type { Expectation } from './expectations';
import { unmet } from './figures';
import { doubtsOf } from './game-figures';
import { Ledger } from './ledger';
import { planSweep, sizeOf, type Plan, type PlanOptions } from './plan';
import { playRest } from './play';
import { ProcessPool } from './pool';
import { Progress } from './progress';
import { backdropOf, type Backdrop } from './report/backdrop';
import { variantJson, variantText } from './report/printed';
import { reportOf } from './report/report';
import { stopOnSignals } from './signals';
import { writeTable } from './table';

export interface SweepOptions extends PlanOptions {
  out: string;
  expect?: Expectation[];
  workers?: number;
  queue?: string;
  json?: boolean;
}

export async function sweep(scenario: string, options: SweepOptions): Promise<void> {
  const plan = await planSweep(scenario, options);
  // Redis is tried first, so that a wrong address leaves no folder behind.
  if (options.queue) await (await import('./queue/redis')).checkRedis(options.queue);
  try {
    const claim = claimFolder(options.out, plan);
    try {
      const ledger = new Ledger(options.out, plan);
      // It is drawn as the first matches start, since the scene may be edited during a long sweep.
      const backdrop = backdropOf(scenario);
      backdrop.catch(() => {});
      await play(plan, ledger, claim.id, options).finally(() => ledger.close());
      if (ledger.count === sizeOf(plan)) await conclude(plan, ledger, await backdrop, options);
    } finally {
      claim.release();
    }
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const cause = code === 'ENOTDIR' ? 'it is not a folder' : causeOf(error);
    throw new InputError(`${options.out}: cannot be written: ${cause}.`);
  }
}

async function startRunner(
  plan: Plan,
  id: string,
  toPlay: number,
  options: SweepOptions,
  progress: Progress,
) {
  const { queue, workers = availableParallelism() } = options;
  if (!queue) return new ProcessPool(Math.min(workers, toPlay));
  const { QueueRunner } = await import('./queue/runner');
  return new QueueRunner(queue, id, plan.level, (text) => progress.say(text));
}

async function play(plan: Plan, ledger: Ledger, id: string, options: SweepOptions) {
  const total = sizeOf(plan);
  if (ledger.count > 0) console.error(`Resuming: ${ledger.count} of ${total} matches are done.`);
  if (ledger.count === total) return;
  const progress = new Progress(total, ledger.count);
  const runner: Runner = await startRunner(plan, id, total - ledger.count, options, progress);

  let closing: Promise<void> | void;
  const stopListening = stopOnSignals(() => (closing ??= runner.close()));
  try {
    await playRest(plan, ledger, runner, progress);
  } catch (error) {
    if (!process.exitCode) throw error;
    progress.say(`Stopped after ${ledger.count} of ${total} matches. The same command goes on.`);
  } finally {
    stopListening();
    progress.end();
    await (closing ??= runner.close());
  }
}

async function conclude(plan: Plan, ledger: Ledger, backdrop: Backdrop, options: SweepOptions) {
  const { out, expect = [], json } = options;
  const teams = new Set<number>();
  const metrics = new Set<string>();
  const variants = plan.variants.map((variant, index) => {
    const tally = ledger.tallyOf(index);
    for (const team of tally.sides) teams.add(team);
    for (const name of tally.metrics.keys()) metrics.add(name);
    const summary = summarize(tally, plan.level, variant.config, plan.game);
    return { ...variant, summary, unmet: unmet(expect, summary, plan.game !== undefined) };
  });

  const report = join(out, OUTPUTS.report);
  await writeTable(out, plan, [...teams].sort(), [...metrics].sort());
  await writeOutput(
    report,
    await reportOf({ plan, variants, backdrop, tallyOf: (index) => ledger.tallyOf(index) }),
  );

  const failures = variants.reduce((count, { summary }) => count + summary.failures, 0);
  if (json) {
    const results = variants.map(variantJson);
    console.log(JSON.stringify({ matches: sizeOf(plan), failures, report, variants: results }));
  } else {
    for (const variant of variants) console.log(variantText(variant));
    console.log(`Wrote ${report}, with ${OUTPUTS.lines} and ${OUTPUTS.table}.`);
  }

  const summaries = variants.map(({ summary }) => summary);
  const doubts = plan.level.game ? doubtsOf(expect, summaries, plan.level.game) : [];
  for (const doubt of doubts) console.error(`warning: ${doubt}`);
  const faults = variants.flatMap(({ label, unmet }) =>
    unmet.map((line) => (label ? `${label}: ${line}` : line)),
  );
  if (failures > 0) faults.push(`${matchesText(failures)} failed. Their lines have an "error".`);
  for (const fault of faults) console.error(`isorama: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
