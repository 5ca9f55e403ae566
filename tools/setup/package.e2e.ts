import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import {
  freePort,
  launchBrowser,
  openPage,
  pixelsOf,
  repoRoot,
  scratchFolder,
  serveCli,
} from '@isorama/harness';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { testExportedGames } from './exported-games.testkit';
import { testProjectStories } from './project-stories.testkit';

// Installs the package as a user would. ISORAMA_PACKAGE can name another source, such as a git URL.

const game = scratchFolder();
const inGame = (...path) => join(game.path, ...path);
const cli = inGame('node_modules/isorama/dist/cli/main.js');
const shell = (command, cwd = game.path) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
const installed = (...path) => inGame('node_modules/isorama', ...path);
const tsc = (...options) =>
  shell(`node "${join(repoRoot, 'node_modules/typescript/bin/tsc')}" ${options.join(' ')}`);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
let browser, source;

beforeAll(async () => {
  const pack = () => {
    shell(`npm pack --ignore-scripts --pack-destination "${game.path}"`, repoRoot);
    return inGame(readdirSync(game.path)[0]);
  };
  source = process.env.ISORAMA_PACKAGE ?? pack();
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

test('it installs few packages, and little of the disk', () => {
  const packages = shell('npm ls --all --parseable').trim().split('\n').slice(1);
  expect(packages.length).toBeLessThanOrEqual(10);
  // An older npm installs the canvas for musl beside the one for glibc.
  const files = filesIn(inGame('node_modules')).filter((path) => !path.includes('-musl'));
  const bytes = files.reduce((sum, path) => sum + statSync(path).size, 0);
  expect(bytes / 1e6).toBeLessThan(95);
});

test.each(['excalibur', 'excalibur@0.32'])(
  'it can be added to a game that has %s, which stays the only Excalibur',
  (theirs) => {
    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    writeFileSync(join(path, 'package.json'), '{}');
    const excalibursAfter = (packages) => {
      shell(`npm install --package-lock-only --prefer-offline --no-audit ${packages}`, path);
      const lock = JSON.parse(readFileSync(join(path, 'package-lock.json'), 'utf8'));
      return Object.keys(lock.packages)
        .filter((name) => name.endsWith('/excalibur'))
        .map((name) => lock.packages[name].version);
    };
    const before = excalibursAfter(theirs);
    expect(before).toHaveLength(1);
    expect(excalibursAfter(`"${source}"`)).toEqual(before);
  },
);

test('it holds the manual, and all that the manual links to', () => {
  const pages = filesIn(installed()).filter((path) => /(?<!licences)\.md$/.test(path));
  const manual = readdirSync(join(repoRoot, 'docs')).filter((name) => name.endsWith('.md'));
  expect(pages).toEqual(expect.arrayContaining(manual.map((name) => installed('docs', name))));
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)]
      .map(([, target]) => join(dirname(page), target))
      .filter((target) => !existsSync(target)),
  );
  expect(broken).toEqual([]);
});

test('NOTICE.md names each package in the libraries and the CLI, and its licence is beside it', () => {
  const notice = readFileSync(installed('NOTICE.md'), 'utf8').split(/[\s,|[\]]+/);
  const bundles = [...filesIn(installed('dist/lib')), ...filesIn(installed('dist/cli'))];
  const found = new Set();
  for (const file of bundles.filter((path) => /\.c?js$/.test(path))) {
    const regions = /^\/\/#region .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm;
    for (const [, name] of readFileSync(file, 'utf8').matchAll(regions)) {
      const folder = /.*dist.(lib|cli.packages|cli)/.exec(file)![0];
      if (found.has(`${folder} ${name}`)) continue;
      found.add(`${folder} ${name}`);
      expect(readFileSync(join(folder, 'licences.md'), 'utf8')).toContain(`## ${name} `);
      expect(notice).toContain(name.startsWith('@stdlib/') ? 'stdlib' : name);
    }
  }
  expect(found.size).toBeGreaterThan(50);
});

test('the types of every entry pass with skipLibCheck off, and without plugin-tiled', () => {
  const { exports } = JSON.parse(readFileSync(installed('package.json'), 'utf8'));
  const entries = Object.keys(exports).filter((name) => !/(\.json|manager|preset)$/.test(name));
  mkdirSync(inGame('types'));
  const lines = entries.map(
    (name, index) => `export * as e${index} from 'isorama${name.slice(1)}';`,
  );
  writeFileSync(inGame('types/all.ts'), lines.join('\n'));
  const compilerOptions = { strict: true, noEmit: true, module: 'preserve', target: 'ES2023' };
  writeFileSync(inGame('types/tsconfig.json'), JSON.stringify({ compilerOptions }));
  expect(existsSync(inGame('node_modules/@excaliburjs'))).toBe(false);
  expect(tsc('-p types')).toBe('');
});

test('the simulator is served all that it asks for, though the editor holds some of it', async () => {
  const served = await serveCli(['sim'], 0, cli);
  onTestFinished(() => served.stop());
  for (const name of readdirSync(join(repoRoot, 'dist/simulator/assets'))) {
    const { status } = await fetch(new URL(`/assets/${name}`, served.url), { method: 'HEAD' });
    expect([name, status]).toEqual([name, 200]);
  }
});

test('render draws a scene, and a project’s game runs', () => {
  shell('npx isorama render public/scenes/arena.tmj arena.png --scale 0.1');
  expect(readFileSync(inGame('arena.png'), 'latin1')).toMatch(/^.PNG/);
  const scene = installed('examples/games/stealth/scenes/manor.tmj');
  expect(JSON.parse(shell(`npx isorama run "${scene}" --ticks 60 --json`)).ticks).toBe(60);
});

test.runIf(which.sync('redis-server', { nothrow: true }))('a sweep runs on a queue', async () => {
  const port = await freePort();
  const start = (program, ...args) => {
    const child = spawn(program, args, { cwd: game.path });
    onTestFinished(() => void child.kill());
    return child;
  };
  const redis = start('redis-server', '--port', `${port}`, '--bind', '127.0.0.1', '--save', '');
  for (let said = ''; !said.includes('Ready to accept');) said += await once(redis.stdout, 'data');
  const queue = `redis://127.0.0.1:${port}`;
  start(process.execPath, cli, 'worker', '--queue', queue, '--workers', '1');
  shell(`npx isorama sweep duel --seeds 2 --ticks 60 --queue ${queue} --out queued`);
  expect(readFileSync(inGame('queued/results.jsonl'), 'utf8').trim().split('\n')).toHaveLength(2);
});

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
  const program = script.replace('./alone', new URL(`file://${alone.path}`).href);
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', program], {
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
  tsc();

  const settings = { root: game.path, configFile: false, logLevel: 'error' };
  await build({ ...settings, build: { rolldownOptions: { output: { keepNames: true } } } });
  const server = await preview({ ...settings, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await expectGrassAt(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
});

describe('isorama export', () => testExportedGames({ shell, inGame, installed }));

describe('a new project’s stories', () => testProjectStories({ shell, inGame }));
