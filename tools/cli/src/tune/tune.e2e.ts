import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runQuietly } from '../matches/game.testkit';
import { linesIn, newFolder, startCli, untilLines } from '../sweep/sweep.testkit';
import { FIND_GOLD, writeMine } from './mine.testkit';

const GATE = 'examples/scenes/gate-fair.tmj';

test('it finds a game’s known mean, alike on any number of threads and after Ctrl+C', async () => {
  const scene = writeMine(newFolder());
  const [whole, broken] = [newFolder(), newFolder()];
  const first = runQuietly(['tune', scene, ...FIND_GOLD, '--workers', '1', '--out', whole]);
  const { params, figures, matches, reached } = JSON.parse(first.stdout);
  expect([first.status, reached, matches]).toEqual([0, true, linesIn(whole).length]);
  expect([35, 36, 37]).toContain(params['@old mine.veins']);
  expect(Math.abs(figures['metric.gold'] - 18)).toBeLessThanOrEqual(0.9);

  const again = ['tune', scene, ...FIND_GOLD, '--workers', '2', '--out', broken];
  const stopped = startCli(again);
  await untilLines(broken, 5);
  await stopped.kill('SIGINT');
  appendFileSync(join(broken, 'results.jsonl'), '{"seed":');
  const resumed = runQuietly(again);
  expect(resumed.stderr).toContain('Resuming');
  expect([resumed.stdout, linesIn(broken)]).toEqual([first.stdout, linesIn(whole)]);

  // A line plays again to its hash, as a file with that value does, and so does its replay.
  const { seed, hash, params: played } = linesIn(whole).at(-1);
  const [[path, veins]] = Object.entries(played);
  const replay = join(whole, 'last.replay');
  const hashOf = (...args: string[]) => JSON.parse(runQuietly([...args, '--json']).stdout).hash;
  expect([
    hashOf('run', scene, '--seed', `${seed}`, '--set', `${path}=${veins}`, '--record', replay),
    hashOf('replay', replay, '--verify', '--allow-scripts'),
    hashOf('run', writeMine(newFolder(), { veins }), '--seed', `${seed}`),
  ]).toEqual([hash, hash, hash]);
});

test('it fails, with the nearest that it found, when no value gets there', () => {
  const args = ['--vary', 'game.price=0..1', '--for', 'metric.gold=50', '--out', newFolder()];
  const { status, stdout, stderr } = runQuietly(['tune', writeMine(newFolder()), ...args]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(
    /No value brings metric\.gold to 50, within 2\.5\.\nIt stays below .* nearest is game\.price=(1|0\.9\d*),/,
  );
});

test('a sweep varies a node as an edit would, and stops each variant once it is settled', () => {
  const out = newFolder();
  const args = [
    'sweep',
    GATE,
    '--seeds',
    '500',
    '--vary',
    '@Red squad.count=1,2',
    '--until-settled',
  ];
  const { matches, variants } = JSON.parse(runQuietly([...args, '--out', out, '--json']).stdout);
  expect([matches, linesIn(out).length]).toEqual([40, 40]);
  expect(variants[1]).toMatchObject({
    stoppedEarly: true,
    verdict: { kind: 'biased', isSettled: true },
  });
  expect(runQuietly([...args, '--out', out]).stdout).toContain(
    'It stopped early, after 20 of 500 matches',
  );
  expect(runQuietly([...args, '--margin', '5%', '--out', out]).stderr).toContain(
    'another rule for stopping',
  );

  const map = JSON.parse(readFileSync(GATE, 'utf8'));
  const squad = map.layers.at(-1).objects.find(({ name }) => name === 'Red squad');
  squad.properties.find(({ name }) => name === 'count').value = 2;
  for (const tileset of map.tilesets)
    tileset.source = join(process.cwd(), GATE, '..', tileset.source);
  writeFileSync(join(out, 'edited.tmj'), JSON.stringify(map));
  const edited = runQuietly(['run', join(out, 'edited.tmj'), '--seed', '20', '--json']);
  expect(JSON.parse(edited.stdout).hash).toBe(linesIn(out)[39].hash);
});
