import type { Level } from '@isorama/packs';
import { InputError, type ConfigOverrides } from '@isorama/sim-core';
import type { MatchRecord } from '../job';
import { playInOrder, type Runner } from '../schedule';
import type { MatchFigure } from './figures';
import type { Trial, TrialResult, Tuner } from './tuner';

/** What a match is played with. */
export interface Setup {
  level: Level;
  config: ConfigOverrides;
}

/** Levels are large, and a search keeps coming back to the same few. */
const SETUPS_KEPT = 8;

export interface TuningRun {
  tuner: Tuner;
  figure: MatchFigure;
  ticks: number;
  runner: Runner;
  /** @throws InputError for values that no match can start with. The search then goes round them. */
  setupOf(values: readonly number[]): Setup | Promise<Setup>;
  /** What an earlier run got for the next match, or undefined once it has no more. */
  recall?(trial: Trial): number | null | undefined;
  /** Hears of each new match, in order. */
  onMatch?(trial: Trial, record: MatchRecord, figure: number | null): void;
}

/** Plays what a tuner asks for until it has its result. It rejects when the runner is closed under it. */
export async function playTuning(run: TuningRun): Promise<void> {
  const { tuner, ticks, runner } = run;
  const setups = new Map<string, Setup | undefined>();
  for (let trials = tuner.ask(); trials.length > 0; trials = tuner.ask()) {
    if (setups.size > SETUPS_KEPT) setups.clear();
    const results: TrialResult[] = trials.map(() => undefined);
    const toPlay: { place: number; setup: Setup }[] = [];
    let index = tuner.matches;
    for (const [place, trial] of trials.entries()) {
      const key = `${trial.values}`;
      if (!setups.has(key)) setups.set(key, await setupIfAny(run, trial));
      const setup = setups.get(key);
      if (!setup) continue;
      results[place] = run.recall?.(trial);
      if (results[place] === undefined) toPlay.push({ place, setup });
      else index++;
    }

    const first = index;
    const jobAt = (at: number) => {
      const { place, setup } = toPlay[at - first];
      return { ...setup, seed: trials[place].seed, ticks, machines: false };
    };
    for await (const record of playInOrder(runner, jobAt, first, first + toPlay.length)) {
      const { place } = toPlay[index++ - first];
      const figure = 'error' in record ? null : run.figure.read(record);
      if (figure === undefined) throw new InputError(`This level has no ${run.figure.name}.`);
      results[place] = figure;
      run.onMatch?.(trials[place], record, figure);
    }
    tuner.tell(results);
  }
}

async function setupIfAny({ setupOf }: TuningRun, { values }: Trial): Promise<Setup | undefined> {
  try {
    return await setupOf(values);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
