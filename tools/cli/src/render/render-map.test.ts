import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, testData } from '@isorama/harness';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { randomMaps, writeRandomMap } from './random-maps.testkit';
import { renderMap } from './render-map';
import { agreement, hasTiled, readPng, tiledPicture } from './tiled-picture.testkit';

const scratch = scratchFolder();
afterAll(scratch.remove);

async function agreementWithTiled(map: string): Promise<number> {
  const out = join(scratch.path, 'ours.png');
  await renderMap(map, out, { hiddenLayers: [], scale: 1 });
  return agreement(readPng(out), await tiledPicture(map, scratch.path));
}

const folder = testData('tiled-maps');
/** Tiled 1.8 knows neither tiles that are part of an image nor oblique maps. */
const BEYOND_TILED = /forest\.tmx$|oblique\.tmx$/;
const maps = (folder ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []).filter(
  (name) => /\.tm[xj]$|title\.json$/.test(name) && !BEYOND_TILED.test(name),
);

describe.skipIf(!hasTiled)('matches tmxrasterizer on 99% of the drawn pixels', () => {
  test.each(maps)('%s', async (name) => {
    expect(await agreementWithTiled(join(folder!, name))).toBeGreaterThanOrEqual(0.99);
  });

  test('in any orientation, with odd sizes, offsets, flips, tints and turned objects', async () => {
    await fc.assert(
      fc.asyncProperty(randomMaps, async (random) => {
        const map = writeRandomMap(scratch.path, random);
        expect(await agreementWithTiled(map)).toBeGreaterThanOrEqual(0.99);
      }),
      { numRuns: 40, endOnFailure: true },
    );
  });
});
