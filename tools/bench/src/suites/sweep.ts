import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { repoRoot, scratchFolder } from '@isorama/harness/files';
import { Match } from '@isorama/match';
import { playJob } from '@isorama/match/playtest';
import { printTable, race } from '../measure';
import { levelOf } from '../scenarios';

const GATE = join(repoRoot, 'examples/scenes/gate.tmj');

// Loaded into the command, to tell what the whole process used.
const PROBE = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));`;

/** Runs the built command. The time is all of it, from start-up to the written report. */
function sweep(scenario: string, seeds: number, workers: number) {
  const { path, remove } = scratchFolder();
  const command = [join(repoRoot, 'dist/cli/main.js'), 'sweep', scenario, '--out', path];
  const options = ['--seeds', `${seeds}`, '--workers', `${workers}`];
  const probe = ['--import', `data:text/javascript,${encodeURIComponent(PROBE)}`];
  const beganMs = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...probe, ...command, ...options],
    { encoding: 'utf8' },
  );
  const seconds = (performance.now() - beganMs) / 1000;
  remove();
  if (status !== 0) throw new Error(stderr);
  const usage: NodeJS.ResourceUsage = JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
  return {
    Matches: seeds,
    Workers: workers,
    'Matches a second': seeds / seconds,
    'CPU ms a match': (usage.userCPUTime + usage.systemCPUTime) / 1000 / seeds,
    'Peak memory, MB': usage.maxRSS / 1024,
  };
}

async function gatheringCost(name: string, ticks: number) {
  const job = { level: await levelOf(name), config: {}, seed: 1, ticks };
  const contenders = { bare: () => void new Match(job).run(ticks), both: () => void playJob(job) };
  race(2, contenders);
  const { bare, both } = race(7, contenders);
  return { Scenario: name, 'Bare, ms': bare, 'Gathering, ms': both, Ratio: both / bare };
}

export async function run(): Promise<void> {
  const counts = [...new Set([1, 2, availableParallelism()])];
  const rows = counts.map((workers) => sweep(GATE, 4000, workers));
  const alone = rows[0]['Matches a second'];
  console.log('Five heroes a side, on more workers:\n');
  printTable(rows.map((row) => ({ ...row, 'Speed-up': row['Matches a second'] / alone })));

  console.log('Duels, as the sweep grows:\n');
  printTable([1000, 10_000].map((seeds) => sweep('duel', seeds, 2)));

  console.log('What heatmaps add to a match:\n');
  const lengths = { duel: 3600, skirmish: 3600, survival: 3600, bridge: 3600, horde: 240 };
  const costs = [];
  for (const [name, ticks] of Object.entries(lengths)) costs.push(await gatheringCost(name, ticks));
  printTable(costs);
}
