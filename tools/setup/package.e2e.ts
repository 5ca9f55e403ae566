import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  launchBrowser,
  openPage,
  pixelsOf,
  repoRoot,
  scratchFolder,
  serveCli,
} from '@isorama/harness';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';

// Installs the package as a user would. ISORAMA_PACKAGE can name another source, such as a git URL.

const game = scratchFolder();
const inGame = (...path) => join(game.path, ...path);
const cli = inGame('node_modules/isorama/dist/cli/main.js');
const shell = (command, cwd = game.path) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
let browser;

beforeAll(async () => {
  const pack = () => {
    shell(`npm pack --ignore-scripts --pack-destination "${game.path}"`, repoRoot);
    return inGame(readdirSync(game.path)[0]);
  };
  const source = process.env.ISORAMA_PACKAGE ?? pack();
  writeFileSync(inGame('package.json'), '{ "type": "module" }');
  shell(`npm install --prefer-offline --no-audit "${source}"`);
  shell('npx isorama new public');
  browser = await launchBrowser();
}, 600_000);

afterAll(async () => {
  await browser?.close();
  game.remove();
});

/** The share of a page that is the green of grass. */
async function grassIn(page) {
  const { data } = await pixelsOf(page);
  let green = 0;
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 1] > 1.2 * Math.max(data[at], data[at + 2], 60)) green++;
  return (4 * green) / data.length;
}

async function expectGrassAt(url) {
  const { page, errors } = await openPage(browser, url, { width: 1100, height: 640 });
  await expect.poll(() => grassIn(page), { timeout: 60_000 }).toBeGreaterThan(0.01);
  expect(errors).toEqual([]);
  await page.close();
}

test('run and sweep play a new project’s scene and a built-in one', () => {
  expect(JSON.parse(shell('npx isorama run outpost --ticks 300 --json')).ticks).toBe(300);
  shell('npx isorama sweep public/scenes/arena.tmj --seeds 2 --ticks 200 --out results');
  expect(readdirSync(inGame('results'))).toEqual(
    expect.arrayContaining(['report.html', 'results.csv', 'results.jsonl']),
  );
});

test.each([
  ['edit', 'public'],
  ['sim', 'public/scenes/arena.tmj'],
])('%s serves an app that draws the scene', async (command, target) => {
  const served = await serveCli([command, inGame(target)], 0, cli);
  try {
    await expectGrassAt(served.url);
  } finally {
    await served.stop();
  }
});

test('the headless entries load in Node, and isorama/nav needs no other package', () => {
  const script = `
    for (const name of ['sim-core', 'bot-ai', 'match', 'scene']) await import('isorama/' + name);
    const { NavGrid, findPath } = await import('./alone/nav.js');
    console.log(findPath(new NavGrid(9, 9), { x: 0, y: 0 }, { x: 8, y: 0 }).length);`;
  const alone = scratchFolder(inGame('node_modules/isorama/dist/lib'));
  writeFileSync(join(alone.path, 'package.json'), '{ "type": "module" }');
  const source = script.replace('./alone', new URL(`file://${alone.path}`).href);
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', source], {
      cwd: game.path,
      encoding: 'utf8',
    }),
  ).toBe('8\n');
  alone.remove();
  expect(existsSync(inGame('node_modules/isorama/node_modules/excalibur'))).toBe(false);
});

test('a small Vite game type-checks, builds and draws a scene', async () => {
  for (const name of ['load-scene.ts', 'walker.ts'])
    cpSync(join(repoRoot, 'docs/examples', name), inGame(name));
  writeFileSync(
    inGame('index.html'),
    '<link rel="icon" href="data:,"><script type="module" src="/load-scene.ts"></script>',
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'preserve',
    target: 'ES2023',
  };
  writeFileSync(
    inGame('tsconfig.json'),
    JSON.stringify({ compilerOptions, files: ['load-scene.ts'] }),
  );
  shell(`node "${join(repoRoot, 'node_modules/typescript/bin/tsc')}"`);

  const settings = { root: game.path, configFile: false, logLevel: 'error' };
  await build({ ...settings, build: { rolldownOptions: { output: { keepNames: true } } } });
  const server = await preview({ ...settings, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await expectGrassAt(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
});
