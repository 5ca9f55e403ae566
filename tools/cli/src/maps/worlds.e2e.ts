import { repoRoot, runCli, scratchFolder } from '@isorama/harness';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = scratchFolder(join(repoRoot, 'examples'));
afterAll(folder.remove);

test('a world is checked and played with the maps that its patterns find', () => {
  const [world, replay] = ['scenes/land.world', 'land.replay'].map((name) =>
    join(folder.path, name),
  );
  for (const name of ['at 0,0.tmj', 'at 1,0.tmj']) {
    copyFileSync(join(folder.path, 'scenes/duel.tmj'), join(folder.path, 'scenes', name));
  }
  const patterns = [{ regexp: 'at (\\d+),(\\d+)\\.tmj', multiplierX: 3840, multiplierY: 1920 }];
  writeFileSync(world, JSON.stringify({ patterns, type: 'world' }));
  expect(runCli(['check', world]).stdout).toBe('No problems in 1 world and 2 maps.\n');

  const { hash } = JSON.parse(
    runCli(['run', world, '--ticks', '600', '--record', replay, '--json']).stdout,
  );
  expect(JSON.parse(runCli(['replay', replay, '--verify', '--json']).stdout)).toEqual({
    ticks: 600,
    hash,
  });

  writeFileSync(world, JSON.stringify({ maps: [{ fileName: 'gone.tmx', x: 0, y: 0 }] }));
  const { status, stdout } = runCli(['check', world]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/gone\.tmx: there is no such file \[missing-map]/),
  ]);
});
