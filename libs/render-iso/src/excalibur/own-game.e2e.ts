import { join } from 'node:path';
import { COMPARES_PIXELS, EXCALIBURS, pixelsOf, repoRoot } from '@isorama/harness';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  COLORS,
  floor,
  GIDS,
  mapText,
  node,
  objectLayer,
  openMap,
  propertyList,
  storey,
  tileLayer,
  tileObject,
  TILESET,
  wallAt,
  Y_SORT,
} from '../pictures/blocks.testkit';
import { pagesUnderTest } from '../pictures/pages.testkit';
import { rgba } from '../sprites/color';

// Runs the examples of docs/own-game.md against the built package.

const EXAMPLES = ['load-scene', 'plugin-tiled'];
const WALKER = rgba(255, 0, 255);
const walls = wallAt({ x: 5, y: 2 }, { properties: propertyList({ ySort: true, solid: true }) });
const objects = [
  // The project's files, found over HTTP, make this the Unit that the examples start on.
  node(1, 'Start', { x: 4.5, y: 4.5 }),
  // One says that it is furniture, and the other leaves that to its tile.
  tileObject(2, GIDS.back, { x: 2, y: 5 }, { type: 'Furniture' }),
  tileObject(3, GIDS.back, { x: 1, y: 1 }),
];
const layers = [floor(), tileLayer(() => 0, Y_SORT), walls, objectLayer(objects, Y_SORT)];
const scripts = EXAMPLES.map((name) => [name, join(repoRoot, `docs/examples/${name}.ts`)]);
const page = join(import.meta.dirname, 'page.testkit.ts');

// Each of these has grass, and a wall in cell 5,2.
const wall = wallAt({ x: 5, y: 2 }, Y_SORT);
const sand = () => tileLayer(() => GIDS.sand);
const usual = { name: 'inner', visible: true, opacity: 1, x: 0, y: 0 };
const group = (id, layers, more = {}) => ({
  ...{ type: 'group', ...more },
  layers: layers.map((layer, index) => ({ ...usual, id: id + index, ...layer })),
});
const chunked = (corners, gidAt, more = {}) => {
  const chunks = corners.map(([x, y]) => ({
    ...{ x, y, width: 16, height: 16 },
    data: Array.from({ length: 256 }, (_, i) => gidAt(x + (i % 16), y + (i >> 4))),
  }));
  const [startx, starty] = corners[0];
  return {
    type: 'tilelayer',
    chunks,
    startx,
    starty,
    width: 16 * corners.length,
    height: 16,
    ...more,
  };
};
const instance = (id, scene, at, overrides = {}) => ({
  ...node(id, 'Instance', at, propertyList({ scene, ...overrides })),
  point: false,
});
const route = {
  ...node(1, 'Lane', { x: 1, y: 1 }),
  point: false,
  polyline: [
    { x: 0, y: 0 },
    { x: 64, y: 0 },
  ],
};
const MAPS = {
  plain: mapText([floor(), wall]),
  offset: mapText([floor(), wall], { tilesets: [{ ...TILESET, tileoffset: { x: 0, y: 4 } }] }),
  group: mapText([
    group(20, [sand(), sand(), floor()]),
    group(30, [sand()], { visible: false }),
    wall,
  ]),
  infinite: mapText(
    [
      chunked(
        [
          [-16, 0],
          [0, 0],
        ],
        () => GIDS.grass,
      ),
      chunked([[0, 0]], (x, y) => (x === 5 && y === 2 ? GIDS.wall : 0), Y_SORT),
    ],
    { infinite: true, width: 8, height: 8 },
  ),
  instanced: mapText([
    sand(),
    objectLayer([instance(1, 'room.tmj', { x: 2, y: 0 }, { '2.@removed': true })], Y_SORT),
  ]),
  // A platform of 3×3 cells, which is lower than the actor is tall.
  floors: mapText([
    floor(),
    storey(
      1,
      48,
      [
        tileLayer((x, y) => (x >= 2 && x <= 4 && y >= 2 && y <= 4 ? GIDS.sand : 0)),
        objectLayer([node(2, 'Stairs', { x: 4.5, y: 3.5 })]),
      ],
      { visible: false },
    ),
    objectLayer([
      node(1, 'Stairs', { x: 5.5, y: 3.5 }, [{ name: 'to', type: 'object', value: 2 }]),
    ]),
  ]),
  room: mapText([
    floor(),
    wallAt({ x: 3, y: 2 }, Y_SORT),
    objectLayer([route, node(2, 'Lane', { x: 1, y: 1 })]),
  ]),
};
const asXml = async (name) => [`${name}.tmx`, (await openMap(MAPS[name])).serialize('map.tmx')];

