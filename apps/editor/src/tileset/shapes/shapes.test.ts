import { compileGrid, setTilesetGrid } from '@isorama/scene';
import { expect, test } from 'vitest';
import type { TilesetTab } from '../../model/tileset-tab';
import { animate, linesOf, stridesOf } from '../animation/animating';
import { groundOf } from '../ground';
import { mapWith, openSet, pointer } from '../tileset.testkit';
import { fittedShape } from './fitting';
import { footprintOf } from './footprint';
import { pressOnTile } from './gestures';
import { shapesStateOf, type ShapesState } from './shape-edits';

function drag(tab: TilesetTab, tool: ShapesState['tool'], places: number[][], keys = {}) {
  shapesStateOf(tab).setState({ tool });
  const [first, ...rest] = places.map(([x, y]) => pointer(x, y, keys));
  const gesture = pressOnTile(tab, groundOf(tab.editor, tab.tileset), first);
  for (const place of rest) gesture?.move?.(place);
  gesture?.end?.();
  return gesture;
}

test('shapes are drawn, moved and reshaped on every selected tile, a step for each drag', async () => {
  const { tab } = await openSet();
  tab.select([3, 4]);
  const shapesOf = () => tab.selectedTiles.map(({ shapes }) => shapes);
  drag(tab, 'ellipse', [
    [10, 12],
    [5, 5],
    [2, 4],
  ]);
  drag(tab, 'select', [
    [6, 8],
    [7, 8],
    [9, 9],
  ]);
  drag(tab, 'select', [
    [13, 13],
    [15, 15],
  ]);
  drag(tab, 'select', [
    [9, 9],
    [1, 1],
  ])!.cancel!();
  const ellipse = { shape: 'ellipse', x: 5, y: 5, width: 10, height: 10 };
  expect(shapesOf()).toMatchObject([[ellipse], [ellipse]]);

  for (const corner of [
    [0, 0],
    [4, 0],
    [0, 4],
    [0, 0],
  ])
    drag(tab, 'polygon', [corner]);
  drag(tab, 'select', [
    [2, 2],
    [4, 4],
  ]);
  drag(tab, 'select', [[4, 0]], { secondary: true });
  const points = [
    { x: 0, y: 0 },
    { x: 4, y: 4 },
    { x: 0, y: 4 },
  ];
  expect(shapesOf()[1]).toMatchObject([{ id: 1 }, { id: 2, shape: 'polygon', points }]);
  expect(tab.document.history.steps).toHaveLength(6);
});

test.each([false, true])(
  'a footprint blocks just its cells, with a grid of its own: %s',
  async (own) => {
    const level = mapWith('<tileset firstgid="1" source="set.tsx"/>', '1,2,1,1');
    const { tab, scene } = await openSet({ 'level.tmx': level });
    const grid = { orientation: 'isometric', width: 16, height: 8 };
    if (own) tab.document.edit('Grid', (tx) => setTilesetGrid(tx, tab.tileset, grid));
    tab.select([1]);
    drag(tab, 'footprint', [
      [8, 12],
      [16, 16],
      [24, 20],
    ]);
    drag(tab, 'footprint', [[16, 16]]);
    expect(footprintOf(tab.selectedTiles[0], groundOf(tab.editor, tab.tileset))).toEqual([
      { x: 0, y: 0 },
      { x: 2, y: 0 },
    ]);
    expect([...compileGrid(scene).cells]).toEqual([0, 2, 0, 2]);
  },
);

test('a fitted shape is a tree’s trunk on an isometric grid, and all of it from above', async () => {
  const { tab } = await openSet();
  const data = new Uint8ClampedArray(16 * 16 * 4);
  for (let y = 1; y < 15; y++)
    for (let x = y < 8 ? 2 : 6; x < (y < 8 ? 14 : 10); x++) data[(y * 16 + x) * 4 + 3] = 255;
  const fit = (isometric: boolean) =>
    fittedShape(
      tab.tileset.tile(0)!,
      { isometric, width: 16, height: 8 },
      { data, width: 16, height: 16 },
    );
  expect(fit(false)).toEqual({ x: 2, y: 1, width: 12, height: 14 });
  expect(fit(true)).toMatchObject({
    x: 8,
    y: 13,
    points: [{}, { x: 2, y: 1 }, { y: 2 }, { x: -2 }],
  });
});

test('many tiles are animated at once, by rows, by columns or by steps', async () => {
  const { tab } = await openSet();
  const block = [13, 0, 1, 12];
  expect(linesOf(tab.tileset, block, 'row')).toEqual([
    [0, 1],
    [12, 13],
  ]);
  expect(linesOf(tab.tileset, block, 'column')).toEqual([
    [0, 12],
    [1, 13],
  ]);
  tab.document.edit('Animate', (tx) =>
    animate(tx, tab.tileset, stridesOf(tab.tileset, block, 3, 2), 90),
  );
  expect(tab.tileset.tile(13)!.animation).toEqual(
    [13, 15, 17].map((tileId) => ({ tileId, durationMs: 90 })),
  );
  expect(() => stridesOf(tab.tileset, [95], 2, 1)).toThrow('Tile 95 would need a tile 96');
});
