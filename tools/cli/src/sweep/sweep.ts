import { join } from 'node:path';
import { earlyStopText, matchesText, summarize } from '@isorama/playtest';
import { writeOutput } from '../disk/write';
import { claimFolder, OUTPUTS, traitsOf } from './claim';
import type { Expectation } from './expectations';
import { unmet } from './figures';
import { checkOwnNames, namesIn, warnOfUnseenNames } from './game-figures';
import { Ledger } from './ledger';
import { planSweep, sizeOf, type Plan, type PlanOptions } from './plan';
import { playRest } from './play';
import { Progress } from './progress';
import { backdropOf, type Backdrop } from './report/backdrop';
import { variantJson, variantText } from './report/printed';
import { reportOf } from './report/report';
import { blameFolder, checkQueue, withRunner, type RunnerOptions, type Work } from './runner';
import { writeTable } from './table';

export interface SweepOptions extends PlanOptions, RunnerOptions {
  out: string;
  expect?: Expectation[];
  json?: boolean;
}

export async function sweep(scenario: string, options: SweepOptions): Promise<void> {
  const plan = await planSweep(scenario, options);
  checkOwnNames('--expect', options.expect ?? [], plan.level);
  await checkQueue(options);
  try {
    const claim = claimFolder(options.out, traitsOf(plan));
    try {
      const ledger = new Ledger(options.out, plan);
      // It is drawn as the first matches start, since the scene may be edited during a long sweep.
      const backdrop = backdropOf(scenario);
      backdrop.catch(() => {});
      await play(plan, ledger, claim.id, options).finally(() => ledger.close());
      if (ledger.next === sizeOf(plan)) await conclude(plan, ledger, await backdrop, options);
    } finally {
      claim.release();
    }
  } catch (error) {
    blameFolder(options.out, error);
  }
}

async function play(plan: Plan, ledger: Ledger, id: string, options: SweepOptions) {
  const total = sizeOf(plan);
  if (ledger.played > 0) console.error(`Resuming: ${ledger.played} of ${total} matches are done.`);
  if (ledger.next === total) return;
  const progress = new Progress(total, ledger.played);
  const work: Work = {
    id,
    levels: plan.variants.map(({ level }) => level),
    size: total - ledger.next,
    progress,
    play: (runner) => playRest(plan, ledger, runner, progress),
    stoppedText: () => `Stopped after ${ledger.played} of ${total} matches.`,
  };
  await withRunner(work, options);
}

async function conclude(plan: Plan, ledger: Ledger, backdrop: Backdrop, options: SweepOptions) {
  const { out, expect = [], json } = options;
  const teams = new Set<number>();
  const metrics = new Set<string>();
  const variants = plan.variants.map((variant, index) => {
    const tally = ledger.tallyOf(index);
    for (const team of tally.sides) teams.add(team);
    for (const name of tally.metrics.keys()) metrics.add(name);
    const summary = summarize(tally, variant.level, variant.config, plan.game, plan.margin);
    const { length } = tally.endings;
    const earlyStop = length < plan.seeds ? earlyStopText(length, plan.seeds) : undefined;
    return {
      ...variant,
      summary,
      earlyStop,
      unmet: unmet(expect, summary, plan.game !== undefined),
    };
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
    console.log(JSON.stringify({ matches: ledger.played, failures, report, variants: results }));
  } else {
    for (const variant of variants) console.log(variantText(variant));
    console.log(`Wrote ${report}, with ${OUTPUTS.lines} and ${OUTPUTS.table}.`);
  }

  const summaries = variants.map(({ summary }) => summary);
  warnOfUnseenNames('--expect', expect, plan.level, (kind) => namesIn(kind, summaries));
  const faults = variants.flatMap(({ label, unmet }) =>
    unmet.map((line) => (label ? `${label}: ${line}` : line)),
  );
  if (failures > 0) faults.push(`${matchesText(failures)} failed. Their lines have an "error".`);
  for (const fault of faults) console.error(`isorama: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
