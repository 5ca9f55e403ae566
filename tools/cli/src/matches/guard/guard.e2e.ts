import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli } from '@isorama/harness';
import { expect, test } from 'vitest';
import { linesIn, newFolder, startCli, untilLines } from '../../sweep/sweep.testkit';
import { OUT_OF_MEMORY, PATIENT, UNRULY, whenHealthIs, writeScene } from './unruly.testkit';

const BUSY = `for (;; yield) for (let turn = 0; turn < 1e5; turn++) [turn].map(String);`;

test('a match that aborts, fills memory or hangs is one failed line, also when resumed', async () => {
  const [folder, out] = [newFolder(), newFolder()];
  const scene = writeScene(folder, {
    'abort.ts': whenHealthIs(2, UNRULY.abort),
    'buffers.ts': whenHealthIs(3, UNRULY.buffers),
    'busy.ts': whenHealthIs(3, BUSY),
    'hang.ts': whenHealthIs(4, `yield; yield; ${UNRULY.hang}`),
  });
  const options = ['--ticks', '300', '--vary', 'scouts.health=1,2,3,4,5', '--workers', '1'];
  const sweep = () => startCli(['sweep', scene, '--seeds', '1', '--out', out, ...options]);

  const stopped = sweep();
  await untilLines(out, 3);
  expect(await stopped.kill('SIGTERM')).toBe(143);
  const resumed = sweep();
  expect(await resumed.exited).toBe(1);
  expect(resumed.output).toContain('Resuming: 3 of 5');

  const lines = linesIn(out);
  expect(lines.map(({ ticks, error }) => [ticks, error])).toEqual([
    [300, undefined],
    [300, `abort.ts: ${OUT_OF_MEMORY}`],
    [300, `buffers.ts: ${OUT_OF_MEMORY}`],
    [2, expect.stringMatching(/^hang\.ts: The match hung at tick 2/)],
    [300, undefined],
  ]);
  const alone = runCli(['run', scene, '--ticks', '300', '--set', 'scouts.health=5', '--json']);
  expect(lines[4].hash).toBe(JSON.parse(alone.stdout).hash);
});

test('run names the script, and prints its log once', () => {
  const scene = writeScene(newFolder(), { 'a.ts': `bot.log('before'); ${UNRULY.abort}` });
  expect(runCli(['run', scene, '--log'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      `^(warning: .*\n)*0 Scout 1: before\nisorama: a.ts: ${OUT_OF_MEMORY}\n$`,
    ),
  });
});

const childrenFile = (id) => `/proc/${id}/task/${id}/children`;
const childrenOf = (id) => readFileSync(childrenFile(id), 'utf8').split(' ').filter(Boolean);
const onLinux = test.skipIf(!existsSync(childrenFile(process.pid)));

onLinux('a process that is killed from outside costs no match', async () => {
  const out = newFolder();
  const sweep = startCli(['sweep', 'duel', '--seeds', '100', '--workers', '1', '--out', out]);
  await untilLines(out, 1);
  process.kill(Number(childrenOf(sweep.id)[0]), 'SIGKILL');
  expect(await sweep.exited).toBe(0);
  expect(linesIn(out).filter(({ hash }) => hash)).toHaveLength(100);
});

onLinux('a command that is killed leaves no match playing', async () => {
  const scene = writeScene(newFolder(), { 'a.ts': `bot.log('begun'); ${UNRULY.hang}` });
  const run = startCli(['run', scene, '--log', ...PATIENT]);
  await run.says('begun');
  const command = join('/proc', childrenOf(run.id)[0], 'cmdline');
  await run.kill();
  // A process that has ended, and that no one has waited for, has an empty one.
  await expect.poll(() => existsSync(command) && readFileSync(command, 'utf8')).toBeFalsy();
});
