import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { repoRoot, scratchFolder } from '@isorama/harness/files';
import { Match } from '@isorama/match';
import { playJob } from '@isorama/playtest';
import { createRandom } from '@isorama/sim-core';
import { costOf, type Cost } from '../commands/process';
import { mean, printTable } from '../measure';
import { microsecondsOf } from '../nav/timing';
import { levelOf } from '../scenarios';

const GATE = join(repoRoot, 'examples/scenes/gate.tmj');
const WARM_UP_ROUNDS = 5;
/** A short match is played more often, until its rounds have taken this long. */
const LEAST_ROUNDS = 40;
const LEAST_MS = 10_000;

const COMPARED = ['outpost', 'skirmish', 'survival'];
const COMPARED_SEEDS = 80;

async function costOfSweep(scenario: string, seeds: number, workers: number, build?: string) {
  const { path, remove } = scratchFolder();
  const args = ['sweep', scenario, '--out', '.', '--seeds', `${seeds}`, '--workers', `${workers}`];
  try {
    const cost = await costOf(args, path, undefined, build);
    const lines = readFileSync(join(path, 'results.jsonl'), 'utf8').trim().split('\n');
    return { ...cost, meanTicks: mean(lines.map((line) => JSON.parse(line).ticks)) };
  } finally {
    remove();
  }
}

/** The two run at once, so that a busy machine slows both alike. Changed rules move a match's length. */
async function sideBySide(scenario: string, base: string | undefined) {
  const [ours, other] = await Promise.all([
    costOfSweep(scenario, COMPARED_SEEDS, 1),
    base ? costOfSweep(scenario, COMPARED_SEEDS, 1, base) : undefined,
  ]);
  const rateOf = ({ processorMs }: Cost) => (COMPARED_SEEDS * 1000) / processorMs;
  return {
    Scenario: scenario,
    'Matches a second': rateOf(ours),
    'Ticks a match': ours.meanTicks,
    ...(other && {
      'The other build': rateOf(other),
      'Its ticks': other.meanTicks,
      Ratio: rateOf(ours) / rateOf(other),
      'Ratio by ticks': (rateOf(ours) * ours.meanTicks) / (rateOf(other) * other.meanTicks),
    }),
  };
}

async function sweep(scenario: string, seeds: number, workers: number) {
  const { wallMs, processorMs, peakMb } = await costOfSweep(scenario, seeds, workers);
  return {
    Matches: seeds,
    Workers: workers,
    'Matches a second': (seeds * 1000) / wallMs,
    'CPU ms a match': processorMs / seeds,
    'Cores used': processorMs / wallMs,
    'Peak memory, MB': peakMb,
  };
}

/**
 * The lower quartile of each one's processor time, in milliseconds. A full collection comes about
 * every third long match and costs more than what is measured, so it must not count. In a fixed
 * order it would also fall on the same contender in round after round.
 */
function quietTimes(contenders: (() => unknown)[]): number[] {
  const random = createRandom('order');
  const runs = contenders.map((work) => ({ work, times: [] as number[] }));
  const endsAt = performance.now() + LEAST_MS;
  for (let round = -WARM_UP_ROUNDS; round < LEAST_ROUNDS || performance.now() < endsAt; round++) {
    const first = Math.floor(random() * runs.length);
    for (const { work, times } of [...runs.slice(first), ...runs.slice(0, first)]) {
      const ms = microsecondsOf(work) / 1000;
      if (round >= 0) times.push(ms);
    }
  }
  return runs.map(({ times }) => times.sort((a, b) => a - b)[times.length >> 2]);
}

async function gatheringCost(name: string, ticks: number) {
  const job = { level: await levelOf(name), config: {}, seed: 1, ticks };
  const [bare, heat, both] = quietTimes([
    () => new Match(job).run(ticks),
    () => playJob({ ...job, machines: false }),
    () => playJob(job),
  ]);
  return {
    Scenario: name,
    'Bare, ms': bare,
    'Gathering, ms': heat,
    Ratio: heat / bare,
    'With coverage, ms': both,
    'Coverage adds': both / heat,
  };
}

export async function run(): Promise<void> {
  const compared = [];
  for (const name of COMPARED)
    compared.push(await sideBySide(name, process.env.ISORAMA_BENCH_BASE));
  console.log(`Whole sweeps of ${COMPARED_SEEDS} matches on one worker, in processor time:\n`);
  printTable(compared);

  const counts = [...new Set([1, 2, availableParallelism()])];
  const rows = [];
  for (const workers of counts) rows.push(await sweep(GATE, 4000, workers));
  const alone = rows[0]['Matches a second'];
  console.log('Five heroes a side, on more workers:\n');
  printTable(rows.map((row) => ({ ...row, 'Speed-up': row['Matches a second'] / alone })));

  console.log('Duels, as the sweep grows:\n');
  printTable([await sweep('duel', 1000, 2), await sweep('duel', 10_000, 2)]);

  console.log('What heatmaps and the coverage of machines add to a match:\n');
  const lengths = { duel: 3600, skirmish: 3600, survival: 3600, bridge: 3600, horde: 240 };
  const costs = [];
  for (const [name, ticks] of Object.entries(lengths)) costs.push(await gatheringCost(name, ticks));
  printTable(costs);
}
