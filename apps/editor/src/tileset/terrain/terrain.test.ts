import { addWangColor } from '@isorama/scene';
import { expect, test } from 'vitest';
import type { TilesetTab } from '../../model/tileset-tab';
import { SheetLayout } from '../sheet/layout';
import { openSet, pointer } from '../tileset.testkit';
import { currentTerrain, labelOf, paintTerrain, terrainStateOf } from './brush';
import { applyLayout, LAYOUTS, startSet, type Layout } from './layouts';
import { transitionsOf } from './patterns';

const SQUARE = { isometric: false, width: 16, height: 16 };
const DIAMOND = { isometric: true, width: 16, height: 8 };

const lay = (tab: TilesetTab, layout: Layout, selected: number[]) =>
  tab.document.edit('Lay', (tx) =>
    applyLayout(tx, tab.tileset, layout, selected, currentTerrain(tab)),
  );
const countsOf = ({ tileset }: TilesetTab, index = 0) =>
  transitionsOf(tileset, tileset.wangSets[index], false).map(({ patterns }) => [
    patterns.filter(({ present }) => present).length,
    patterns.length,
  ]);
const named = (title: string) => LAYOUTS.find((layout) => layout.title === title)!;

test.each(LAYOUTS)('"$title" lacks no pattern that its size allows', async (layout) => {
  const { tab } = await openSet();
  lay(tab, layout, []);
  const all = { corner: 16, edge: 15, mixed: 46 }[layout.type];
  const present = { 'Corners, 3×3': 9, 'Corners, 3×3 and 2×2': 13 }[layout.title] ?? all;
  expect(countsOf(tab)).toEqual([[present, all]]);
});

test.each(['Corners, 4×4', 'Corners, 3×3', 'Edges, 4×4', 'Edges, box and bars', 'Blob, 7×7'])(
  'the tiles of "%s" join as they lie on the sheet',
  (title) => {
    const { masks, columns } = named(title);
    const bits = (mask: number | undefined, slots: number[]) =>
      slots.map((slot) => (mask! >> slot) & 1);
    masks.forEach((mask, i) => {
      if ((i + 1) % columns) expect(bits(mask, [1, 2, 3])).toEqual(bits(masks[i + 1], [7, 6, 5]));
      if (i + columns < masks.length)
        expect(bits(mask, [5, 4, 3])).toEqual(bits(masks[i + columns], [7, 0, 1]));
    });
  },
);

test('a layout starts at the selection, or takes any block of its size, or says why not', async () => {
  const { tab } = await openSet();
  const ids = (set: number) => tab.tileset.wangSets[set].tiles.map(({ tileId }) => tileId);
  lay(tab, named('Corners, 3×3'), [13]);
  expect(ids(0)).toEqual([13, 14, 15, 25, 26, 27, 37, 38, 39]);
  const strip = [...Array(16).keys()].map((i) => 48 + i);
  lay(tab, named('Edges, in binary order'), strip);
  expect(ids(1)).toEqual(strip.slice(1));
  expect(() => lay(tab, named('Blob, 12×4'), [1])).toThrow('top left one of 12 × 4 tiles');
  expect(tab.tileset.wangSets).toHaveLength(2);
});

test('a pattern that a flip makes is not missing, and a new terrain lacks all of its own', async () => {
  const { tab } = await openSet();
  lay(tab, named('Corners, 3×3 and 2×2'), []);
  tab.document.edit('Drop one', (tx) => {
    const [set] = tab.tileset.wangSets;
    tx.set(tab.tileset.ref, { wangSets: [{ ...set, tiles: set.tiles.slice(1) }] });
  });
  expect(countsOf(tab)).toEqual([[12, 16]]);
  tab.document.edit('Allow', (tx) => {
    tx.set(tab.tileset.ref, { extra: { transformations: { hflip: true } } });
    addWangColor(tx, tab.tileset, 0, 'Sea');
  });
  expect(countsOf(tab)).toEqual([
    [13, 16],
    [1, 16],
  ]);
});

test.each([
  ['corner', SQUARE, [13, 3], '0,1,0,0,0,0,0,0'],
  ['corner', DIAMOND, [8, 9], '0,0,0,0,0,0,0,1'],
  ['corner', DIAMOND, [14, 12], '0,1,0,0,0,0,0,0'],
  ['edge', SQUARE, [2, 7], '0,0,0,0,0,0,1,0'],
  ['edge', DIAMOND, [11.5, 10.2], '1,0,0,0,0,0,0,0'],
  ['mixed', SQUARE, [14, 14], '0,0,0,1,0,0,0,0'],
  ['mixed', DIAMOND, [4.5, 13.8], '0,0,0,0,1,0,0,0'],
  ['mixed', SQUARE, [8, 8], '0,0,0,0,0,0,0,0'],
] as const)('in a %s set on %j, a click at %j paints %s', async (type, ground, [x, y], label) => {
  const { tab } = await openSet();
  tab.document.edit('Add', (tx) => startSet(tx, tab.tileset, type));
  paintTerrain(tab, new SheetLayout(tab.tileset), ground, pointer(x, y));
  expect(labelOf(tab.tileset.wangSets[0], 0).join()).toBe(label);
});

test('a stroke is one step that skips nothing, and that the open scene has at once', async () => {
  const { tab, scene } = await openSet();
  tab.document.edit('Add', (tx) => startSet(tx, tab.tileset, 'edge'));
  const stroke = (from, to) => {
    const drag = paintTerrain(tab, new SheetLayout(tab.tileset), SQUARE, from);
    drag.move!(to);
    return drag;
  };
  const labels = () =>
    scene.tilesets[0].tileset.wangSets[0].tiles.map(({ wangId }) => wangId.join(''));
  stroke(pointer(8, 8), pointer(40, 8));
  expect(labels()).toEqual(['00100000', '00100010', '00000010']);
  stroke(pointer(8, 8, { secondary: true, shift: true }), pointer(24, 8, { shift: true }))
    .cancel!();
  expect([labels().length, tab.document.history.steps.length]).toEqual([3, 2]);
  terrainStateOf(tab).setState({ pattern: [1, 0, 0, 0, 1, 0, 0, 0] });
  stroke(pointer(24, 8), pointer(24, 8));
  expect(labels()[1]).toBe('10001000');
});
