import { describe, expect, test } from 'vitest';
import { checkScene } from '../check/check';
import { compile } from '../compile/compile';
import { retarget } from '../edits/retarget';
import { memoryFiles } from '../project/files';
import { Project } from '../project/project';
import { portable, sceneryOf } from '../scenery/scenery';
import { StagedScene } from '../scenery/staged';
import { artOf } from './art-files';
import { directionNamed, DIRECTIONS, facingIn } from './directions';
import { loadLook } from './find';
import { fileOfLook } from './names';

const PNG = Uint8Array.from(Buffer.from('89504e470d0a1a0a0000000d494844520000004000000010', 'hex'));
const listOf = (values) =>
  Object.entries(values).map(([name, value]) => ({
    name,
    value,
    type: /look|scene|Mask/.test(name) ? 'file' : 'string',
  }));
const look = (tiles = [], properties = {}, image = 'orc.png') =>
  JSON.stringify({
    ...{
      type: 'tileset',
      name: 'orc',
      image,
      tilewidth: 16,
      tileheight: 16,
      properties: listOf(properties),
    },
    tiles: tiles.map((one, id) => ({ id, properties: listOf(one) })),
  });
const map = (objects, properties = {}) =>
  JSON.stringify({
    ...{
      type: 'map',
      orientation: 'orthogonal',
      width: 9,
      height: 9,
      tilewidth: 32,
      tileheight: 32,
      tilesets: [],
    },
    properties: listOf(properties),
    layers: [
      {
        id: 1,
        type: 'objectgroup',
        name: 'Things',
        objects: objects.map(([type, values], index) => ({
          id: index + 1,
          type,
          point: true,
          x: 48,
          y: 48,
          properties: listOf(values),
        })),
      },
    ],
  });
const open = (files) =>
  new Project(
    memoryFiles({ 'isorama.json': '{}', 'art/orc.tsj': look(), 'art/orc.png': PNG, ...files }),
  ).openScene('maps/a.tmj');

describe('directions', () => {
  test('are read in any usual spelling', () => {
    const written = ['NE', ' north-east', 'Up Right', 'right_up', 'down', 'ns', 'sideways'];
    expect(written.map(directionNamed)).toEqual([
      'ne',
      'ne',
      'ne',
      'ne',
      's',
      undefined,
      undefined,
    ]);
  });

  // From east, clockwise. A star is a mirror image.
  test.each([
    ['', '       '],
    ['e', 'e e e e* e* e* e e'],
    ['n e s w', 'e e s w w w n e'],
    ['se ne', 'se se se se* se* ne* ne ne'],
    ['s se e ne n', 'e se s se* e* ne* n ne'],
  ])('that are missing from "%s" are filled in', (drawn, wanted) => {
    const all = new Map(drawn.split(' ').map((one) => [one, one]));
    const shown = DIRECTIONS.map((_, direction) => facingIn(all, direction));
    expect(shown.map(({ value, mirrored }) => value + (mirrored ? '*' : '')).join(' ')).toBe(
      wanted,
    );
  });
});

