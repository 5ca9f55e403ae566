import {
  addTile,
  addTileset,
  compileLevel,
  createTilesetData,
  objectAnchor,
  resolveFurniture,
  type Furniture,
} from '@isorama/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minus } from '../geometry/plane';
import { nextToUndo } from '../model/undo';
import { startPlacing } from '../toolbox/placeables';
import { blankHand, handOn } from '../tools/gestures.testkit';
import { Bench } from './bench';
import { ANGLES, BLANK_DESIGN, layOutDesign, pictureOf } from './design';
import { piecesOf } from './pieces';
import { designOf, saveNewPiece, savePiece } from './saving';

async function benchWith(name: string, ids: number[]) {
  const hand = await blankHand({}, []);
  const { tileset } = await hand.editor.project.openTileset(`art/${name}.tsj`);
  const bench = new Bench(hand.scene, BLANK_DESIGN);
  bench.setTiles(ids.map((id) => tileset.tile(id)!));
  const at = (x: number, y: number) => hand.scene.grid.tileToScreen({ x, y });
  return { hand, bench, tileset, at };
}

const tilesOf = ({ now }: Bench, layer: number) =>
  now.design.pictures[layer].tiles.map((one) => one && `${one.tile.id}${one.mirrored ? 'h' : ''}`);

/** What a piece looks like and does, wherever it stands. */
function looksOf(
  { anchor, pivot, facing, footprint, pictures }: Furniture,
  { grid }: Bench['scene'],
) {
  return {
    facing,
    pivot: Object.values(minus(pivot, anchor)).map((value) => +value.toFixed(3) + 0),
    footprint: footprint.map((cell) => minus(cell, anchor)),
    pictures: pictures.map(({ tile, flags, zBias, clip, box }) => {
      return {
        image: tile.image,
        flags,
        zBias,
        clip,
        corner: minus(box, grid.tileToScreen(anchor)),
      };
    }),
  };
}

test.each([
  [[8], ['8', '8h', '8', '8h']],
  [
    [8, 10],
    ['8', '8h', '10', '10h'],
  ],
  [
    [8, 9, 10, 11],
    ['8', '9', '10', '11'],
  ],
])('the tiles %j serve four angles', async (ids, expected) => {
  expect(tilesOf((await benchWith('furniture', ids)).bench, 0)).toEqual(expected);
});

test('the pivot and the footprint go where the pointer is, at any angle and flip', async () => {
  const { hand, bench, at } = await benchWith('furniture', [8]);
  const twentieths = fc.integer({ min: -30, max: 30 }).map((count) => count / 20);
  fc.assert(
    fc.property(fc.nat(3), fc.boolean(), twentieths, twentieths, (angle, flipX, x, y) => {
      const laidOut = () => layOutDesign(hand.scene, bench.now.design, { angle, flipX });
      bench.look({ angle, flipX, mode: 'pivot' });
      bench.press(at(x, y), 1);
      expect(laidOut().pivot).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
      bench.look({ mode: 'footprint' });
      bench.press(at(1.2, 0.7), 1)!(at(1.5, 2.5));
      expect(laidOut().footprint.map((cell) => `${cell.x},${cell.y}`)).toEqual([
        '0,0',
        '1,0',
        '1,2',
      ]);
      bench.undo();
    }),
  );
  bench.press(at(0.5, 0.5), 1);
  expect(bench.now.design.footprint).toHaveLength(1);
});

test('a cut makes a front layer for the angles that share its picture, and its corners can be dragged', async () => {
  const { hand, bench } = await benchWith('furniture', [8, 10]);
  bench.look({ mode: 'cut', angle: 3 });
  const { box } = pictureOf(hand.scene, bench.now.design, bench.pose, 0)!;
  const at = (x: number, y: number) => ({ x: box.x + x, y: box.y + y });
  for (const corner of [at(10, 20), at(60, 20), at(60, 90), at(10, 20)]) bench.press(corner, 3);
  bench.press(at(60, 90), 3)!(at(50, 100));

  expect(tilesOf(bench, 1)).toEqual([undefined, undefined, '10', '10h']);
  const clip = [
    { x: 118, y: 20 },
    { x: 68, y: 20 },
    { x: 78, y: 100 },
  ];
  expect(bench.now.design.pictures[1].clips).toEqual([undefined, undefined, clip, clip]);
  expect(bench.biases.slice(2)).toEqual([0.9, 0.9]);
  bench.undo();
  bench.undo();
  expect(bench.now.design.pictures).toHaveLength(1);
});

test('a saved piece, reopened from disk and placed, is what the workbench showed', async () => {
  const { hand, bench, tileset } = await benchWith('props', [3, 4]);
  const { editor, files, box } = hand;
  const before = files.text(tileset.path);
  const furniture = (await editor.project.openTileset('art/furniture.tsj')).tileset;
  bench.addLayer();
  bench.setTiles([24, 25, 26, 27].map((id) => furniture.tile(id)!));
  bench.look({ oneAngle: true, angle: 2 });
  bench.setBias(-0.25);
  bench.change({
    name: 'Café / bar',
    pivot: { x: 0.25, y: -0.1 },
    footprint: [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ],
  });
  const tile = await saveNewPiece(box, bench.now.design);
  const poses = [false, true].flatMap((flipX) => ANGLES.map((angle) => ({ angle, flipX })));
  poses.forEach((pose, x) => {
    startPlacing(box, { title: 'Bar', tile, ...pose });
    hand.click([x, 3]);
  });
  await editor.disk.save(hand.scene);

  const reopened = await handOn(hand.scene.path, files);
  expect(tile.tileset.path).toBe('art/café-bar.tsj');
  expect(files.text(tileset.path)).toBe(before);
  expect(reopened.objects.map((object) => objectAnchor(object))).toEqual(
    poses.map((_, x) => ({ x: x + 0.5, y: 3.5 })),
  );
  expect(
    reopened.objects.map((object) => looksOf(resolveFurniture(object), reopened.scene)),
  ).toEqual(
    poses.map((pose) => looksOf(layOutDesign(hand.scene, bench.now.design, pose), hand.scene)),
  );
});

