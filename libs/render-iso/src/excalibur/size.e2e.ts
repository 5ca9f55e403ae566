import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { launchBrowser, repoRoot, scratchFolder, serveFolder } from '@isorama/harness';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { BLOCKS_PNG, floor, GIDS, mapText, openMap } from '../pictures/blocks.testkit';

// Builds minified Vite games with the built package, and weighs the scripts that a browser fetches.

const folder = scratchFolder();
const [browser, served] = await Promise.all([launchBrowser(), serveFolder(folder.path)]);
afterAll(async () => {
  await browser.close();
  served.stop();
  folder.remove();
});

async function buildGame(name: string, code: string) {
  const input = join(folder.path, `${name}.js`);
  writeFileSync(
    input,
    `import { Engine } from 'excalibur';
     const engine = new Engine();
     await engine.start();
     ${code}
     document.title = 'shown';`,
  );
  writeFileSync(
    join(folder.path, `${name}.html`),
    `<link rel="icon" href="data:,"><script type="module" src="/${name}/main.js"></script>`,
  );
  const alias = {
    excalibur: join(repoRoot, 'node_modules/excalibur/build/esm/excalibur.js'),
    'isorama/render-iso': join(repoRoot, 'dist/lib/render-iso.js'),
  };
  await build({
    ...{ configFile: false, logLevel: 'error', root: folder.path, base: `/${name}/` },
    resolve: { alias },
    build: { outDir: name, rolldownOptions: { input, output: { entryFileNames: 'main.js' } } },
  });
}

async function visit(name: string, query = '') {
  const page = await browser.newPage();
  const paths: string[] = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  const failed = new Promise((_, reject) => page.on('pageerror', reject));
  await page.goto(`${served.url}/${name}.html?${query}`);
  await Promise.race([failed, page.waitForFunction(() => document.title === 'shown')]);
  await page.close();
  const bundled = paths.filter((path) => path.startsWith(`/${name}/`));
  const scripts = bundled.map((path) => readFileSync(join(folder.path, path)));
  const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  return { bundled, text: scripts.join('\n'), bytes };
}

const gids = new Uint32Array(64).fill(GIDS.grass);
const zlib = {
  encoding: 'base64',
  compression: 'zlib',
  data: deflateSync(gids).toString('base64'),
};
const plain = mapText([floor()]);
const FILES = {
  'blocks.png': BLOCKS_PNG,
  'plain.tmj': plain,
  'plain.tmx': (await openMap(plain)).serialize('plain.tmx'),
  'zlib.tmx': (await openMap(mapText([floor(zlib)]))).serialize('zlib.tmx'),
  'settings.json': '{ "format": 1 }',
};
for (const [name, content] of Object.entries(FILES))
  writeFileSync(join(folder.path, name), content);

await buildGame('bare', '');
await buildGame(
  'game',
  `import { loadScene } from 'isorama/render-iso';
   const query = new URLSearchParams(location.search);
   const project = query.get('project') ?? undefined;
   const map = await loadScene(engine.currentScene, query.get('map'), { project });
   if (map.document.problems.length > 0) throw new Error(map.document.problems[0].message);
   await new Promise((drawn) => engine.once('postdraw', drawn));
   await map.settled();`,
);
const bare = await visit('bare');

// Gzipped. docs/own-game.md gives the figures.
test.each([
  ['map=plain.tmj', 135_000],
  ['map=plain.tmx', 142_000],
  ['map=zlib.tmx', 148_000],
  ['map=plain.tmj&project=settings.json', 141_000],
])('with %s, loadScene adds no rules, no art and under %i bytes', async (query, mostBytes) => {
  const { bundled, text, bytes } = await visit('game', query);
  expect(bundled.filter((path) => !path.endsWith('.js'))).toEqual([]);
  for (const sign of ['xstate', 'data:image/png;base64,iVBOR'])
    expect(text.split(sign).length, sign).toBe(bare.text.split(sign).length);
  console.log(`${query}: loadScene adds ${bytes - bare.bytes} bytes, gzipped.`);
  expect(bytes - bare.bytes).toBeLessThan(mostBytes);
});
