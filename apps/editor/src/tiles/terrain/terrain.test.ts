import { testData } from '@isorama/harness';
import { addTileset, createTilesetData, FLIP_X, gidFlags, type WangSet } from '@isorama/scene';
import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cellKey } from '../../geometry/lattice';
import { MemoryProject } from '../../model/memory-project.testkit';
import type { Ink } from '../../toolbox/ink';
import { blankHand, handOn, type Hand } from '../../tools/gestures.testkit';
import { terrainOf } from '../paints/terrain-paint';
import { Surface } from '../surface';
import { slotPoint, solveTerrain } from './solver';
import { Terrain } from './terrain';

/** The colour of each corner and edge, and how many of them two tiles disagree on. */
function survey({ scene, layer, box }: Hand) {
  const { firstGid, set } = box.settings.ink as Ink & { kind: 'terrain' };
  const terrain = terrainOf(scene, firstGid, set)!;
  const { lattice } = new Surface(scene, layer);
  const colors = new Map<number, number>();
  let seams = 0;
  layer.cells.forEach((x, y, gid) => {
    for (const slot of terrain.colorsOf(gid) ? terrain.slots : []) {
      const point = slotPoint(lattice.toAxial({ x, y }), slot);
      const [key, color] = [cellKey(point.x, point.y), terrain.colorsOf(gid)![slot]];
      if ((colors.get(key) ?? color) !== color) seams++;
      colors.set(key, color);
    }
  });
  return { seams, cornerAt: (x: number, y: number) => colors.get(cellKey(2 * x, 2 * y)) };
}

const place = fc.tuple(fc.nat(11), fc.nat(11));

test.each(['isometric', 'orthogonal', 'staggered'] as const)(
  'any strokes, rectangles and fills of terrain leave no seam on a map that is %s',
  async (orientation) => {
    const hand = await blankHand({ orientation, staggerAxis: 'y', staggerIndex: 'odd' });
    hand.terrain('grass').press('F').click([0, 0]);
    const start = hand.scene.history.position;
    const gesture = fc.tuple(
      fc.constantFrom('grass', 'dirt', 'water', 'forest'),
      fc.constantFrom('B', 'B', 'L', 'R', 'F'),
      fc.array(place, { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 1, max: 3 }),
    );
    fc.assert(
      fc.property(fc.array(gesture, { maxLength: 6 }), (gestures) => {
        hand.scene.history.goTo(start);
        for (const [color, tool, places, brushSize] of gestures) {
          hand.box.prefer({ brushSize });
          hand.terrain(color).press(tool).drag(places);
          expect(survey(hand).seams).toBe(0);
        }
        expect(hand.layer.cells.count).toBe(144);
      }),
      { numRuns: 40 },
    );
  },
);

test('a click paints the nearest corner, just as its preview showed', async () => {
  const hand = await blankHand();
  hand.terrain('grass').press('F').click([0, 0]).terrain('water').press('B');
  const shown = hand.hover({ x: 5.1, y: 3.8 }).ghosts!.cells!;
  hand.click({ x: 5.1, y: 3.8 });
  expect(shown).toHaveLength(4);
  for (const { x, y, gid } of shown) expect(hand.layer.cells.get(x, y)).toBe(gid);
  const { cornerAt } = survey(hand);
  expect([cornerAt(5, 4), cornerAt(5, 3), cornerAt(6, 4)]).toEqual([3, 1, 1]);
});

test('walls follow a drag, a rectangle of them is a room, and erasing one mends its neighbours', async () => {
  const hand = await blankHand({}, ['walls']);
  const walls = () => hand.picture(6, 5, () => '#');
  hand.terrain('wall').drag([
    [1, 1],
    [3, 1],
    [3, 3],
  ]);
  expect(walls()).toEqual(['......', '.###..', '...#..', '...#..', '......']);
  hand.press('R').drag([
    [1, 1],
    [3, 3],
  ]);
  expect(walls()).toEqual(['......', '.###..', '.#.#..', '.###..', '......']);
  hand.terrain('wall', true).press('B').click([2, 3]);
  expect(walls()).toEqual(['......', '.###..', '.#.#..', '.#.#..', '......']);
  expect(hand.layer.cells.get(1, 3)).toBe(hand.layer.cells.get(3, 3));
  expect(survey(hand).seams).toBe(0);
});

test('erasing terrain that has no fading tiles clears the cells at the brush, and no others', async () => {
  const hand = await blankHand();
  hand.terrain('grass').press('F').click([0, 0]);
  hand.terrain('grass', true).press('B').click({ x: 4, y: 4 });
  expect(hand.layer.cells.count).toBe(140);
  hand.press('R').drag([
    [8, 8],
    [10, 9],
  ]);
  expect(hand.layer.cells.count).toBe(134);
});

