import type { Point } from '@isorama/scene';
import { describe, expect, test } from 'vitest';
import type { Composition } from '../composition';
import { frameWith } from '../match/frames.testkit';
import {
  above,
  colorAt,
  COLORS,
  floor,
  GIDS,
  mapText,
  node,
  objectLayer,
  openMap,
  pictureOf,
  propertyList,
  show,
  showLayers,
  tileLayer,
  tileObject,
  wallAt,
  Y_SORT,
} from '../pictures/blocks.testkit';
import { viewOf } from '../sprites/views';
import { depthOrderOf } from '../stage/depth-order';

const WALL = { x: 3, y: 3 };
const BEHIND = { x: 2.8, y: 2.8 };
const BEFORE = { x: 4.2, y: 4.2 };

/** Whether a unit's chest is the first thing at its place on the screen. */
async function isSeen(composition: Composition, at: Point, rise = 22): Promise<boolean> {
  composition.frame = frameWith([at]);
  await pictureOf(composition);
  const hits = composition.pick(above(composition, at, rise), {
    view: viewOf(composition.bounds(), 1),
  });
  expect(hits).toContainEqual({ kind: 'unit', id: 1 });
  return hits[0].kind === 'unit';
}

const group = (layer: object) => ({ type: 'group', ...Y_SORT, layers: [{ id: 50, ...layer }] });

test.each([
  ['a ySort layer', [floor(), wallAt(WALL, Y_SORT)]],
  ['a layer in a ySort group', [floor(), group(wallAt(WALL))]],
  ['the second of two ySort layers', [floor(), tileLayer(() => 0, Y_SORT), wallAt(WALL, Y_SORT)]],
  ['an inferred sort', [floor(), wallAt(WALL)]],
  [
    'an inferred sort under a flat layer',
    [floor(), wallAt(WALL), tileLayer((x) => (x > 3 ? GIDS.sand : 0))],
  ],
  ['a map of one layer', [tileLayer((x, y) => (x === 3 && y === 3 ? GIDS.wall : GIDS.grass))]],
  ['a tile object', [floor(), objectLayer([tileObject(1, GIDS.wall, WALL)])]],
])('a wall hides only a unit behind it: %s', async (_, layers) => {
  const composition = await showLayers(layers);
  expect(await isSeen(composition, BEHIND)).toBe(false);
  expect(await isSeen(composition, BEFORE)).toBe(true);
  expect(await isSeen(composition, { x: 6.01, y: 1.01 })).toBe(true);
});

test('an orthogonal map sorts by rows', async () => {
  const composition = await showLayers([floor(), wallAt(WALL)], { orientation: 'orthogonal' });
  expect(await isSeen(composition, { x: 3.5, y: 2.9 }, 40)).toBe(false);
  expect(await isSeen(composition, { x: 3.5, y: 4.1 }, 40)).toBe(true);
});

test('a ground made of blocks hides nobody', async () => {
  expect(await isSeen(await showLayers([tileLayer(() => GIDS.wall)]), BEHIND)).toBe(true);
});

test('a layer over the ySort layers covers units, and one under them does not', async () => {
  const empty = tileLayer(() => 0, Y_SORT);
  expect(await isSeen(await showLayers([empty, wallAt(WALL)]), BEFORE)).toBe(false);
  expect(await isSeen(await showLayers([wallAt(WALL), empty]), BEHIND)).toBe(true);
});

test('Z-bias moves an object or a layer through the sort', async () => {
  const biased = (zBias: number) => ({ properties: propertyList({ zBias, ySort: true }) });
  const object = objectLayer([tileObject(1, GIDS.wall, WALL, biased(2))], Y_SORT);
  expect(await isSeen(await showLayers([object]), BEFORE)).toBe(false);
  expect(await isSeen(await showLayers([wallAt(WALL, biased(-2))]), BEHIND)).toBe(true);
});

test('with nothing to sort, layers keep Tiled’s order', async () => {
  const behind = tileLayer((x, y) => (x === 2 && y === 2 ? GIDS.front : 0));
  const composition = await showLayers([floor(), wallAt(WALL), behind]);
  expect(await colorAt(composition, above(composition, { x: 2.5, y: 2.5 }))).toBe(COLORS.front);
});

test('ties go to the later layer, then the later object', async () => {
  const objects = [tileObject(7, GIDS.wall, WALL), tileObject(5, GIDS.wall, WALL)];
  const composition = await showLayers([wallAt(WALL, Y_SORT), objectLayer(objects, Y_SORT)]);
  await pictureOf(composition);
  const order = depthOrderOf(composition, { view: viewOf(composition.bounds(), 1) });
  expect(order.map(({ hit, depth }) => ['id' in hit ? hit.id : hit.kind, depth])).toEqual([
    ['tile', 7],
    [7, 7],
    [5, 7],
  ]);
});

describe('an instance', () => {
  const seat = tileObject(1, GIDS.back, { x: 0, y: 2 });
  const wall = tileLayer((x, y) => (x === 1 && y === 1 ? GIDS.wall : 0), Y_SORT, 3);
  const room = mapText([tileLayer(() => GIDS.sand, {}, 3), wall, objectLayer([seat], Y_SORT)]);
  const place = async (overrides = {}) => {
    const instance = node(
      9,
      'Instance',
      { x: 2, y: 2 },
      propertyList({ scene: 'room.tmj', ...overrides }),
    );
    return show(await openMap(mapText([floor(), objectLayer([instance])]), { 'room.tmj': room }));
  };

  test('is drawn in place, and sorted with what is around it', async () => {
    const composition = await place();
    expect(await colorAt(composition, above(composition, { x: 4.5, y: 4.5 }))).toBe(COLORS.sand);
    expect(await colorAt(composition, above(composition, { x: 5.5, y: 5.5 }))).toBe(COLORS.grass);
    expect(await isSeen(composition, BEHIND)).toBe(false);
    expect(await isSeen(composition, BEFORE)).toBe(true);
    const point = above(composition, { x: 4.5, y: 2.5 });
    expect(composition.pick(point, { view: viewOf(composition.bounds(), 1) })[0]).toEqual({
      kind: 'object',
      id: 9,
    });
  });

  test('shows its overrides, and follows edits to its source', async () => {
    const at = (composition: Composition) =>
      colorAt(composition, above(composition, { x: 2.5, y: 4.5 }));
    expect(await at(await place())).toBe(COLORS.front);
    const composition = await place({ '1.@visible': false });
    expect(await at(composition)).toBe(COLORS.sand);
    const source = await composition.scene!.project.openScene('room.tmj');
    source.edit('Erase', (tx) => tx.setCell(1, 0, 2, 0));
    await source.project.settled();
    expect(await at(composition)).toBe(COLORS.grass);
  });
});

test('how far a tile rises goes by its pixels, not by its size', async () => {
  const composition = await showLayers([floor()]);
  await pictureOf(composition);
  const rises = [GIDS.grass, GIDS.front, GIDS.wall].map((gid) => composition.riseOf(gid));
  expect(rises).toEqual([0, 0.125, 2]);
});
