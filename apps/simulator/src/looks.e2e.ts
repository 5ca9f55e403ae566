import { pixelsOf } from '@isorama/harness';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { cliResult, simulatorUnderTest } from './simulator.testkit';

const { open, folder } = simulatorUnderTest();
const at = (path: string) => join(folder, path);
const [PINK, LIME] = [0xffff00ff, 0xff00ff80];

function writeLook(tile: number) {
  const png = new PNG({ width: 64, height: 32 });
  for (let pixel = 0; pixel < 64 * 32; pixel++)
    png.data.writeUInt32LE(pixel % 64 < 32 ? PINK : LIME, pixel * 4);
  const tiles = [{ id: tile, properties: [{ name: 'action', type: 'string', value: 'idle' }] }];
  writeFileSync(at('art/blob.png'), PNG.sync.write(png));
  writeFileSync(
    at('art/blob.tsj'),
    JSON.stringify({
      type: 'tileset',
      name: 'blob',
      image: 'blob.png',
      tilewidth: 32,
      tileheight: 32,
      tiles,
    }),
  );
}

async function shows(stage, color: number) {
  const { data } = await pixelsOf(stage);
  return (
    new Uint32Array(data.buffer, data.byteOffset, data.length / 4).filter(
      (pixel) => pixel === color,
    ).length > 50
  );
}

test('a look follows its tileset, and shows in a replay once that is gone and its image has moved', async () => {
  writeLook(0);
  const properties = [
    { name: 'role', type: 'string', value: 'crew' },
    { name: 'look', type: 'file', value: '../art/blob.tsj' },
  ];
  const objects = [{ id: 1, type: 'Unit', point: true, x: 96, y: 96, properties }];
  const grid = { orientation: 'isometric', width: 6, height: 6, tilewidth: 64, tileheight: 32 };
  writeFileSync(
    at('scenes/blob.tmj'),
    JSON.stringify({
      type: 'map',
      ...grid,
      tilesets: [],
      layers: [{ id: 1, type: 'objectgroup', objects }],
    }),
  );
  cliResult('run', at('scenes/blob.tmj'), '--ticks', '30', '--record', at('blob.replay'));

  const { page, stage, pausedAt } = await open('scene=scenes/blob.tmj&tick=1');
  await expect.poll(() => shows(stage, PINK)).toBe(true);
  writeLook(1);
  await expect.poll(() => shows(stage, LIME)).toBe(true);

  rmSync(at('art/blob.tsj'));
  renameSync(at('art/blob.png'), at('moved.png'));
  await page.locator('input[type=file]').setInputFiles(at('blob.replay'));
  await pausedAt(0);
  await expect.poll(() => shows(stage, PINK)).toBe(true);
});
