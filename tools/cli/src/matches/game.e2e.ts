import { expect, test } from 'vitest';
import { newFolder } from '../sweep/sweep.testkit';
import { heist, runQuietly, writeGame } from './game.testkit';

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