const openExample = pagesUnderTest(
  { ...Object.fromEntries(scripts), page },
  {
    ...Object.fromEntries(Object.entries(MAPS).map(([name, text]) => [`${name}.tmj`, text])),
    ...Object.fromEntries(await Promise.all(['group', 'infinite'].map(asXml))),
    'arena.tmj': mapText(layers),
    'isorama.json': JSON.stringify({ classes: { Start: 'Unit' } }),
  },
);

/** The camera is on the walker's start, in the middle of cell 4,4. */
const screenOf = (cellX: number, cellY: number) => ({
  x: 200 + (cellX - cellY) * 32,
  y: 200 + (cellX + cellY - 8) * 16,
});

test.each(EXAMPLES.flatMap((name) => EXCALIBURS.map((excalibur) => [name, excalibur])))(
  '%s in Excalibur %s: an actor walks into seats and behind a wall',
  COMPARES_PIXELS,
  async (name, excalibur) => {
    const { page, errors } = await openExample(name, { width: 400, height: 400 }, excalibur);
    /** The colours at some heights over the middle of a cell. */
    const column = async ({ x, y }: { x: number; y: number }, ...rises: number[]) => {
      const { data, width } = await pixelsOf(page);
      return rises.map((rise) => data.readUInt32LE(((y - rise) * width + x) * 4));
    };
    await expect.poll(() => column(screenOf(4, 4), 10, -8)).toEqual([WALKER, COLORS.grass]);

    for (const seat of [screenOf(2, 5), screenOf(1, 1)]) {
      expect(await column(seat, 10, 60)).toEqual([COLORS.front, COLORS.back]);
      await page.mouse.click(seat.x, seat.y);
      await expect.poll(() => column(seat, 10, 60)).toEqual([COLORS.front, WALKER]);
    }

    const behind = screenOf(4, 1);
    await page.mouse.click(behind.x, behind.y);
    await expect.poll(() => column(behind, 20, 75)).toEqual([COLORS.wall, WALKER]);
    const before = screenOf(6, 3);
    await page.mouse.click(before.x, before.y);
    await expect.poll(() => column(before, 5, 75)).toEqual([WALKER, WALKER]);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    // None of the built-in art is drawn here.
    expect(fetched.filter((url) => /assets\/.*\.(png|tsj)/.test(url))).toEqual([]);
    expect(errors).toEqual([]);
    await page.context().close();
  },
);

declare const kit;

