import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliPath, repoRoot, scratchFolder } from '@isorama/harness';
import { expect, onTestFinished, test } from 'vitest';

const SCENE = join(repoRoot, 'examples/scenes/scout.tmj');
const DRAWING = /libs\/(render-iso|ui)\/|apps\/|node_modules\/(@?excalibur|react|@napi-rs)/;

/** The files that a command loads, by V8's own list, with each bundle's sources in its place. */
function loadedBy(...args: string[]): string[] {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const folder = join(path, 'coverage');
  const env = { ...process.env, NODE_V8_COVERAGE: folder };
  execFileSync(process.execPath, [cliPath, ...args], { cwd: path, env, stdio: 'pipe' });
  return readdirSync(folder)
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).result)
    .flatMap(({ url }: { url: string }) =>
      url.includes('/dist/cli/')
        ? (readFileSync(new URL(url), 'utf8').match(/(?<=^\/\/#region ).+/gm) ?? [])
        : url.replace(new URL(`file://${repoRoot}`).href, ''),
    );
}

const matching = (files: string[], pattern: RegExp) => files.filter((file) => pattern.test(file));

test('--help loads no library', () => {
  expect(matching(loadedBy('--help'), /libs\/|apps\/|node_modules\/(?!commander|tsdown)/)).toEqual([
    'libs/sim-core/src/input-error.ts',
  ]);
});

test('run loads nothing that draws, where render does', () => {
  const run = loadedBy('run', SCENE, '--ticks', '1');
  expect(run).toContain('libs/sim-core/src/kernel.ts');
  expect(matching(run, DRAWING)).toEqual([]);
  expect(matching(run, /libs\/playtest|guarded-game/)).toEqual(['libs/playtest/src/user-text.ts']);
  expect(matching(loadedBy('render', SCENE, 'out.png', '--scale', '0.01'), DRAWING)).not.toEqual(
    [],
  );
});

test('check loads no machine and no rule', () => {
  expect(
    matching(loadedBy('check', SCENE), /xstate|libs\/(bot-ai|match)|\/rules\//).filter(
      (file) => !/code\/(translate|instrument|libraries)/.test(file),
    ),
  ).toEqual([]);
});
