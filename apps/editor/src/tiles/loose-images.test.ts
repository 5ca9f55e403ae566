import { objectAnchor, objectBox } from '@isorama/scene';
import { expect, test } from 'vitest';
import { describeTile } from '../model/tile-names';
import { png } from '../tileset/tileset.testkit';
import { blankHand } from '../tools/gestures.testkit';
import { dropFiles } from '../tools/objects/drop';
import { filterTiles } from './tile-filter';

const fileOf = (name: string, width = 48, height = 60) => new File([png(width, height)], name);

test.each(['isometric', 'orthogonal'] as const)(
  'a picture dropped on an %s map is a whole prop, with its foot in the cell',
  async (orientation) => {
    const hand = await blankHand({ orientation }, []);
    const drop = (file: File | string, x: number) =>
      dropFiles(hand.box, [file], hand.pointer([x, 2]));
    await drop(fileOf('Vieille caisse é.png'), 1);
    await drop(fileOf('tree.png', 90, 200), 2);
    await drop(fileOf('Vieille caisse é.png'), 3);
    expect(hand.objects.map(({ name, tile }) => [name, tile!.id])).toEqual([
      ['Vieille caisse é', 0],
      ['Tree', 1],
      ['Vieille caisse é', 0],
    ]);
    const [crate] = hand.objects;
    const middle = hand.pointer([1, 2]).at;
    expect(objectAnchor(crate)).toEqual({ x: 1.5, y: 2.5 });
    expect(objectBox(crate)).toEqual({
      x: middle.x - 24,
      y: middle.y + 32 - 60,
      width: 48,
      height: 60,
    });
    expect(hand.scene.tilesets).toHaveLength(1);
  },
);

test('several pictures become one collection, and a bad one among them leaves nothing', async () => {
  const { box, files, scene } = await blankHand({}, []);
  const at = { at: { x: 0, y: 0 } };
  const count = files.contents.size;
  const bad = [fileOf('a.png'), new File(['text'], 'b.png')];
  await expect(dropFiles(box, bad, at)).rejects.toThrow('b.png: it is not an image');
  await expect(dropFiles(box, [fileOf('a.png'), fileOf('b.txt')], at)).rejects.toThrow(
    'b.txt is not an image',
  );
  expect(files.contents.size).toBe(count);

  await dropFiles(box, [fileOf('rock 10.png', 20, 90), fileOf('rock 2.png'), 'art/decks.png'], at);
  const [{ tileset }] = scene.tilesets;
  expect(JSON.parse(files.text(tileset.path))).toMatchObject({
    tilewidth: 652,
    tileheight: 134,
    tiles: [
      { image: 'decks.png' },
      { image: 'rock 2.png' },
      { image: 'rock 10.png', imageheight: 90 },
    ],
  });
});

test('a scene without the project’s props takes a dropped picture from them', async () => {
  const hand = await blankHand({}, []);
  await dropFiles(hand.box, [fileOf('crate.png')], hand.pointer([1, 1]));
  await hand.editor.listFiles();
  const { path } = hand.objects[0].tile!.tileset;
  hand.scene.history.undo();
  await dropFiles(hand.box, [fileOf('crate.png')], hand.pointer([1, 1]));
  expect(hand.objects[0].tile).toMatchObject({ id: 0, tileset: { path } });
});

test('the palette finds tiles by name, class, property and trait, and tells all of those', async () => {
  const { box } = await blankHand({}, []);
  await dropFiles(
    box,
    ['Épée.png', 'barrel.png', 'pond.png'].map((name) => fileOf(name)),
    { at: { x: 0, y: 0 } },
  );
  const { document } = box.scene.tilesets[0].tileset;
  const now = () => box.scene.tilesets[0].tileset;
  document.edit('Describe', (tx) => {
    const [barrel, sword, pond] = now().tiles;
    const shapes = [{ id: 1, x: 0, y: 0, width: 9, height: 9, properties: [] }];
    const flag = (value: boolean) => [{ name: 'burns', type: 'bool', value }] as const;
    tx.set(barrel.ref, {
      class: 'Container',
      properties: flag(true),
      collision: { objects: shapes },
    });
    tx.set(sword.ref, {
      properties: [...flag(false), { name: 'shop:worth', type: 'int', value: 120 }],
    });
    tx.set(pond.ref, { animation: [{ tileId: 2, durationMs: 9 }] });
  });
  const found = (query: string) =>
    filterTiles(now(), query)
      .map(({ id }) => id)
      .join();
  const queries = {
    EPEE: '1',
    'class:cont': '0',
    burns: '0',
    'burns = false': '1',
    'shop:worth': '1',
    'shop:worth=12': '',
    'shop:worth=120': '1',
    'is:solid': '0',
    animated: '2',
    '-pond -barrel': '1',
    2: '2',
    ' ': '0,1,2',
    '(': '',
  };
  expect(Object.fromEntries(Object.keys(queries).map((query) => [query, found(query)]))).toEqual(
    queries,
  );
  expect(describeTile(now().tiles[0])).toEqual([
    'Barrel (tile 0)',
    'Class: Container',
    'burns: true',
    'Solid, by its collision shapes',
  ]);
});
