import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli, scratchFolder } from '@isorama/harness';
import { afterAll, expect, test } from 'vitest';

const folder = scratchFolder();
afterAll(folder.remove);

const ARENA = 'examples/scenes/arena.tmj';
const json = (...args) => JSON.parse(runCli([...args, '--json']).stdout);

function file(name, content) {
  const path = join(folder.path, name);
  writeFileSync(path, content);
  return path;
}

test('run gives the same hash twice, and another for another seed', () => {
  const [first, again, other] = ['1', '1', '2'].map((seed) =>
    json('run', ARENA, '--ticks', '900', '--seed', seed),
  );
  expect(Object.keys(first)).toEqual([
    'ticks',
    'hash',
    'winner',
    'units',
    'msPerTick',
    'teams',
    'ending',
    'metrics',
  ]);
  expect(first).toMatchObject({ ticks: 900, winner: null, hash: again.hash });
  expect(first.teams[0].kills).toBeGreaterThan(0);
  expect(first.teams[1].deaths).toBe(first.teams[0].kills);
  expect(other.hash).not.toBe(first.hash);
});

test('--set says so when a node’s own value beats it', () => {
  const play = (scenario) => runCli(['run', scenario, '--ticks', '0', '--set', 'Enemies.Count=9']);
  expect(play(ARENA).stderr).toMatch(/^warning: Enemies.Count does not change ".+" \(object \d+\)/);
  expect(play('survival').stderr).toBe('');
});

test('a match stops when it is won', () => {
  const { ticks, winner } = json(
    'run',
    'Duel',
    '--set',
    'teams.1.kit=brawler',
    '--set',
    'teams.0.difficulty=EASY',
  );
  expect([ticks < 3600, winner]).toEqual([true, 1]);
});

test('--set wins over a settings file, however that was saved', () => {
  const settings = file(
    'réglages 1.json',
    '\uFEFF{\r\n  // Few.\r\n  "enemies": { "count": 3 },\r\n}\r\n',
  );
  expect(json('run', 'survival', '--ticks', '0', '--config', settings).units).toBe(4);
  expect(
    json('run', 'survival', '--ticks', '0', '--config', settings, '--set', 'enemies.count=9').units,
  ).toBe(10);
});

test('a recorded match plays back, and a changed one names the ticks that differ', () => {
  const path = join(folder.path, 'match.replay');
  const { ticks, hash } = json('run', ARENA, '--ticks', '1500', '--record', path);
  expect(json('replay', path, '--verify')).toEqual({ ticks, hash });

  const replay = JSON.parse(readFileSync(path, 'utf8'));
  replay.commands.push([700, [{ type: 'clear' }]]);
  const changed = file('changed.replay', JSON.stringify(replay));
  expect(runCli(['replay', changed, '--verify'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('between ticks 600 and 1200'),
  });
  expect(runCli(['replay', changed]).status).toBe(1);
});

test('a replay of other rules is told from its film, and cannot be verified', () => {
  const path = join(folder.path, 'duel.replay');
  const { ticks, hash, winner } = json('run', 'duel', '--record', path);
  const later = file(
    'later.replay',
    JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), rules: 99 }),
  );
  const differences = [expect.stringContaining('it has rules version 99')];
  expect(json('replay', later)).toEqual({ ticks, hash, winner, ending: null, differences });
  expect(runCli(['replay', later]).stdout).toMatch(/^Team \d won after .*That is from its film/s);
  expect(runCli(['replay', later, '--verify'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('later.replay cannot be verified: it has rules version 99'),
  });
});

test('a minute of the horde is a replay of under 20 MB', () => {
  const path = join(folder.path, 'horde.replay');
  json('run', 'horde', '--ticks', '3600', '--record', path);
  expect(readFileSync(path).length).toBeLessThan(20_000_000);
});

test.each([
  [['run', 'survivl'], 1, 'Did you mean "survival"?'],
  [['run', 'missing.tmx'], 1, 'missing.tmx'],
  [['run', 'survival', '--set', 'enemies.cuont=3'], 1, 'Did you mean "enemies.count"?'],
  [['run', 'survival', '--config', file('bad.json', '{\n"enemies" 3}')], 1, 'bad.json, line 2'],
  [['run', 'survival', '--ticks', 'many'], 2, 'whole number'],
  [['replay', ARENA], 1, 'arena.tmj is not an Isorama replay'],
])('%j exits %i with a message and no stack', (args, status, message) => {
  const result = runCli(args);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});
