import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { repoRoot, scratchFolder } from '@isorama/harness';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

/** Gzipped. docs/own-game.md gives the figure. */
const MOST_BYTES = 155_000;

/** The scripts that a minified Vite game fetches before it runs, by the built package. */
async function scriptOf(code) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const input = join(folder.path, 'main.js');
  writeFileSync(input, `import { Engine } from 'excalibur'; const engine = new Engine(); ${code}`);
  const alias = {
    excalibur: join(repoRoot, 'node_modules/excalibur/build/esm/excalibur.js'),
    'isorama/render-iso': join(repoRoot, 'dist/lib/render-iso.js'),
  };
  const { output } = await build({
    ...{ configFile: false, logLevel: 'error', resolve: { alias } },
    build: { write: false, rolldownOptions: { input } },
  });
  const chunks = new Set([output[0]]);
  for (const { imports } of chunks)
    for (const name of imports) chunks.add(output.find(({ fileName }) => fileName === name));
  return [...chunks].map(({ code }) => code).join('\n');
}

test('loadScene adds none of the rules and no pictures to a game’s script, and keeps to its size', async () => {
  const bare = await scriptOf('');
  const withMap = await scriptOf(
    `import { loadScene } from 'isorama/render-iso'; loadScene(engine.currentScene, 'a.tmj');`,
  );
  const count = (script, text) => script.split(text).length;
  for (const text of ['xstate', 'data:image/png;base64,iVBOR'])
    expect(count(withMap, text), text).toBe(count(bare, text));
  const added = gzipSync(withMap).length - gzipSync(bare).length;
  console.log(`loadScene adds ${added} bytes, gzipped.`);
  expect(added).toBeLessThan(MOST_BYTES);
});