function cornerSet(corners: number[][]): WangSet {
  const color = { name: '', class: '', color: '#000000', tile: -1, probability: 1, properties: [] };
  const tiles = corners.map((four, tileId) => ({
    tileId,
    wangId: four.flatMap((one) => [0, one]),
  }));
  return { name: '', class: '', tile: -1, properties: [], colors: [color, color, color], tiles };
}

test('colours that no tile joins get the one between them', () => {
  const pairs = (a: number, b: number) =>
    [...Array(16).keys()].map((bits) => [0, 1, 2, 3].map((i) => ((bits >> i) & 1 ? b : a)));
  const options = { firstGid: 1, probabilityOf: () => 1, diagonal: false };
  const terrain = new Terrain(cornerSet([...pairs(1, 2), ...pairs(2, 3)]), options);
  const placed = solveTerrain(terrain, { gidAt: () => 1, rollAt: () => 0 }, [{ x: 0, y: 0 }], 3);
  const corners = (x: number, y: number) =>
    terrain.colorsOf(placed.find((tile) => tile.x === x && tile.y === y)?.gid)?.filter(Boolean);
  expect(placed).toHaveLength(16);
  expect(corners(0, 0)).toEqual([2, 2, 2, 3]);
  expect(corners(1, 1)).toEqual([1, 1, 1, 2]);
});

test('a tileset that allows flips gets them where it lacks a tile', () => {
  const set = cornerSet([
    [1, 1, 1, 1],
    [2, 1, 1, 1],
    [1, 2, 1, 1],
  ]);
  const options = {
    firstGid: 1,
    probabilityOf: () => 1,
    diagonal: false,
    allowed: { hflip: true },
  };
  const placed = solveTerrain(
    new Terrain(set, options),
    { gidAt: () => 1, rollAt: () => 0 },
    [{ x: 0, y: 0 }],
    2,
  );
  expect(placed).toHaveLength(4);
  for (const { x, gid } of placed) expect(gidFlags(gid)).toBe(x === 0 ? FLIP_X : 0);
});

describe('a set’s type says which labels count', () => {
  /** Tile n has the second colour on the corners, or the edges, that are the bits of n. */
  const labels = (parity: number, elsewhere: (tileId: number) => number) =>
    [...Array(16).keys()].map((tileId) => ({
      tileId,
      wangId: [...Array(8).keys()].map((slot) =>
        slot % 2 === parity ? 1 + ((tileId >> (slot >> 1)) & 1) : elsewhere(tileId),
      ),
    }));
  async function painted(type: WangSet['type'], tiles: WangSet['tiles']) {
    const hand = await blankHand({}, []);
    const plain = cornerSet([]);
    const colors = [plain.colors[0], { ...plain.colors[0], name: 'road' }];
    const size = { tileWidth: 16, tileHeight: 16, imageWidth: 64, imageHeight: 64 };
    const wangSets = [{ ...plain, type, colors, tiles }];
    const data = createTilesetData({ name: 'roads', image: 'roads.png', ...size, wangSets });
    hand.scene.edit('Add', (tx) => addTileset(tx, data));
    hand.stamp([1]).press('F').click([0, 0]).terrain('road').press('B');
    hand.drag([
      { x: 1.2, y: 1.3 },
      { x: 3.2, y: 1.3 },
    ]);
    return hand.picture(5, 3, (gid) => (gid - 1).toString(16));
  }
  const stale = (tileId: number) => [2, 0, 1, 9][tileId % 4];

  test('corners', async () => {
    expect(await painted('corner', labels(1, stale))).toEqual(['26640', '19980', '00000']);
  });

  test('edges', async () => {
    expect(await painted('edge', labels(0, stale))).toEqual(['00000', '02a80', '00000']);
  });

  test('both, where a colour that lies only on edges is painted on edges', async () => {
    const tiles = labels(0, () => 1);
    expect(await painted('mixed', tiles)).toEqual(['00000', '02a80', '00000']);
  });
});

const tiledExamples = testData('tiled-maps/tiled');

test
  .skipIf(!tiledExamples)
  .each(['isometric_grass_and_water.tmx', 'isometric_staggered_grass_and_water.tmx'])(
  'the terrain of %s, which Tiled painted, is read as Tiled meant it, and a stroke adds no seam',
  async (name) => {
    const wanted = readdirSync(tiledExamples!).filter((file) => file.includes('grass_and_water'));
    const files = Object.fromEntries(
      wanted.map((file) => [file, readFileSync(join(tiledExamples!, file))]),
    );
    const hand = (await handOn(name, new MemoryProject(files))).terrain('Water');
    // Both maps come with a few seams. With its slots misread, every shore would be one.
    const { seams } = survey(hand);
    expect(seams).toBeLessThan(hand.layer.cells.count / 15);
    hand.drag([
      [2, 2],
      [20, 9],
      [4, 20],
    ]);
    expect(hand.steps).toEqual(['Paint terrain']);
    expect(survey(hand).seams).toBeLessThanOrEqual(seams);
  },
);
