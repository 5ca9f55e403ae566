import type { Frame } from '@isorama/packs/frame';
import { describe, expect, test } from 'vitest';
import { Composition } from '../composition';
import {
  above,
  colorAt,
  COLORS,
  differences,
  floor,
  images,
  node,
  objectLayer,
  pictureOf,
  showLayers,
} from '../pictures/blocks.testkit';
import type { Bitmap } from '../sprites/bitmap';
import { channelsOf } from '../sprites/color';
import { SpriteList } from '../sprites/sprite-list';
import { viewOf } from '../sprites/views';
import { frameWith, type TestUnit } from './frames.testkit';
import { Terrain } from './terrain';

const AROUND = { x: -160, y: -160, width: 320, height: 260 };
const ORIGIN = { x: 0, y: 0 };

function showing(frame: Frame, fraction = 1): Composition {
  return Object.assign(new Composition(images), { frame, fraction });
}
const pictureOfUnit = (unit: Partial<TestUnit>, parts?: Partial<Frame>) =>
  pictureOf(showing(frameWith([{ ...ORIGIN, ...unit }], parts)), AROUND);
const count = ({ pixels }: Bitmap, wanted: (channels: number[]) => boolean) =>
  pixels.filter((pixel) => wanted(channelsOf(pixel))).length;
const heightOf = (picture: Bitmap) => -AROUND.y - picture.firstOpaqueRow();

describe('a unit', () => {
  test('is drawn between its last two places', async () => {
    const between = showing(frameWith([{ x: 0.5, y: 0, lastX: -1.5 }], { tick: 1 }), 0.75);
    const there = showing(frameWith([ORIGIN], { tick: 1 }), 0.75);
    expect(differences(await pictureOf(between, AROUND), await pictureOf(there, AROUND))).toBe(0);
  });

  test('has another picture for each facing and pose', async () => {
    const units = [
      ...[0, 1, 2, 3, 4, 5, 6, 7].map((facing) => ({ facing })),
      ...(['walk', 'attack', 'sit', 'fall'] as const).map((pose) => ({ pose })),
    ];
    const pictures = await Promise.all(units.map((unit) => pictureOfUnit(unit, { tick: 9 })));
    expect(new Set(pictures.map(({ pixels }) => pixels.join())).size).toBe(units.length);
  });

  test('wears its team’s colour, or its rarity’s', async () => {
    const share = async (unit: Partial<TestUnit>, wanted: (channels: number[]) => boolean) =>
      count(await pictureOfUnit({ look: 'monster', ...unit }), wanted);
    const red = ([r, g, b]: number[]) => r > 2 * g && r > 2 * b;
    const yellow = ([r, g, b]: number[]) => r > 2 * b && g > 2 * b;
    expect(await share({ team: 1 }, red)).toBeGreaterThan(500);
    expect(await share({ team: 0 }, red)).toBeLessThan(50);
    expect(await share({ team: 1, rarity: 2 }, yellow)).toBeGreaterThan(500);
  });

  test('has bars as long as its health and mana, once hurt', async () => {
    const green = ([r, g, b]: number[]) => r === 96 && g === 210 && b === 110;
    const blue = ([r, g, b]: number[]) => r === 84 && g === 150 && b === 255;
    expect(count(await pictureOfUnit({}), green)).toBe(0);
    const hurt = await pictureOfUnit({ health: 0.75, mana: 0.25 });
    expect([count(hurt, green), count(hurt, blue)]).toEqual([36 * 3, 12 * 3]);
    expect(count(await pictureOfUnit({}, { player: 1 }), green)).toBe(0);
    expect(count(await pictureOfUnit({ mana: 1 }, { player: 1 }), green)).toBe(48 * 3);
  });

  test('rises as it jumps', async () => {
    const frame = frameWith([ORIGIN]);
    frame.units.lift = Float32Array.of(1);
    const [up, down] = [await pictureOf(showing(frame), AROUND), await pictureOfUnit({})];
    expect(heightOf(up) - heightOf(down)).toBe(45);
  });

  test('keeps its size however small the cells of the terrain are', async () => {
    const [usual, fine] = await Promise.all(
      [100, 250 / 23].map((tileUnits) => pictureOfUnit({}, { tileUnits })),
    );
    expect(differences(usual, fine)).toBe(0);
  });

  test.each([
    ['isometric', 32, 16],
    ['isometric', 256, 128],
    ['orthogonal', 16, 16],
  ])(
    'is a little taller than a cell of a %s map of %i×%i',
    async (orientation, tilewidth, tileheight) => {
      const composition = await showLayers([], { orientation, tilewidth, tileheight });
      composition.frame = frameWith([ORIGIN]);
      const { x } = above(composition, ORIGIN);
      const picture = await pictureOf(composition, { ...AROUND, x: x - 100, y: -320, height: 320 });
      const cells = (320 - picture.firstOpaqueRow()) / tileheight;
      expect(cells).toBeGreaterThan(1);
      expect(cells).toBeLessThan(1.8);
    },
  );

  test('off screen costs no sprite, and from far out is one dot', async () => {
    const units = Array.from({ length: 1000 }, (_, i) => ({ x: i * 20, y: 0 }));
    const composition = showing(frameWith(units));
    expect(heightOf(await pictureOf(composition, AROUND))).toBeGreaterThan(60);
    const list = new SpriteList();
    composition.compose(list, { view: viewOf(AROUND, 1) });
    expect(list.count).toBe(2);
    composition.compose(list, { view: viewOf({ x: 0, y: 0, width: 2e6, height: 1e6 }, 0.001) });
    expect(list.count).toBe(1000);
    expect(composition.pick({ x: 0, y: -2000 }, { view: viewOf(AROUND, 0.001) })).toContainEqual({
      kind: 'unit',
      id: 1,
    });
  });
});

