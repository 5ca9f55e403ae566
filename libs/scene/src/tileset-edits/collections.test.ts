import { scratchFolder } from '@isorama/harness';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import * as isorama from '../index';
import { disk, png } from '../scene.testkit';
import { meaningOf } from './random-edits.testkit';

const tiled = which.sync('tiled', { nothrow: true });

const withPictures = (tileset: isorama.Tileset) => ({
  ...meaningOf(tileset),
  alignment: tileset.data.objectAlignment,
  pictures: tileset.tiles.map(({ id, image }) => [id, image?.path, image?.width, image?.height]),
});

test.skipIf(!tiled).each([
  ['tsx', 'tsx'],
  ['tsx', 'json'],
  ['tsj', 'tsx'],
  ['tsj', 'json'],
])(
  'a %s collection with a gap in its ids means the same once Tiled saves it as %s',
  async (extension, format) => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    const images = [16, 90, 24, 32, 40].map((width, index) => {
      const image = {
        path: join(folder.path, `a & b ${index}.png`),
        width,
        height: 70 - 9 * index,
      };
      writeFileSync(image.path, png(width, image.height));
      return image;
    });
    const ours = join(folder.path, `things.${extension}`);
    const data = isorama.collectionData(ours, 'things', images.slice(0, 4));
    const document = await new isorama.Project(disk).createTileset(ours, data);
    const edit = (change: (tx: isorama.Transaction, tileset: isorama.Tileset) => unknown) =>
      document.edit('Edit', (tx) => change(tx, document.tileset));
    const animation = [3, 1, 0].map((tileId) => ({ tileId, durationMs: 100 + tileId }));
    const box = { x: 1.5, y: 2, width: 8, height: 3 };
    const polygon = isorama.polygonThrough([0, 4, 9].map((x) => ({ x, y: x % 3 })));

    edit((tx, tileset) => tx.set(tileset.tile(3)!.ref, { animation }));
    // The widest picture goes, which is also a frame of the animation.
    edit((tx, tileset) => isorama.renumberTiles(tx, isorama.planRemoval(tileset, [1])));
    edit((tx, tileset) => isorama.addingImages(tileset, images.slice(4))(tx));
    edit((tx, tileset) =>
      isorama.setShapes(tx, tileset.tile(4)!, [box, { ...box, shape: 'ellipse' }, polygon]),
    );
    edit((tx, tileset) =>
      isorama.setTilesetGrid(tx, tileset, { orientation: 'isometric', width: 32, height: 16 }),
    );
    edit((tx, tileset) => {
      const set = isorama.addWangSet(tx, tileset, 'Fence', 'edge');
      isorama.addWangColor(tx, tileset, set, 'Wood');
      isorama.labelWangTiles(tx, tileset, set, new Map([[4, [1, 0, 0, 0, 1, 0, 0, 0]]]));
    });
    writeFileSync(ours, document.serialize());

    const theirs = join(folder.path, format === 'json' ? 'tiled.tsj' : 'tiled.tsx');
    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
    execFileSync(tiled!, ['--export-tileset', format, ours, theirs], { env, stdio: 'pipe' });

    const meaning = withPictures(document.tileset);
    expect(withPictures((await new isorama.Project(disk).openTileset(theirs)).tileset)).toEqual(
      meaning,
    );
    expect(meaning).toMatchObject({
      pictures: [0, 2, 3, 4].map((id) => [
        id,
        images[id].path,
        images[id].width,
        images[id].height,
      ]),
      tiles: [
        { id: 3, animation: [{ tileId: 3 }, { tileId: 0 }] },
        { id: 4, shapes: { length: 3 } },
      ],
      wangSets: [{ tiles: { 4: expect.stringContaining('1') } }],
    });
  },
);
