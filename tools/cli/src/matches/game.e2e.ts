import { appendFileSync, copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder } from '../sweep/sweep.testkit';
import { heist, runQuietly, writeGame } from './game.testkit';
import { OUT_OF_MEMORY, UNRULY } from './guard/unruly.testkit';

test('run plays a project’s game, with its settings, and tells its ending, metrics and log', () => {
  const scene = writeGame(newFolder());
  const { stdout, stderr } = runQuietly(['run', scene, '--set', 'game.risk=1', '--log']);
  expect(stdout).toMatch(/^Team 1 won, ending in “caught” after 3 ticks.*Recorded: spotted 3\n/s);
  expect(stderr).toMatch(/^\d Game: alarm 1\n\d Game: alarm 2\n\d Game: alarm 3\n$/);
  const safe = runQuietly(['run', scene, '--set', 'game.risk=0', '--json']);
  expect(JSON.parse(safe.stdout)).toMatchObject({ ending: 'escaped', winner: null, metrics: {} });
  expect(runQuietly(['run', scene, '--set', 'game.rsk=0']).stderr).toContain('mean "game.risk"?');
});

test.each([
  ['as it loads', heist('', 'null.x;'), /TypeError/],
  ['in a tick', heist(`if (world.tick === 9) throw new Error('Oh no');`), /Oh no/],
  ['by a loop', heist('for (;;);'), /loop/],
])('a game that fails %s is one line, with its place', (_, code, cause) => {
  const { status, stdout, stderr } = runQuietly(['run', writeGame(newFolder(), code)]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^isorama: game\/index\.ts:3: .*\n$/);
  expect(stderr).toMatch(cause);
});

test('a replay shows its film, and runs its game only if that is the project’s own or is allowed', () => {
  const [project, elsewhere] = [newFolder(), newFolder()];
  const [file, copy] = [project, elsewhere].map((folder) => join(folder, 'heist.replay'));
  runQuietly(['run', writeGame(project), '--set', 'game.risk=1', '--record', file]);
  copyFileSync(file, copy);
  const replay = (cwd, ...args) => {
    const { status, stdout, stderr } = runQuietly(['replay', ...args], cwd);
    return `${status} ${stdout}${stderr}`;
  };

  expect(replay(project, file)).toMatch(/^0 Team 1 won, ending in “caught”.*from its film/s);
  expect(replay(elsewhere, file, '--verify')).toMatch(/^0 .*hashes match/);
  expect(replay(project, copy, '--verify')).toMatch(/^0 .*hashes match/);
  expect(replay(elsewhere, copy, '--verify')).toMatch(/^1 .*no project .*--allow-scripts/);
  appendFileSync(join(project, 'game/index.ts'), '\nnull.x;');
  expect(replay(project, file, '--verify')).toMatch(/^1 .*has changed .* in game\/index\.ts/);
  expect(replay(project, file, '--verify', '--allow-scripts')).toMatch(/^0 .*hashes match/);
});

test('classes runs the game, so that check knows its roles', () => {
  const folder = newFolder();
  const scene = writeGame(folder, heist().replace('thief, guard }', 'thief, guards: guard }'));
  const project = join(folder, 'heist.tiled-project');
  expect(runQuietly(['check', scene]).status).toBe(0);
  expect(runQuietly(['classes', project]).status).toBe(0);
  expect(readFileSync(project, 'utf8')).toContain('"thief"');
  expect(runQuietly(['check', scene]).stdout).toMatch(/Guard.*role.*"guards".*\n1 error/s);
});

test('check, inspect, convert, render and path never run the game', () => {
  const folder = newFolder();
  // No process that ran this would live.
  const scene = writeGame(folder, heist('', UNRULY.abort), []);
  for (const [command, ...args] of [
    ['check'],
    ['inspect'],
    ['convert', 'out.tmx'],
    ['render', 'out.png'],
    ['path', '--from', '1,1', '--to', '5,5'],
  ]) {
    expect(runQuietly([command, scene, ...args], folder)).toMatchObject({ status: 0, stderr: '' });
  }
  expect(runQuietly(['classes', folder]).stderr).toBe(`isorama: game/index.ts: ${OUT_OF_MEMORY}\n`);
});
