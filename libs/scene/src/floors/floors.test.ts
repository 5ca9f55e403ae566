import { gridsOf } from '@isorama/sim-core/level';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  compileLevel,
  copyObjects,
  duplicateLayer,
  explainTile,
  findWalls,
  floorsInPlay,
  layerRef,
  makeLocal,
  pasteObjects,
  placementsOf,
  resizeMap,
  selectionToScene,
  setProperty,
} from '../index';
import { layer, node, objects, open, picture, properties, tmx } from '../scene.testkit';
import { ground, mapOf, sceneOf, storey, YARD } from './floors.testkit';

const LOFT = ground('......', '.1121.', '.1.11.');
const HOUSE = [
  YARD,
  objects(node(1, 'Stairs', [0.2, 1.9], { to: 2 }), node(3, 'Label', [3.5, 1.5])),
  storey(
    1,
    LOFT + objects(node(2, 'Stairs', [1.5, 1.5]), node(4, 'Unit', [4.5, 2.5])),
    'visible="0"',
  ),
];
const picturesOf = (level) =>
  gridsOf(level).map(({ floor, grid }) => [floor, grid.x, grid.y, ...picture(grid)]);
/** All that plays, without the keys, which edits change. */
const playOf = (scene) => {
  const { units, labels, stairs, ...level } = compileLevel(scene);
  const nodes = [...units, ...labels, ...(stairs ?? [])].map(({ key, ...rest }) => rest);
  return { floors: picturesOf(level), nodes };
};

describe('the floors of a map', () => {
  const group = (name, values, inner = '') =>
    `<group name="${name}" class="Level" offsety="-10">${properties(values)}${inner}</group>`;
  const under = (floors, ...layers) =>
    sceneOf(layers, { 'isorama.json': JSON.stringify({ floors }) });
  const listOf = ({ floors }) =>
    floors.all.map(({ number, name, offset }) => [number, name, offset.y]);

  test('are its groups with a number, which may nest', async () => {
    const scene = await sceneOf([
      group('Wood', { floor: 'oak' }, group('Flag', { floor: true })),
      storey(1, group('Tower', { Floor: '3' }, objects(node(1, 'Label', [0, 0])))),
    ]);
    expect(listOf(scene)).toEqual([
      [0, 'Ground', 0],
      [1, 'Storey 1', -48],
      [3, 'Tower', -58],
    ]);
    expect([scene.floors.ofObject(1), scene.floors.faults]).toEqual([3, []]);
  });

  test('follow a project’s rule, by a property or by order', async () => {
    const layers = [group('A', { n: -1 }), group('B', {}), group('C', { n: 2 })];
    const numbers = async (rule) =>
      (await under(rule, ...layers)).floors.all.map(({ number, name }) => `${name}${number}`);
    expect(await numbers({ class: 'level', property: 'n' })).toEqual(['A-1', 'B0', 'C2']);
    expect(await numbers({ class: 'Level' })).toEqual(['A0', 'B1', 'C2']);
    const misspelt = await under({ class: 'Level', propety: 'n' });
    expect(() => compileLevel(misspelt)).toThrow(/isorama.json: floors has "propety".*"property"/);
  });

  test('follow edits and undo, and are kept through those of cells', async () => {
    const scene = await sceneOf(HOUSE);
    const { floors } = scene;
    scene.edit('Paint', (tx) => tx.setCell(scene.map.layers[0].id, 0, 0, 2));
    expect(scene.floors).toBe(floors);
    const [{ id }] = floors.all[1].groups;
    scene.edit('Raise', (tx) => setProperty(tx, layerRef(id), 'floor', 2));
    expect(scene.floors.ofObject(4)).toBe(2);
    scene.history.undo();
    expect(scene.floors.ofObject(4)).toBe(1);
  });

  test.each([64, -33, 1.5])('cannot have the number %s', async (floor) => {
    const scene = await sceneOf([YARD, storey(floor, '')]);
    expect(() => compileLevel(scene)).toThrow(
      `map.tmx: Layer "Storey ${floor}": floor must be a whole number from -32 to 63, not ${floor}`,
    );
  });
});