test('a match replaces the scene’s own figures', async () => {
  const at = { x: 3.5, y: 3.5 };
  const composition = await showLayers([floor(), objectLayer([node(1, 'Unit', at)])]);
  expect(await colorAt(composition, above(composition, at, 22))).not.toBe(COLORS.grass);
  composition.frame = frameWith([]);
  expect(await colorAt(composition, above(composition, at, 22))).toBe(COLORS.grass);
});

test('pickups and buildings are picked by their ids', async () => {
  const building = {
    id: 8,
    kind: 'depot',
    team: null,
    health: 1,
    capture: 0,
    captor: null,
  } as const;
  const composition = showing(
    frameWith([], {
      pickups: [{ id: 4, kind: 'health', x: 3, y: 0 }],
      buildings: [{ ...building, ...ORIGIN }],
    }),
  );
  await pictureOf(composition, AROUND);
  const pick = (x: number) =>
    composition.pick(above(composition, { x, y: 0 }, 8), { view: viewOf(AROUND, 1) });
  expect([pick(3), pick(0)]).toEqual([[{ kind: 'pickup', id: 4 }], [{ kind: 'building', id: 8 }]]);
});

test('effects, trails and debug shapes cover the ground that they name', async () => {
  const covers = async (composition: Composition, x: number, y: number, rise = 0) =>
    (await colorAt(composition, above(composition, { x, y }, rise))) !== 0;
  const cast = { ...ORIGIN, team: 0, age: 0.2, radius: 2 };
  const circle = showing(frameWith([], { effects: [{ ...cast, shape: 'circle' }] }));
  expect([await covers(circle, -1.9, 0), await covers(circle, -2.1, 0)]).toEqual([true, false]);

  const cone = showing(
    frameWith([], { effects: [{ ...cast, shape: 'cone', degrees: 120, toward: { x: 0, y: 9 } }] }),
  );
  expect([await covers(cone, 1.4, 1), await covers(cone, 1.7, 0.7)]).toEqual([true, false]);

  const shot = { id: 1, team: 0, x: 1, y: 0, from: ORIGIN, step: { x: 0.2, y: 0 } };
  const trail = showing(frameWith([], { projectiles: [shot] }));
  expect([await covers(trail, 0.5, 0, 44), await covers(trail, -0.3, 0, 44)]).toEqual([
    true,
    false,
  ]);

  const band = showing(frameWith([]));
  band.shapes = [{ shape: 'band', at: ORIGIN, inner: 1, outer: 2, color: '#ff0000' }];
  expect([await covers(band, 0, 1.5), await covers(band, 0, 0.5)]).toEqual([true, false]);
});

describe.each([250 / 23, 50, 100])('terrain with cells of %f units', (tileUnits) => {
  // A rock two of a figure's strides wide, in the middle of open ground.
  const cellsIn = (units: number) => Math.round(units / tileUnits);
  const [reach, side] = [cellsIn(100), cellsIn(2000)];
  const inRock = (at: number) => Math.abs(at + 0.5 - side / 2) < reach;
  const cells = new Uint8Array(side * side).map((_, i) =>
    inRock(i % side) && inRock(Math.floor(i / side)) ? 2 : 0,
  );
  const grid = { x: -side / 2, y: -side / 2, width: side, height: side, cells };
  const onTerrain = () =>
    Object.assign(new Composition(images), { terrain: new Terrain(grid, tileUnits) });
  const isGreen = (color: number) => channelsOf(color)[1] > channelsOf(color)[2] * 1.5;

  test('has no holes, and rock that hides feet behind it', async () => {
    const composition = onTerrain();
    const bare = await pictureOf(composition, AROUND, 0.7);
    expect(count(bare, ([, , , alpha]) => alpha < 240)).toBe(0);
    const hidden = async (at: { x: number; y: number }) => {
      const feet = above(composition, at, 6);
      const area = { x: feet.x - 10, y: feet.y, width: 20, height: 3 };
      composition.frame = undefined;
      const without = await pictureOf(composition, area);
      composition.frame = frameWith([at], { tileUnits });
      return differences(without, await pictureOf(composition, area)) === 0;
    };
    const off = reach + 5 / tileUnits;
    expect(await hidden({ x: -off, y: -reach / 4 })).toBe(true);
    expect(await hidden({ x: off, y: reach / 4 })).toBe(false);
  });

  test('shows a new grid', async () => {
    const composition = onTerrain();
    const middle = { x: 4, y: -20, width: 24, height: 24 };
    const greens = async () => (await pictureOf(composition, middle)).pixels.filter(isGreen).length;
    const before = await greens();
    composition.terrain.setGrid({ ...grid, cells: new Uint8Array(cells.length) });
    expect(await greens()).toBeGreaterThan(before + 200);
  });
});

test('only ground that has not been seen is dimmed', async () => {
  const composition = await showLayers([floor()]);
  composition.explored.set({
    x: 0,
    y: 0,
    squareTiles: 2,
    width: 2,
    height: 1,
    seen: Uint8Array.of(1, 0),
  });
  const green = async (x: number, y: number) =>
    channelsOf(await colorAt(composition, above(composition, { x, y })))[1];
  expect(await green(1, 1)).toBeGreaterThan(155);
  expect(await green(3, 1)).toBeLessThan(110);
  expect(await green(7.5, 7.5)).toBeLessThan(110);
});
