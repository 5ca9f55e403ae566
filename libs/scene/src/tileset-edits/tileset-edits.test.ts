import { scratchFolder } from '@isorama/harness';
import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import * as isorama from '../index';
import { memoryFiles, Project, type Op, type Scene } from '../index';
import { disk, layer, png, tmx } from '../scene.testkit';
import { applyTilesetEdit, meaningOf, randomTilesetEdits } from './random-edits.testkit';

const IMAGE = '<image source="set.png" width="32" height="32"/>';
const HEAD = 'name="set" tilewidth="8" tileheight="8" tilecount="16" columns="4"';
const SAMPLES = {
  'plain.tsx': `<?xml version="1.0" encoding="UTF-8"?>\r\n<tileset ${HEAD}>\r\n ${IMAGE}\r\n</tileset>\r\n`,
  'plain.tsj': `{"type":"tileset","name":"set","tilewidth":8,"tileheight":8,"image":"set.png","imagewidth":32,"imageheight":32}`,
  'terrains.tsx': `<tileset ${HEAD}>\n ${IMAGE}
 <terraintypes><terrain name="Sand" tile="0"/><terrain name="Sea" tile="3"/></terraintypes>
 <tile id="0" terrain="0,0,0,1"/>\n <tile id="5" terrain="1,,0,1" probability="0.5"/>\n</tileset>`,
  'old-colors.tsx': `<tileset ${HEAD}>\n ${IMAGE}\n <wangsets><wangset name="Old" tile="-1">
  <wangedgecolor name="Road" color="#00ff00" tile="-1" probability="1"/>
  <wangcornercolor name="Grass" color="#ff0000" tile="-1" probability="1"/>
  <wangtile tileid="9" wangid="0x10101011"/>\n  <wangtile tileid="2" wangid="0x1"/>
 </wangset></wangsets>\n</tileset>`,
  'embedded.tmx': tmx(
    `<tileset firstgid="1" ${HEAD}>${IMAGE}</tileset>
 <tileset firstgid="17" ${HEAD.replace('set', 'next')}>${IMAGE}</tileset>
 ${layer('Floor', ['1234', '5678', '9...'], 'id="1"')}`,
    { nextlayerid: 2 },
  ),
};

async function openTileset(project: Project, path: string) {
  if (!path.endsWith('.tmx')) {
    const document = await project.openTileset(path);
    return { document, now: () => document.tileset };
  }
  const document = await project.openScene(path);
  const now = () => document.tilesets.find(({ tileset }) => tileset.data.name === 'set')!.tileset;
  return { document, now };
}

const openSample = (path: string, text: string) =>
  openTileset(new Project(memoryFiles({ [path]: text, 'set.png': png(32, 32) })), path);

