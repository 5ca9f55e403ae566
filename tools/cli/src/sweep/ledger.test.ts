import { appendFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoRoot, scratchFolder } from '@isorama/harness';
import { playJob, type MatchRecord } from '@isorama/playtest';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { claimFolder, traitsOf } from './claim';
import { Ledger } from './ledger';
import { jobAt, planSweep, sizeOf } from './plan';
import { playRest } from './play';
import { Progress } from './progress';

const plan = await planSweep(join(repoRoot, 'examples/scenes/duel.tmj'), {
  seeds: 4,
  ticks: 200,
  vary: [['teams.0.kit', 'brawler,kiter']],
});
const records = Array.from({ length: sizeOf(plan) }, (_, index) => playJob(jobAt(plan, index)));

function newFolder(): string {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  claimFolder(path, traitsOf(plan)).release();
  return path;
}

function playUpTo(folder: string, count: number): Ledger {
  const ledger = new Ledger(folder, plan);
  while (ledger.next < count) ledger.add(records[ledger.next]);
  ledger.close();
  return ledger;
}

function finish(folder: string) {
  const ledger = playUpTo(folder, records.length);
  const lines = readFileSync(join(folder, 'results.jsonl'), 'utf8');
  return { lines, tallies: [ledger.tallyOf(0), ledger.tallyOf(1)] };
}

const cut = (path: string, at: number) => truncateSync(path, at % (readFileSync(path).length + 1));

const MISHAPS: Record<string, (folder: string, at: number) => void> = {
  none: () => {},
  'a torn line after the checkpoint': (folder) =>
    appendFileSync(join(folder, 'results.jsonl'), '{"seed":9}\n{"seed":1,"par'),
  'lines that never reached the disk': (folder, at) => cut(join(folder, 'results.jsonl'), at),
  'a torn checkpoint': (folder, at) => cut(join(folder, '.sweep/variant-0'), at),
  'a checkpoint half written': (folder) => writeFileSync(join(folder, '.sweep/variant-1.new'), 'x'),
  'lines saved again with CRLF': (folder) => {
    const path = join(folder, 'results.jsonl');
    writeFileSync(path, `\ufeff${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`);
  },
};

test('whatever a stop leaves on disk, the lines and the heatmaps end the same', () => {
  const expected = finish(newFolder());
  const stop = fc.tuple(
    fc.integer({ min: 1, max: 8 }),
    fc.constantFrom(...Object.keys(MISHAPS)),
    fc.nat(),
  );
  fc.assert(
    fc.property(fc.array(stop, { minLength: 1, maxLength: 3 }), (stops) => {
      const folder = newFolder();
      for (const [count, mishap, at] of stops) {
        playUpTo(folder, count);
        MISHAPS[mishap](folder, at);
      }
      expect(finish(folder)).toEqual(expected);
    }),
    { numRuns: 40 },
  );
});

test('it goes on where it stopped', () => {
  const folder = newFolder();
  playUpTo(folder, 6);
  MISHAPS['a torn line after the checkpoint'](folder, 0);
  expect(playUpTo(folder, 0).next).toBe(6);
});

test('a match that throws is reported, and the rest go on', async () => {
  const folder = newFolder();
  const ledger = new Ledger(folder, plan);
  const play = async (job: never, index: number): Promise<MatchRecord> =>
    index === 5 ? playJob({ ...Object(job), config: { nonesuch: 1 } }) : records[index];
  let shown = '';
  const terminal = { isTTY: true, write: (text: string) => !!(shown += text) };
  await playRest(plan, ledger, { ahead: 3, play, close() {} }, new Progress(8, 0, terminal));
  ledger.close();

  const { lines, tallies } = finish(folder);
  const errors = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).error);
  expect(errors.map(Boolean).map(Number).join('')).toBe('00000100');
  expect(tallies.map(({ failures }) => failures.count)).toEqual([0, 1]);
  expect(shown).toMatch(/a match failed: .*nonesuch.*\n.* --seed 2 .*--set teams.0.kit=kiter/);
  expect(shown).toMatch(/\r█{24} 8\/8 matches/);
});

test('a folder that a running sweep has is refused', () => {
  const folder = newFolder();
  claimFolder(folder, traitsOf(plan));
  const lock = join(folder, '.sweep/lock');
  writeFileSync(lock, readFileSync(lock, 'utf8').replace(`${process.pid}`, `${process.ppid}`));
  expect(() => claimFolder(folder, traitsOf(plan))).toThrow(/still running/);
});
