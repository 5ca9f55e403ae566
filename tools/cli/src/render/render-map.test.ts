import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, testData } from '@isorama/harness';
import fc from 'fast-check';
import { PNG } from 'pngjs';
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

async function pictureOf(body: string) {
  const [map, out] = [join(scratch.path, 'row.tmx'), join(scratch.path, 'row.png')];
  const grid = 'orientation="orthogonal" width="5" height="1" tilewidth="32" tileheight="32"';
  writeFileSync(map, `<map ${grid}>${body}</map>`);
  await renderMap(map, out, { hiddenLayers: [], scale: 1 });
  const { data, width } = readPng(out);
  return (x: number, y: number) => data.readUInt32BE(4 * (y * width + x)).toString(16);
}
const row = (gids: string) =>
  `<layer width="5" height="1"><data encoding="csv">${gids}</data></layer>`;

test('draws images that are embedded in a sheet, a tile and a layer', async () => {
  const image = (color: string) => {
    const picture = new PNG({ width: 32, height: 32 });
    picture.data.fill(color, 'hex');
    const data = PNG.sync.write(picture).toString('base64');
    return `<image format="png"><data encoding="base64">${data}</data></image>`;
  };
  const colors = ['110000ff', '22ff00ff', '3300ffff'];
  const at = await pictureOf(`
    <tileset firstgid="1" tilewidth="32" tileheight="32">${image(colors[1])}</tileset>
    <tileset firstgid="2" tilewidth="32" tileheight="32"><tile id="0">${image(colors[2])}</tile></tileset>
    <imagelayer>${image(colors[0])}</imagelayer>${row('0,1,2,0,0')}`);
  expect([16, 48, 80].map((x) => at(x, 16))).toEqual(colors);
});

test('draws each of Tiled’s AutoMapping tiles in a colour of its own', async () => {
  const at = await pictureOf(
    `<tileset firstgid="1" source=":/automap-tiles.tsx"/>${row('1,2,3,4,5')}`,
  );
  expect(new Set([0, 1, 2, 3, 4].map((tile) => at(32 * tile + 4, 16))).size).toBe(5);
});
