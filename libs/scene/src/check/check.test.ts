import { WEAPONS } from '@isorama/packs';
import { InputError } from '@isorama/sim-core/error';
import { expect, test } from 'vitest';
import { checkScene } from '../index';
import { KIT, layer, node, objects, open, properties, tmx, USE_KIT } from '../scene.testkit';

const HALL = layer('Floor', ['11111', '11111', '11111']);
const TWO_ROOMS = layer('Floor', ['11211', '11211', '11211']);
const PLAYER = node(1, 'Unit', [0.5, 0.5]);

async function problemsOf(body: string, files = {}, attributes = {}) {
  const scene = await open({
    'a.tmx': tmx(USE_KIT + body, { width: 5, ...attributes }),
    ...KIT,
    ...files,
  });
  const problems = await checkScene(scene, {
    checkConfig(preset) {
      if (preset) throw new InputError(`There is no preset "${preset}".`);
    },
  });
  // Most of these rooms are bare. What is said of walls has tests of its own.
  return problems.filter(({ code }) => code !== 'no-walls');
}

test('a problem names its file, its node and its place', async () => {
  expect(await problemsOf(TWO_ROOMS + objects(PLAYER, node(2, 'Pickup', [4.5, 1.5])))).toEqual([
    {
      severity: 'error',
      code: 'unreachable',
      message: 'Pickup 2 at 4,1 cannot be reached from where any unit starts.',
      file: 'a.tmx',
      node: '2',
      position: { x: 4.5, y: 1.5 },
    },
    expect.objectContaining({
      severity: 'warning',
      message: 'A room of 6 cells at 4,1, with Pickup 2 in it, is sealed off from the main floor.',
    }),
  ]);
});

test.each([0.5, 1, 1.5, 2, 3, 24])('a weapon pickup with the amount %d', async (amount) => {
  const pickup = node(2, 'Pickup', [1.5, 1.5], { kind: 'weapon', amount });
  const problems = await problemsOf(HALL + objects(PLAYER, pickup));
  expect(problems).toMatchObject(
    WEAPONS[amount] ? [] : [{ severity: 'warning', code: 'unknown-weapon', node: '2' }],
  );
});

const seat = (id: number, x: number, y: number, values = {}) =>
  node(id, 'Furniture', [x + 0.5, y + 0.5], values);

test.each<[string, string, string[]]>([
  ['a sound scene', HALL + objects(PLAYER, seat(2, 2, 1), node(3, 'Label', [4, 2])), []],
  ['a unit that starts in a seat', HALL + objects(PLAYER, seat(2, 0, 0), seat(3, 4, 2)), []],
  ['a unit in a wall', layer('L', ['21111']) + objects(PLAYER), ['error in-wall 1']],
  ['a unit off the map', HALL + objects(node(1, 'Unit', [-1, 0])), ['error in-wall 1']],
  ['a spawner with no ground', HALL + objects(node(1, 'Spawner', [30, 0])), ['error in-wall 1']],
  [
    'a seat behind other seats',
    HALL + objects(PLAYER, seat(2, 4, 2), seat(3, 3, 2), seat(4, 4, 1)),
    ['error unreachable 2'],
  ],
  ['a solid prop', HALL + objects(PLAYER, seat(2, 2, 1, { nav: 'solid', job: 'none' })), []],
  [
    'a solid seat',
    HALL + objects(PLAYER, seat(2, 2, 1, { nav: 'solid' })),
    ['warning unreachable 2'],
  ],
  [
    'rooms that meet at a corner',
    layer('L', ['11211', '12111', '12111']) + objects(PLAYER),
    ['warning sealed-room null'],
  ],
  [
    'a label that only a monster can reach',
    TWO_ROOMS +
      objects(PLAYER, node(2, 'Unit', [4, 0], { role: 'monster' }), node(3, 'Label', [4, 2])),
    ['error unreachable 3', 'warning sealed-room 2'],
  ],
  [
    'a bad value',
    HALL + objects(node(1, 'Unit', [1, 1], { team: 99, role: 'x' })),
    ['error bad-property 1', 'error bad-property 1'],
  ],
  [
    'a bad layer value',
    layer('L', ['1'], '', properties({ ySort: 'perhaps' })),
    ['error bad-property null'],
  ],
  [
    'a missing script',
    HALL + objects(node(1, 'Unit', [1, 1], { script: 'x.ts' })),
    ['error missing-file 1'],
  ],
  [
    'a missing template',
    HALL + objects('<object id="1" template="x.tx"/>'),
    ['error missing-file null'],
  ],
  [
    'a tile that no tileset has',
    HALL + objects('<object id="1" gid="99"/>'),
    ['error unknown-tile 1'],
  ],
  ['a bad preset', properties({ preset: 'x' }) + HALL, ['error bad-config null']],
  ['a bad config', properties({ config: '{' }) + HALL, ['error bad-config null']],
  [
    'an override of an object that is gone',
    HALL + objects(node(1, 'Instance', [0, 0], { scene: 'room.tmx', '4.team': 1 })),
    ['warning orphan-override 1'],
  ],
])('%s', async (_, body, expected) => {
  const problems = await problemsOf(body, { 'room.tmx': tmx('') });
  expect(problems.map(({ severity, code, node }) => `${severity} ${code} ${node}`)).toEqual(
    expected,
  );
});

test('a tile’s bad value is told once, in its tileset', async () => {
  const kit = KIT['art/kit.tsx'].replace('"slow"', '"muddy"');
  expect(await problemsOf(layer('L', ['33333']), { 'art/kit.tsx': kit })).toMatchObject([
    {
      file: 'art/kit.tsx',
      message: 'Tile 2 of "kit": nav must be one of open, slow, solid, not "muddy".',
    },
  ]);
});

test('a hexagonal map is an error only if it is meant to be played', async () => {
  const hexagonal = { orientation: 'hexagonal' };
  expect(await problemsOf(HALL, {}, hexagonal)).toMatchObject([
    { severity: 'warning', code: 'unplayable' },
  ]);
  expect(await problemsOf(objects(PLAYER), {}, hexagonal)).toMatchObject([{ severity: 'error' }]);
});