describe('a level with floors', () => {
  test('has a small grid for each, hidden or not, with its nodes and stairs', async () => {
    const level = compileLevel(await sceneOf(HOUSE));
    expect(picturesOf(level)).toEqual([
      [0, 0, 0, '......', '......', '......'],
      [1, 1, 1, '..#.', '. ..'],
    ]);
    expect(level.labels).toEqual([{ key: '3', name: '', x: 3.5, y: 1.5 }]);
    expect(level.units).toMatchObject([{ x: 4.5, y: 2.5, floor: 1 }]);
    expect(level.stairs).toEqual([
      { key: '1', name: '', from: { x: 0.5, y: 1.5 }, to: { x: 1.5, y: 1.5, floor: 1 }, cost: 1 },
    ]);
  });

  test('has gaps in every floor but the lowest', async () => {
    const holed = ground('1.1...');
    const level = compileLevel(await sceneOf([storey(-1, holed), holed]));
    expect(picturesOf(level)).toEqual([
      [-1, 0, 0, '.#.'],
      [0, 0, 0, '. .   ', '      ', '      '],
    ]);
  });

  test('reads shapes as if their floor had no offset, and a thin wall on an edge takes the gap', async () => {
    const walls = `<objectgroup name="Collision">
      <object id="1" x="64" y="32" width="32" height="32"/>
      <object id="2" x="128" y="32"><polyline points="0,0 0,32"/></object></objectgroup>`;
    const level = compileLevel(
      await sceneOf([YARD, storey(2, ground('......', '.111..') + walls)]),
    );
    expect(picturesOf(level)[1]).toEqual([2, 1, 1, '.#.#']);
  });

  test('gives every kind of node its floor', async () => {
    const line = (id, type) =>
      `<object id="${id}" type="${type}" x="48" y="48"><polyline points="0,0 32,0"/></object>`;
    const box = (id, type) =>
      `<object id="${id}" type="${type}" x="32" y="32" width="32" height="32"/>`;
    const nodes = objects(line(1, 'Route'), box(2, 'Door'), box(3, 'Zone'), box(4, 'Altar'));
    const project = { game: 'game.ts', classes: { Furniture: 'Pickup' } };
    const scene = await sceneOf([YARD, storey(1, LOFT + nodes + layer('Loot', ['.5']))], {
      'isorama.json': JSON.stringify(project),
    });
    const up = { floor: 1 };
    expect(compileLevel(scene)).toMatchObject({
      routes: [{ ...up, points: [up, up] }],
      doors: [{ ...up, cells: [{ x: 1, y: 1, ...up }] }],
      zones: [up],
      pickups: [{ x: 1.5, y: 0.5, ...up }],
      objects: expect.arrayContaining([expect.objectContaining({ class: 'Altar', ...up })]),
    });
  });

  test('has one flight for two ends, with the kind or cost of either, and they never block', async () => {
    const flights = async (below, above) => {
      const solid = `<objectgroup name="Collision"><object id="1" type="Stairs" x="0" y="0" width="32" height="32">${properties(below)}</object></objectgroup>`;
      const level = compileLevel(
        await sceneOf([
          YARD,
          solid,
          storey(1, LOFT + objects(node(2, 'Stairs', [1.5, 1.5], above))),
        ]),
      );
      expect(level.grid.cells[0]).toBe(0);
      return level.stairs?.map(({ cost, isLadder }) => [cost, isLadder]);
    };
    expect(await flights({ to: 2 }, { to: 1, kind: 'ladder' })).toEqual([[3, true]]);
    expect(await flights({ cost: 2 }, { to: 1, kind: 'ramp' })).toEqual([[2, undefined]]);
    expect(await flights({ to: 1 }, { kind: 'spiral' })).toBeUndefined();
    await expect(flights({ to: 2, cost: 0 }, {})).rejects.toThrow(
      /map.tmx: Stairs 1: cost must be/,
    );
  });

  test('is refused past its limits', async () => {
    const many = Array.from({ length: 1001 }, (_, i) => node(i + 2, 'Stairs', [0, 0], { to: 1 }));
    const crowded = await sceneOf([objects(node(1, 'Stairs', [1, 1]), ...many)]);
    expect(() => compileLevel(crowded)).toThrow(/Stairs 1002: a level has at most 1000 flights/);
    const long = await sceneOf([
      objects(node(1, 'Stairs', [0, 0], { to: 2 }), node(2, 'Stairs', [257, 0])),
    ]);
    expect(() => compileLevel(long)).toThrow(/Stairs 1: its ends .* at most 256 tiles apart/);
    const corners = objects(node(0, 'Label', [0, 0]), node(0, 'Label', [4000, 4000]));
    const floors = [1, 2].map((floor) => storey(floor, corners)).join('');
    const wide = await open({ 'map.tmx': tmx(floors, { width: 4000, height: 4000 }) });
    expect(() => compileLevel(wide)).toThrow(/its 3 floors span 48000000 cells/);
  });

  test('says why a cell of a floor is as it is', async () => {
    const walls = findWalls(await sceneOf(HOUSE), { explains: true });
    const story = (x, y, floor) => explainTile(walls, { x, y, floor });
    expect(story(3, 1, 0)).toEqual({ nav: 'open', reason: 'Nothing blocks it.' });
    expect(story(3, 1, 1)).toMatchObject({ nav: 'solid', reason: expect.stringMatching(/Tile 1/) });
    expect([story(2, 2, 1).nav, story(0, 0, 1).nav, story(0, 0, 5).nav]).toEqual([
      'gap',
      'gap',
      'gap',
    ]);
  });

  test('has on each floor the cells that its layers alone would give, whatever the offsets', async () => {
    const row = fc.string({ unit: fc.constantFrom(...'..111234'), minLength: 6, maxLength: 6 });
    const rows = fc.array(row, { minLength: 3, maxLength: 3 });
    const floors = fc.array(fc.tuple(rows, rows), { minLength: 1, maxLength: 3 });
    const alone = { 'isorama.json': '{ "nav": [{ "empty": true, "is": "solid" }] }' };
    await fc.assert(
      fc.asyncProperty(floors, async (all) => {
        const bodies = all.map(([a, b]) => ground(...a) + layer('More', b));
        const stacked = await sceneOf([YARD, ...bodies.map((body, i) => storey(i + 1, body))]);
        const walls = findWalls(stacked, { explains: true });
        for (const [i, body] of bodies.entries()) {
          const expected = picture(compileLevel(await sceneOf([body], alone)).grid).join('');
          const found = [...expected].map((_, at) => {
            const { nav } = explainTile(walls, { x: at % 6, y: Math.floor(at / 6), floor: i + 1 });
            return { open: '.', slow: '~' }[nav] ?? '#';
          });
          expect(found.join('')).toBe(expected);
        }
      }),
      { seed: 26, numRuns: 40 },
    );
  });
});