describe.each(EXCALIBURS)('in Excalibur %s', (excalibur) => {
  let page, errors;
  beforeAll(
    async () =>
      ({ page, errors } = await openExample('page', { width: 400, height: 400 }, excalibur)),
  );
  afterAll(() => page.context().close());
  const [BEHIND, BEFORE] = [
    { x: 4, y: 1 },
    { x: 6, y: 3 },
  ];
  const show = (way, file) =>
    page.evaluate((args) => kit.show(...args), [way, `scenes/${file}`, BEHIND]);
  /** At the actor's knees, at its head, and on the ground beside it. */
  async function colors() {
    const { data, width } = await pixelsOf(page);
    return [
      [200, 190],
      [200, 125],
      [250, 205],
    ].map(([x, y]) => data.readUInt32LE((y * width + x) * 4));
  }

  test.each(['group.tmj', 'group.tmx', 'infinite.tmj', 'infinite.tmx', 'instanced.tmj'])(
    'the bridge draws and sorts %s as it does a plain map',
    async (file) => {
      await show('bridgeTiled', file);
      expect(await colors()).toEqual([COLORS.wall, WALKER, COLORS.grass]);
      await page.evaluate((cell) => kit.moveTo(cell), BEFORE);
      expect([await colors(), errors]).toEqual([[WALKER, WALKER, COLORS.grass], []]);
    },
  );

  test.each(['bridgeTiled', 'loadScene'])(
    '%s draws the top of a wall whose cell is below the screen',
    async (way) => {
      await show(way, 'offset.tmj');
      await page.evaluate(() => {
        kit.engine.currentScene.camera.y -= 200;
        kit.step();
      });
      const { data, width } = await pixelsOf(page);
      expect(data.readUInt32LE((396 * width + 200) * 4)).toBe(COLORS.wall);
    },
  );

  test.each(['bridgeTiled', 'loadScene'])(
    '%s lists no removed node, and gives points in the world',
    async (way) => {
      await show(way, 'instanced.tmj');
      const nodes = await page.evaluate(() =>
        kit.map
          .nodes('lane')
          .map(({ points, tilePoints }) => [points.map(({ x, y }) => [x, y]), tilePoints]),
      );
      const left = way === 'loadScene' ? 256 : 0;
      expect(nodes).toEqual([
        [
          [
            [left + 64, 64],
            [left + 128, 96],
          ],
          [
            { x: 3, y: 1 },
            { x: 5, y: 1 },
          ],
        ],
      ]);
    },
  );

  test.each(['bridgeTiled', 'loadScene'])('%s sorts an actor with floors', async (way) => {
    await show(way, 'floors.tmj');
    const seen = async (cell) => {
      await page.evaluate((cell) => kit.moveTo(cell), cell);
      return (await colors()).slice(0, 2);
    };
    expect(await seen({ x: 2, y: 2 })).toEqual([COLORS.sand, WALKER]);
    expect(await seen({ x: 3, y: 3, floor: 1 })).toEqual([WALKER, WALKER]);
    expect(await seen({ x: 5, y: 5 })).toEqual([WALKER, WALKER]);
    const top = await page.evaluate(() => {
      const { tile, pos } = kit.map.nodes('Stairs').find(({ object }) => object.id === 2);
      const { floors } = kit.map;
      const ends = floors.landings.map((end) => [end.x, end.y, end.floor, floors.isOpen(end)]);
      return { tile, ends, rise: kit.map.tileToWorld({ ...tile, floor: 0 }).y - pos.y };
    });
    const ends = [
      [5, 3, 0, true],
      [4, 3, 1, true],
    ];
    expect([top, errors]).toEqual([{ tile: { x: 4.5, y: 3.5, floor: 1 }, ends, rise: 48 }, []]);
  });

  test('loadScene cuts away a floor that hides an actor, with the actors on it', async () => {
    await show('loadScene', 'floors.tmj');
    await page.evaluate(() => {
      const { actor, ex, map, moveTo } = kit;
      const pos = map.tileToWorld({ x: 4.5, y: 4.5, floor: 1 });
      kit.other = new ex.Actor({ pos, radius: 40, color: ex.Color.Red });
      kit.engine.add(kit.other);
      map.sort(kit.other, 1);
      map.reveal(actor);
      moveTo({ x: 2, y: 2 });
      kit.clock.run(15, 16);
    });
    expect((await colors())[0]).toBe(WALKER);
    expect(await page.evaluate(() => kit.other.graphics.opacity)).toBe(1);
    await page.evaluate(() => (kit.map.showFloors({ cutAway: false }), kit.clock.run(15, 16)));
    expect((await colors())[0]).toBe(COLORS.back);
  });

  test('loadScene draws the very frame of a camera’s jump, and sorts an actor that comes back', async () => {
    await show('loadScene', 'plain.tmj');
    await page.evaluate(() => {
      const { actor, engine, clock, ex } = kit;
      actor.kill();
      engine.currentScene.camera.pos = ex.vec(9000, 9000);
      kit.step();
      engine.currentScene.camera.pos = actor.pos.clone();
      clock.step(16);
    });
    expect(await colors()).toEqual([COLORS.wall, expect.anything(), COLORS.grass]);
    await page.evaluate(() => {
      kit.actor.z = 0;
      kit.engine.add(kit.actor);
      kit.step();
    });
    expect(await colors()).toEqual([COLORS.wall, WALKER, COLORS.grass]);
  });
});
