import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoRoot, runCli, scratchFolder } from '@isorama/harness';
import { afterAll, beforeAll, expect, test } from 'vitest';

const scratch = scratchFolder();
const game = join(scratch.path, 'my game');
const at = (path) => join(game, path);

beforeAll(() => expect(runCli(['new', game]).status).toBe(0));
afterAll(scratch.remove);

/** The starter scene, with a script on its survivor. */
function sceneWith(script) {
  const scene = JSON.parse(readFileSync(at('scenes/arena.tmj'), 'utf8'));
  const unit = scene.layers
    .flatMap((layer) => layer.objects ?? [])
    .find(({ type }) => type === 'Unit');
  unit.properties = [{ name: 'script', type: 'file', value: `../bots/${script}` }];
  writeFileSync(at('scenes/scripted.tmj'), JSON.stringify(scene));
  return 'scenes/scripted.tmj';
}

test.each(['sentry.ts', 'scavenger.ts'])('a new project’s %s plays in its scene', (script) => {
  const { status, stdout, stderr } = runCli(
    ['run', sceneWith(script), '--ticks', '1800', '--json'],
    game,
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout).teams[0].kills).toBeGreaterThan(0);
});

test('errors and logs go to stderr, and only playing runs a script', () => {
  const source = `console.log('hello');\r\nexport default function* () {\r\n  yield;\r\n  while (true);\r\n}`;
  writeFileSync(at('bots/café bot.ts'), source);
  const scene = sceneWith('café bot.ts');
  const { status, stdout, stderr } = runCli(
    ['run', scene, '--ticks', '60', '--json', '--log', '--record', 'replay.json'],
    game,
  );
  expect([status, JSON.parse(stdout).ticks]).toEqual([0, 60]);
  expect(stderr).toMatch(
    /^0 Survivor: hello\nerror: \.\.\/bots\/café bot\.ts:4: It took more .* \(Survivor stopped at tick 1\)\n$/,
  );

  for (const command of [
    ['check', scene],
    ['inspect', scene],
    ['replay', 'replay.json', '--verify'],
  ]) {
    const output = runCli(command, game);
    expect([output.status, output.stdout + output.stderr]).toEqual([
      0,
      expect.not.stringContaining('hello'),
    ]);
  }
});

test('a new project has types, which the examples and the tutorial fit', () => {
  cpSync(join(repoRoot, 'examples/bots'), at('bots'), { recursive: true });
  const manual = readFileSync(join(repoRoot, 'docs/scripts.md'), 'utf8');
  for (const { 1: code, index } of manual.matchAll(/```ts\r?\n(.*?)```/gs))
    writeFileSync(at(`bots/lesson-${index}.ts`), code);
  writeFileSync(at('bots/café bot.ts'), '');
  writeFileSync(
    at('bots/wrong.ts'),
    `import type { Bot } from 'isorama/bot-ai';\nexport const wrong = (bot: Bot) => bot.step('up');`,
  );
  const tsc = join(repoRoot, 'node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd: game, encoding: 'utf8' });
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^bots\/wrong\.ts\(2,.*'"up"'/),
  ]);
});