describe.each(Object.entries(SAMPLES))('random edits of %s', (path, text) => {
  test('undo to the same bytes, redo to the same edits, and survive a save and a crash', async () => {
    const property = fc.asyncProperty(randomTilesetEdits, fc.boolean(), async (edits, merged) => {
      const { document, now } = await openSample(path, text);
      const journal: Op[] = [];
      document.subscribe(({ ops }) => journal.push(...JSON.parse(JSON.stringify(ops))));
      for (const edit of edits) applyTilesetEdit(now(), edit, merged ? 'one step' : undefined);
      const edited = document.serialize();
      expect(meaningOf((await openSample(path, edited)).now())).toEqual(meaningOf(now()));

      document.history.goTo(0);
      expect([document.serialize(), document.dirty]).toEqual([text, false]);
      document.history.goTo(Infinity);
      expect(document.serialize()).toBe(edited);

      const recovered = await openSample(path, text);
      recovered.document.apply('Recover', journal);
      expect(recovered.document.serialize()).toBe(edited);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  const tiled = which.sync('tiled', { nothrow: true });
  test.skipIf(!tiled)('mean the same to Tiled', async () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    writeFileSync(join(folder.path, 'set.png'), png(32, 32));
    const isMap = path.endsWith('.tmx');
    const [ours, theirs] = [path, isMap ? 'tiled.tmx' : 'tiled.tsj'].map((name) =>
      join(folder.path, name),
    );
    const { document, now } = await openSample(path, text);
    const edits = fc.sample(randomTilesetEdits, { numRuns: 12, seed: 7 }).flat();
    // One re-cut comes half way, since each loses some of what there is to compare.
    const kept = edits.filter(({ name }) => !/^(recut|remove)/.test(name));
    kept.splice(
      kept.length >> 1,
      0,
      edits.find(({ name }) => name === 'recut')!,
    );
    for (const type of [0, 1, 2])
      kept.unshift({ name: 'addSet', choices: { ...kept[0].choices, picks: [type, 0, 0] } });
    for (const edit of kept) applyTilesetEdit(now(), edit);
    writeFileSync(ours, document.serialize());
    const command = isMap ? ['--export-map', 'tmx'] : ['--export-tileset', 'json'];
    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
    execFileSync(tiled!, [...command, ours, theirs], { env, stdio: 'pipe' });

    const meaning = meaningOf(now());
    expect(meaningOf((await openTileset(new Project(disk), theirs)).now())).toEqual(meaning);
    expect(new Set(meaning.wangSets.map(({ type }) => type)).size).toBe(3);
    expect(meaning.wangSets.some(({ tiles }) => Object.keys(tiles).length > 0)).toBe(true);
    for (const list of ['animation', 'shapes'] as const)
      expect(meaning.tiles.some((tile) => tile[list].length > 0)).toBe(true);
  });
});

const picturesIn = (scene: Scene) => {
  const pictures: isorama.Picture[] = [];
  const [floor] = scene.map.layers as isorama.TileLayer[];
  floor.cells.forEach((x, y, gid) => (pictures[y * 4 + x] = scene.tile(gid)!.image!));
  return pictures;
};

test('after any re-cut, a cell shows pixels that it showed, and no gids overlap', async () => {
  const side = fc.integer({ min: 2, max: 20 });
  const cuts = fc.record({
    tileWidth: side,
    tileHeight: side,
    margin: fc.nat(9),
    spacing: fc.nat(2),
  });
  const property = fc.asyncProperty(cuts, async (cut) => {
    const { document, now } = await openSample('embedded.tmx', SAMPLES['embedded.tmx']);
    const scene = document as Scene;
    scene.edit('Paint', (tx) => tx.setCell(1, 3, 2, 20));
    const before = picturesIn(scene);
    scene.edit('Re-cut', (tx) =>
      isorama.renumberTiles(tx, isorama.planRecut(now(), cut, 'picture')),
    );
    const after = picturesIn(scene);
    expect(after[11]).toEqual(before[11]);
    after.forEach(({ x, y, width, height }, cell) => {
      const old = before[cell];
      expect(x < old.x + 8 && old.x < x + width && y < old.y + 8 && old.y < y + height).toBe(true);
    });
    const [first, second] = scene.tilesets;
    expect(first.firstGid + first.tileset.span).toBeLessThanOrEqual(second.firstGid);
  });
  await fc.assert(property, { numRuns: 80 });
});

test.each([undefined, { orientation: 'isometric', width: 8, height: 4 }])(
  'a shape stays on its pixels through a re-cut and a change of grid, from %j',
  async (grid) => {
    const { document, now } = await openSample('plain.tsj', SAMPLES['plain.tsj']);
    document.edit('Shape', (tx) => {
      isorama.setTilesetGrid(tx, now(), grid);
      isorama.setShapes(tx, now().tile(5)!, [{ x: 1, y: 2, width: 3, height: 2 }]);
    });
    const onSheet = () => {
      const tile = now().tiles.find(({ shapes }) => shapes.length > 0)!;
      const outline = isorama.outlineInTile(isorama.shapeSpaceOf(tile), tile.shapes[0]);
      return outline.map(({ x, y }) => [x + tile.image!.x, y + tile.image!.y]);
    };
    const before = onSheet();
    const cut = { tileWidth: 16, tileHeight: 16, margin: 0, spacing: 0 };
    document.edit('Re-cut', (tx) =>
      isorama.renumberTiles(tx, isorama.planRecut(now(), cut, 'picture')),
    );
    expect([now().tile(0)!.shapes.length, onSheet()]).toEqual([1, before]);
    const other = grid ? undefined : { orientation: 'isometric', width: 16, height: 8 };
    document.edit('Grid', (tx) => isorama.setTilesetGrid(tx, now(), other));
    expect(onSheet()).toEqual(before);
  },
);

test('a cut that makes no tile, and a label that names no terrain, are refused', async () => {
  const { document, now } = await openSample('terrains.tsx', SAMPLES['terrains.tsx']);
  const cut = { tileWidth: 33, tileHeight: 8, margin: 0, spacing: 0 };
  expect(() => isorama.planRecut(now(), cut, 'picture')).toThrow('No whole tile fits');
  const labels = new Map([[0, [0, 3, 0, 0, 0, 0, 0, 0]]]);
  expect(() =>
    document.edit('Label', (tx) => isorama.labelWangTiles(tx, now(), 0, labels)),
  ).toThrow('the set’s 2 terrains');
  expect(document.serialize()).toBe(SAMPLES['terrains.tsx']);
});
