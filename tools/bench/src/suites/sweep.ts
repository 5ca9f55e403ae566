import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { repoRoot, scratchFolder } from '@isorama/harness/files';
import { Match } from '@isorama/match';
import { playJob } from '@isorama/playtest';
import { costOf } from '../commands/process';
import { printTable, race } from '../measure';
import { levelOf } from '../scenarios';

const GATE = join(repoRoot, 'examples/scenes/gate.tmj');

async function sweep(scenario: string, seeds: number, workers: number) {
  const { path, remove } = scratchFolder();
  const args = ['sweep', scenario, '--out', '.', '--seeds', `${seeds}`, '--workers', `${workers}`];
  const { wallMs, processorMs, peakMb } = await costOf(args, path).finally(remove);
  return {
    Matches: seeds,
    Workers: workers,
    'Matches a second': (seeds * 1000) / wallMs,
    'CPU ms a match': processorMs / seeds,
    'Cores used': processorMs / wallMs,
    'Peak memory, MB': peakMb,
  };
}

async function gatheringCost(name: string, ticks: number) {
  const job = { level: await levelOf(name), config: {}, seed: 1, ticks };
  const contenders = {
    bare: () => void new Match(job).run(ticks),
    heat: () => void playJob({ ...job, machines: false }),
    both: () => void playJob(job),
  };
  race(2, contenders);
  const { bare, heat, both } = race(11, contenders);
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
