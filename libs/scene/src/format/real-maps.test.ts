import { scratchFolder, testData } from '@isorama/harness';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import which from 'which';
import { addLayer, addObject, allLayers, openScene, type Scene } from '../index';
import { contentOf, disk } from '../scene.testkit';

const source = testData('tiled-maps');
const tiledDiff = which.sync('tiled', { nothrow: true }) ? testData('tools/tiled-diff') : undefined;
const folder = scratchFolder(source);
afterAll(folder.remove);

const maps = readdirSync(folder.path, { recursive: true, encoding: 'utf8' }).filter((name) =>
  /\.(tm[xj]|json)$/.test(name),
);

async function saveAs(scene: Scene, extension: string) {
  writeFileSync(scene.path + extension, scene.serialize(scene.path + extension));
  return openScene(disk, scene.path + extension);
}

function diffInTiled(a: Scene, b: Scene) {
  const { stdout, stderr } = spawnSync(tiledDiff!, [a.path, b.path], { encoding: 'utf8' });
  return stdout + stderr;
}

describe.skipIf(!source)('real maps', () => {
  test.each(maps)('%s converts there and back with no loss', async (name) => {
    const path = join(folder.path, name);
    const [scene, text] = [await openScene(disk, path), readFileSync(path, 'utf8')];
    expect([scene.problems, scene.serialize() === text]).toEqual([[], true]);

    const [other, own] = name.endsWith('.tmx') ? ['.tmj', '.tmx'] : ['.tmx', '.tmj'];
    const there = await saveAs(scene, other);
    const back = await saveAs(there, own);
    expect(contentOf(there)).toEqual(contentOf(scene));
    expect(contentOf(back)).toEqual(contentOf(scene));

    // Tiled 1.8 opens no oblique map, and reads lists and classes differently in the two formats.
    if (!tiledDiff || scene.map.orientation === 'oblique') return;
    expect(diffInTiled(scene, back)).toBe('');
    if (!/type"?[=:]"(list|class)"/.test(text)) expect(diffInTiled(scene, there)).toBe('');
  });

  test.each(maps)('%s keeps an edit, and an undo restores its bytes', async (name) => {
    const scene = await openScene(disk, join(folder.path, name));
    const text = scene.serialize();
    scene.edit('Edit', (tx) => {
      for (const { id, type } of allLayers(scene.map))
        if (type === 'tilelayer') tx.setCell(id, 1, 0, 3);
      addObject(tx, addLayer(tx, 'objectgroup'), { name: 'New', x: 1.5 });
    });
    expect(contentOf(await saveAs(scene, name.slice(name.lastIndexOf('.'))))).toEqual(
      contentOf(scene),
    );
    scene.history.undo();
    expect(scene.serialize() === text).toBe(true);
  });

  test.skipIf(!tiledDiff)('Tiled sees only the edit in a map from before ids', async () => {
    const path = join(folder.path, 'flare-mod-noname/new game/asylum.tmx');
    const [before, scene] = [await openScene(disk, path), await openScene(disk, path)];
    scene.edit('Edit', (tx) => addObject(tx, addLayer(tx, 'objectgroup'), { class: 'Unit' }));
    const lines = diffInTiled(before, await saveAs(scene, '.edited.tmx')).split('\n');
    expect(lines.filter((line) => /^- /.test(line)).map((line) => line.split('"')[1])).toEqual([
      'nextlayerid',
      'nextobjectid',
    ]);
    expect(lines).toContainEqual(expect.stringMatching(/^\+ +"type": "Unit"/));
  });
});