describe('an instance with floors', () => {
  const instance = objects(node(9, 'Instance', [0.5, 0.5], { scene: 'house.tmx' }));
  const town = (floor) =>
    sceneOf([YARD, storey(floor, instance)], { 'house.tmx': mapOf(...HOUSE) });

  test('adds them to the floor that it is on', async () => {
    const scene = await town(2);
    const level = compileLevel(scene);
    expect(level.floors.map(({ floor }) => floor)).toEqual([2, 3]);
    expect(level.stairs).toMatchObject([{ key: '9/1', from: { floor: 2 }, to: { floor: 3 } }]);
    expect(level.units).toMatchObject([{ key: '9/4', floor: 3 }]);
    expect(floorsInPlay(placementsOf(scene)).map(({ offset }) => offset.y)).toEqual([0, -96, -144]);
    const high = await town(63);
    expect(() => compileLevel(high)).toThrow(/Instance 9: .* would be floor 64/);
  });

  test.each([0, 2])('plays the same once it is made local on floor %s', async (floor) => {
    const scene = await town(floor);
    const before = playOf(scene);
    scene.edit('Make local', (tx) => makeLocal(tx, 9));
    expect(playOf(scene)).toEqual(before);
    expect(scene.floors.get(floor + 1)?.offset.y).toBe(-48 * (floor + 1));
  });

  test.each([
    [[4], 1],
    [[1, 2, 4], 2],
  ])('is made of the objects %j, and plays the same', async (ids, floors) => {
    const scene = await sceneOf(HOUSE);
    const before = playOf(scene);
    const made = await selectionToScene(scene, { objects: ids }, 'part.tmx');
    expect(playOf(scene)).toEqual(before);
    expect(made.scene.floors.all).toHaveLength(floors);
  });
});

test('stairs keep their ends through pasting, duplicating and resizing', async () => {
  const scene = await sceneOf(HOUSE);
  const ends = () =>
    compileLevel(scene).stairs.map(({ from, to }) => `${from.x} ${to.x} ${to.floor ?? 0}`);
  scene.edit('Resize', (tx) => resizeMap(tx, { width: 8, height: 3 }, { x: 2, y: 0 }));
  expect(ends()).toEqual(['2.5 3.5 1']);
  const lower = scene.layerOf(1).id;
  scene.edit('Duplicate', (tx) => duplicateLayer(tx, lower));
  expect(ends()).toEqual(['2.5 3.5 1', '2.5 3.5 1']);
  scene.history.undo();
  scene.edit('Paste', (tx) => pasteObjects(tx, lower, copyObjects(scene, [1, 2]), { x: 1, y: 0 }));
  expect(ends()).toEqual(['2.5 3.5 1', '3.5 4.5 1']);
});
