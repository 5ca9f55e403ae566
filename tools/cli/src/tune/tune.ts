import { matchesText, oneLine, type Runner } from '@isorama/playtest';
import { playTuning, tuningText, type Tuning } from '@isorama/playtest/tuning';
import type { GameFigure } from '../sweep/expectations';
import { warnOfUnseenNames } from '../sweep/game-figures';
import { lineOf } from '../sweep/ledger';
import { labelOf, paramsOf } from '../sweep/plan';
import { faultTeller } from '../sweep/play';
import { Progress } from '../sweep/progress';
import { blameFolder, checkQueue, withRunner, type RunnerOptions } from '../sweep/runner';
import { claimTuneFolder } from './folder';
import { Journal, type TuneLine } from './journal';
import { planTuning, type TunePlan, type TunePlanOptions } from './plan';

export interface TuneOptions extends TunePlanOptions, RunnerOptions {
  out?: string;
  json?: boolean;
}

/** What the matches showed beside the figure. */
class Seen {
  matches = 0;
  failures = 0;
  scriptErrors = 0;
  readonly names: Record<GameFigure, Set<string>> = { endingRate: new Set(), metric: new Set() };

  add({ error, scriptError, ending, metrics }: TuneLine): void {
    this.matches++;
    if (error !== undefined) this.failures++;
    if (scriptError !== undefined) this.scriptErrors++;
    if (ending !== null) this.names.endingRate.add(ending);
    for (const name of Object.keys(metrics)) this.names.metric.add(name);
  }
}

export async function tune(scenario: string, options: TuneOptions): Promise<void> {
  const plan = await planTuning(scenario, options);
  await checkQueue(options);
  const seen = new Seen();
  try {
    const folder = claimTuneFolder(options.out, plan.traits);
    try {
      await search(
        plan,
        new Journal(folder.path, (line) => seen.add(line)),
        folder.id,
        seen,
        options,
      );
      if (plan.tuner.result) folder.discard();
    } finally {
      folder.release();
    }
  } catch (error) {
    blameFolder(options.out ?? 'The folder for resuming', error);
  }
  if (plan.tuner.result) conclude(plan, plan.tuner.result, seen, options);
}

function search(plan: TunePlan, journal: Journal, id: string, seen: Seen, options: TuneOptions) {
  const { stage, tuner, figure, variedAt } = plan;
  const { ticks, set = [] } = options;
  if (journal.earlierCount > 0)
    console.error(`Resuming: ${matchesText(journal.earlierCount)} were played before.`);
  const progress = new Progress(tuner.mostMatches, journal.earlierCount);
  const tellFault = faultTeller(plan, progress);
  const assignmentsAt = (values: readonly number[]) => [...set, ...variedAt(values)];

  const play = (runner: Runner) =>
    playTuning({
      ...{ tuner, figure, ticks, runner },
      setupOf: (values) => stage.with(assignmentsAt(values)),
      recall: ({ seed, values }) => journal.recall(seed, paramsOf(assignmentsAt(values))),
      onMatch({ values }, record, value) {
        const variant = { params: paramsOf(assignmentsAt(values)) };
        journal.add({ ...lineOf(record, variant), figure: value });
        tellFault(record, variant);
        const doing = tuner.confirming ? 'confirming' : 'trying';
        progress.status(
          `${matchesText(seen.matches)}, ${doing} ${oneLine(labelOf(variedAt(values)))}`,
        );
      },
    });
  const levels = plan.ends.map(({ level }) => level);
  const stoppedText = () => `Stopped after ${matchesText(seen.matches)}.`;
  return withRunner({ id, levels, size: tuner.mostMatches, progress, play, stoppedText }, options);
}

function conclude(plan: TunePlan, tuning: Tuning, seen: Seen, options: TuneOptions): void {
  const { stage, tuner, figure, variedAt } = plan;
  const { outcome, best, matches } = tuning;
  const { target } = tuner.request;
  const { headline, detail } = tuningText(tuning, {
    figure: oneLine(figure.name),
    unit: figure.unit,
    target,
    valuesText: (values) => oneLine(labelOf(variedAt(values))),
  });
  const paramsAt = (values: readonly number[]) => paramsOf(variedAt(values));
  if (options.json) {
    const { low, high, value } = best?.figure ?? {};
    const result = {
      params: best ? paramsAt(best.values) : {},
      figures: best ? { [figure.name]: value } : {},
      matches,
      reached: outcome === 'reached',
      outcome,
      intervals: best ? { [figure.name]: { low, high } } : {},
      target,
      tolerance: best?.tolerance ?? null,
      freshMatches: best?.matches ?? 0,
      failures: seen.failures,
      tried: tuner
        .measures()
        .map(({ values, matches, figure }) => ({ params: paramsAt(values), matches, ...figure })),
    };
    console.log(JSON.stringify(result));
  } else if (outcome === 'reached') console.log(`${headline}.\n${detail}`);

  warnOfUnseenNames('--for', [options.for], stage.level, (kind) => [...seen.names[kind]]);
  const warnings: string[] = [];
  if (seen.scriptErrors > 0)
    warnings.push(
      `a script stopped in ${matchesText(seen.scriptErrors)}, so the figure may not be the level’s own.`,
    );
  if (seen.failures > 0) warnings.push(`${matchesText(seen.failures)} failed, and were left out.`);
  for (const warning of warnings) console.error(`warning: ${warning}`);
  if (outcome !== 'reached') console.error(`isorama: ${headline}.\n${detail}`);
  else if (best?.failures)
    console.error(`isorama: ${matchesText(best.failures)} failed with that answer.`);
  if (outcome !== 'reached' || best?.failures) process.exitCode = 1;
}