test('check names the file, the place and the cause of each bad look', async () => {
  const tiles = [
    { action: 'walk', direction: 'nrth' },
    { action: 'idle' },
    { action: 'IDLE' },
    { direction: 'e' },
  ];
  const scene = await open({
    'isorama.json': '{ "looks": { "monstr": "art/orc.tsj", "gold": "art/coin.tsj" } }',
    'art/bad.tsj': look(tiles, { scale: 'big', tint: 'mask' }),
    'art/blind.tsj': look([], {}, 'gone.png'),
    'maps/a.tmj': map([
      ['Unit', { look: '../art/gone.tsj' }],
      ['Unit', { look: '../art/bad.tsj' }],
      ['Pickup', { look: 'soldeir' }],
      ['Building', { look: '../art/blind.tsj' }],
      ['Spawner', { look: '../art/orc.png' }],
    ]),
  });
  const problems = (await checkScene(scene)).filter(({ severity }) => severity === 'error');
  expect(problems.map(({ file, message }) => `${file}: ${message}`)).toMatchInlineSnapshot(`
    [
      "isorama.json: looks.monstr: "monstr" is none of survivor, monster, human, animal, soldier, crew, scout, health, mana, ammo, weapon, armour, gold, item, barracks, depot, door, switch, exit, hero, projectile. Did you mean "monster"?",
      "maps/a.tmj: Unit 1: its look cannot be read: art/gone.tsj: there is no such file.",
      "art/bad.tsj: The look "orc": scale must be a number from 0.01 to 64, not "big".",
      "art/bad.tsj: The look "orc": tile 0: direction must be one of e, se, s, sw, w, nw, n, ne, not "nrth". Did you mean "north"?",
      "art/bad.tsj: The look "orc": tile 2: tile 1 is idle already.",
      "art/bad.tsj: The look "orc": tile 3: it has a direction, but no action.",
      "art/bad.tsj: The look "orc": its tint is a mask, so it needs a tintMask.",
      "maps/a.tmj: Pickup 3: its look "soldeir" is neither a tileset nor one of survivor, monster, human, animal, soldier, crew, scout, health, mana, ammo, weapon, armour, gold, item, barracks, depot, door, switch, exit. Did you mean "soldier"?",
      "maps/a.tmj: Building 4: its look cannot be read: art/gone.png: there is no such file.",
      "maps/a.tmj: Spawner 5: its look art/orc.png is an image, and a look is a tileset that is cut from one.",
      "isorama.json: looks.gold: its look cannot be read: art/coin.tsj: there is no such file.",
    ]
  `);
});

test('a look follows an instance, its overrides, and moves of its file and of the scene', async () => {
  const scene = await open({
    'isorama.json': '{ "looks": { "gold": "art/orc.tsj", "mana": "health" } }',
    'rooms/deep/b.tmj': map([
      ['Unit', { look: '../../art/orc.tsj' }],
      ['Unit', {}],
    ]),
    'maps/a.tmj': map(
      [
        ['Instance', { scene: '../rooms/deep/b.tmj', '2.look': '../art/orc.tsj' }],
        ['Unit', { look: 'crew' }],
      ],
      { 'look.hero': '../art/orc.tsj' },
    ),
  });
  const { units } = await compile(scene);
  expect(units.map((unit) => unit.look)).toEqual(['crew', './../art/orc.tsj', './../art/orc.tsj']);
  const moves = { 'art/orc.tsj': 'people/orc.tsj', 'maps/a.tmj': 'maps/old/a.tmj' };
  for (const document of [scene, scene.settings.document])
    retarget(document, (path) => moves[path]);
  expect(
    scene
      .serialize()
      .match(/"[^"]*(orc\.tsj|crew)"/g)
      .sort(),
  ).toEqual(['"../../people/orc.tsj"', '"../../people/orc.tsj"', '"crew"']);
  expect(scene.settings.document.data.looks).toEqual({ gold: 'people/orc.tsj', mana: 'health' });
});

const GAME = {
  'isorama.json': '{ "game": "game.ts", "looks": { "monster": "art/orc.tsj" } }',
  'game.ts': `export const open = (self) => { self.look = "maps/open.tsj"; self.kind = 'depot'; };`,
  'maps/open.tsj': look([], { tintMask: 'mask.png' }, 'open.png'),
  'maps/open.png': PNG,
  'maps/mask.png': PNG,
  'art/unused.tsj': look(),
  'maps/a.tmj': map([
    ['Unit', { role: 'crew' }],
    ['Spawner', {}],
  ]),
};

test('artOf lists what a match can show, and nothing else', async () => {
  const description = {
    packs: [],
    nodes: [],
    roles: [{ name: 'ghost', base: 'ghost', look: 'scout' }],
  };
  expect(await artOf(await open(GAME), description)).toEqual({
    builtIn: ['crew', 'scout', 'depot'],
    files: ['art/orc.tsj', 'art/orc.png', 'maps/open.tsj', 'maps/open.png', 'maps/mask.png'],
  });
});

test('a replay’s scenery holds its looks, and finds them by the names in its frames', async () => {
  const scene = await open(GAME);
  const scenery = await portable(await sceneryOf(scene), scene);
  expect(Object.keys(scenery.images)).toEqual(['../art/orc.png', 'open.png', 'mask.png']);
  const staged = (await StagedScene.open(scenery, async () => PNG)).scene;
  for (const name of ['art/orc.tsj', './../art/orc.tsj', 'maps/open.tsj'])
    expect((await loadLook(staged, fileOfLook(staged, name))).look?.first).toBeDefined();
});