test('layers from tilesets of different sizes line up as they would if painted in one cell', async () => {
  const { hand, bench } = await benchWith('props', [3]);
  const { tileset } = await hand.editor.project.openTileset('art/furniture.tsj');
  bench.addLayer();
  bench.setTiles([tileset.tile(8)!]);
  const origin = hand.scene.grid.cellOrigin(0, 0);
  for (const angle of [0, 1]) {
    for (const { tile, box } of layOutDesign(hand.scene, bench.now.design, { angle }).pictures) {
      const offset = tile.tileset.data.tileOffset!;
      expect([box.x, box.y + box.height]).toEqual([origin.x + offset.x, origin.y + offset.y]);
    }
  }
});

test('a change to a piece reaches every place where it stands, and is one undo step', async () => {
  const { hand, tileset } = await benchWith('furniture', [8]);
  const [home] = piecesOf(tileset);
  startPlacing(hand.box, { title: 'Chair', tile: home, angle: 1 });
  hand.click([1, 1]).click([4, 4]);
  const jobs = () => hand.objects.map((object) => resolveFurniture(object).job);
  savePiece(hand.box, home, { ...designOf(hand.scene, home), job: 'stand' });
  expect(jobs()).toEqual(['stand', 'stand']);
  nextToUndo(hand.scene)!.history.undo();
  expect(jobs()).toEqual(['sit', 'sit']);
});

test.each([
  ['a sheet', { image: '../art/stars.png' }],
  ['an image collection', {}],
])('a piece can be made from %s that the map embeds', async (_, parts) => {
  const hand = await blankHand({}, []);
  const { scene, box, editor } = hand;
  const data = createTilesetData({ name: 'inner', tileWidth: 64, tileHeight: 64, ...parts });
  scene.edit('Embed', (tx) => {
    const id = addTileset(tx, data);
    const picture = { image: '../art/stars.png', imageWidth: 64, imageHeight: 64 };
    if (!data.image) addTile(tx, { type: 'tileset', id }, picture);
  });
  await editor.project.settled();
  const bench = new Bench(scene, BLANK_DESIGN);
  bench.setTiles([scene.tile(1)!]);
  startPlacing(box, { title: 'Chair', tile: await saveNewPiece(box, bench.now.design) });
  await editor.disk.save(hand.click([2, 2]).scene);

  const [chair] = (await handOn(scene.path, hand.files)).objects;
  const { faults, pictures } = resolveFurniture(chair);
  expect([faults, chair.tile?.image?.missing]).toEqual([[], false]);
  expect(pictures.map(({ tile }) => tile.image?.path)).toEqual(['art/stars.png']);

  const other = await blankHand({}, [], hand);
  startPlacing(other.box, box.settings.placing!);
  const placed = resolveFurniture(other.click([2, 2]).objects[0]);
  expect([placed.faults, placed.pictures.length]).toEqual([[], 1]);
});

test('a pasted piece brings the embedded tileset that one of its layers comes from', async () => {
  const { hand, bench } = await benchWith('furniture', [8]);
  const picture = { image: '../art/stars.png', tileWidth: 64, tileHeight: 64 };
  hand.scene.edit('Embed', (tx) =>
    addTileset(tx, createTilesetData({ name: 'inner', ...picture })),
  );
  await hand.editor.project.settled();
  bench.addLayer();
  bench.setTiles([hand.scene.tile(1)!]);
  startPlacing(hand.box, { title: 'Chair', tile: await saveNewPiece(hand.box, bench.now.design) });
  hand.click([2, 2]).press('Escape', '$mod+C');

  const other = (await blankHand({}, ['ground'], hand)).press('$mod+V', '$mod+V');
  await hand.editor.project.settled();
  const { faults, pictures } = resolveFurniture(other.objects[1]);
  expect([faults, pictures[1].tile.image?.path]).toEqual([[], 'art/stars.png']);
  expect(other.scene.tilesets).toHaveLength(3);
  expect(compileLevel(other.scene).furniture).toHaveLength(2);
});

test.each(['in front', 'behind'])(
  'a piece with an empty layer %s is placed as it was previewed',
  async (where) => {
    const { hand, bench } = await benchWith('furniture', [8, 9, 10, 11]);
    bench.addLayer();
    if (where === 'behind') bench.shiftLayer(-1);
    const { design } = bench.now;
    const tile = await saveNewPiece(hand.box, design);
    for (const angle of ANGLES) {
      startPlacing(hand.box, { title: 'Chair', tile, angle });
      const placed = resolveFurniture(hand.click([angle, 2]).selected[0]);
      const previewed = layOutDesign(hand.scene, design, { angle });
      expect(looksOf(placed, hand.scene)).toEqual(looksOf(previewed, hand.scene));
    }
  },
);
