import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { repoRoot, runCli, scratchFolder } from '@isorama/harness';
import { CommanderPool, Match } from '@isorama/match';
import { createRandom } from '@isorama/sim-core';
import { afterAll, expect, test } from 'vitest';
import { Stage } from './stage';

const scratch = scratchFolder();
afterAll(scratch.remove);

const TICKS = 2400;
const MISSION = 'examples/missions/border-raid.json';

function hashOf(...args) {
  const { status, stdout, stderr } = runCli([...args, '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout).hash;
}
const skirmish = (...args) => hashOf('run', 'skirmish', '--ticks', `${TICKS}`, ...args);

test('inline, on threads and on threads with random delays, the hash is the same', async () => {
  const inline = skirmish();
  expect(skirmish('--commander-workers')).toBe(inline);

  const random = createRandom('delays');
  let answers = 0;
  const commanderPool = new CommanderPool(({ onDecision }) =>
    new Worker(join(repoRoot, 'dist/cli/commander-worker.js')).on('message', (decision) => {
      answers++;
      setTimeout(onDecision, 8 * random(), decision);
    }),
  );
  const level = await (await Stage.open(join(repoRoot, 'examples/scenes/skirmish.tmj'), {})).level;
  const { hash } = await new Match({ level }, { commanderPool }).runAsync(TICKS);
  commanderPool.dispose();
  expect(hash).toBe(inline);
  expect(answers).toBeGreaterThan(260);
});

test('a mission sets the commanders up, and its replay needs no mission file', () => {
  const replay = join(scratch.path, 'raid.json');
  const hash = skirmish('--mission', MISSION, '--record', replay);
  expect(hashOf('replay', replay, '--verify')).toBe(hash);

  const { config, commands } = JSON.parse(readFileSync(replay, 'utf8'));
  expect(config.teams.slice(0, 2)).toMatchObject([
    { strategy: 'economic' },
    { strategy: 'aggressive' },
  ]);
  const raids = commands.flatMap(([, given]) => given).filter(({ order }) => order === 'raid');
  expect(new Set(raids.map(({ team }) => team))).toEqual(new Set([1]));
});

test('a wrong mission is named, with the place and the cause', () => {
  const file = join(scratch.path, 'misión 1.json');
  writeFileSync(file, '\uFEFF{ "ai_setups": [\r\n{ "id": "red", "strategy": "rushr" }] }');
  const { status, stderr } = runCli(['run', 'skirmish', '--mission', file]);
  expect(status).toBe(1);
  expect(stderr).toContain(`${file}: ai_setups.0.strategy is "rushr"`);
  expect(stderr).toContain('Did you mean "rusher"?');
});
