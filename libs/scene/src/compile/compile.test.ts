import { describe, expect, test } from 'vitest';
import { compile, compileGrid, formatConfig, parseConfig } from '../index';
import {
  KIT,
  layer,
  node,
  objects,
  open,
  picture,
  properties,
  tmx,
  USE_KIT,
} from '../scene.testkit';

const sceneOf = (body: string, attributes = {}, files = {}) =>
  open({ 'a.tmx': tmx(USE_KIT + body, attributes), ...KIT, ...files });
const navOf = async (body: string, attributes = {}) =>
  picture(compileGrid(await sceneOf(body, { height: 1, ...attributes })));
const FLOOR = layer('Floor', ['1111']);
const FIELD = layer('Floor', ['1111', '1111', '1111']);
const solid = (value: boolean) => properties({ solid: value });

describe('nav cells', () => {
  test.each([
    ['a tile’s nav; no tile is solid', layer('L', ['123.']), '.#~#'],
    [
      'a solid layer, which a tile’s nav beats',
      FLOOR + layer('W', ['134.'], '', solid(true)),
      '#~..',
    ],
    [
      'a layer named collision, even hidden',
      FLOOR + layer('COLLISION', ['1...'], 'visible="0"'),
      '#...',
    ],
    ['unless it says otherwise', FLOOR + layer('collision', ['1...'], '', solid(false)), '....'],
    ['the strictest layer wins', layer('A', ['2343']) + layer('B', ['4432']), '#~~#'],
    [
      'a hidden layer is neither wall nor ground',
      layer('A', ['11..']) + layer('B', ['2.1.'], 'visible="0"'),
      '..##',
    ],
    [
      'nor is one in a hidden group',
      `${FLOOR}<group visible="0">${layer('B', ['2...'])}</group>`,
      '....',
    ],
    ['a solid group', `${FLOOR}<group>${solid(true)}${layer('B', ['.1..'])}</group>`, '.#..'],
    ['an object’s nav', FLOOR + objects(node(1, '', [1.5, 0.5], { NAV: 'Slow' })), '.~..'],
    [
      'an open object opens no wall',
      layer('L', ['2111']) + objects(node(1, '', [0.5, 0.5], { nav: 'open' })),
      '#...',
    ],
    ['furniture is slow', FLOOR + objects(node(1, 'Furniture', [2.5, 0.5])), '..~.'],
    [
      'a tile object has its tile’s nav',
      FLOOR + objects('<object id="1" gid="2" x="64" y="32"/>'),
      '.#..',
    ],
  ])('%s', async (_, body, row) => {
    expect(await navOf(body)).toEqual([row]);
  });

  test('shapes in a solid object layer block the cells that they cover, and nodes do not', async () => {
    const shapes = [
      '<object x="0" y="0" width="64" height="30"/>',
      '<object x="112" y="8"><polyline points="0,0 0,40"/></object>',
      node(9, 'Unit', [1.5, 2.5]),
    ];
    const body = `${FIELD}<objectgroup name="Collision">${shapes.join('')}</objectgroup>`;
    expect(await navOf(body, { height: 3 })).toEqual(['##.#', '...#', '....']);
  });

  test('a collision shape blocks only over the tile’s centre', async () => {
    const tile = (id: number, box: string) =>
      `<tile id="${id}"><objectgroup><object ${box}/></objectgroup></tile>`;
    const shapes = `<tileset firstgid="6" name="s" tilewidth="64" tileheight="64"><image source="art/kit.png"/>
      ${tile(0, 'x="20" y="40" width="24" height="16"')}${tile(1, 'x="0" y="0" width="10" height="64"')}</tileset>
      <tileset firstgid="8" name="iso" tilewidth="64" tileheight="64"><grid orientation="isometric" width="64" height="32"/>
      <image source="art/kit.png"/>${tile(0, 'x="12" y="12" width="8" height="8"')}${tile(1, 'x="24" y="0" width="8" height="8"')}</tileset>`;
    expect(await navOf(shapes + layer('L', ['6789']))).toEqual(['#.#.']);
    expect(await navOf(shapes + FLOOR + objects('<object gid="6" x="96" y="32"/>'))).toEqual([
      '..#.',
    ]);
  });

  test('an infinite map spans its tiles, and an area can be had alone', async () => {
    const chunk = '<chunk x="-33" y="-1" width="3" height="1">1,2,3</chunk>';
    const scene = await sceneOf(`<layer><data encoding="csv">${chunk}</data></layer>`, {
      infinite: 1,
    });
    expect(compileGrid(scene)).toEqual({
      x: -33,
      y: -1,
      width: 3,
      height: 1,
      cells: Uint8Array.of(0, 2, 1),
    });
    expect(picture(compileGrid(scene, { x: -31, y: -1, width: 2, height: 1 }))).toEqual(['~#']);
  });

  test.each(['staggered', 'hexagonal'])('a %s map is refused', async (orientation) => {
    await expect(navOf(FLOOR, { orientation })).rejects.toThrow(
      `a.tmx: a ${orientation} map can be edited`,
    );
  });
});

describe('a level', () => {
  test('has the map’s settings, and each node with its defaults, in tiles', async () => {
    const zone = '<object id="4" type="Zone" x="32" y="0" width="64" height="96"/>';
    const nodes = [
      node(1, 'unit', [0.5, 1.5], { Role: 'HERO', health: '250', script: 'bots/b.ts' }),
      node(2, 'Spawner', [2, 2], { respawn: 'false' }),
      node(3, 'Dragon', [1, 1]),
    ];
    const settings = properties({ preset: 'duel', tileUnits: 50, config: 'enemies.count=4' });
    const scene = await sceneOf(
      settings + FIELD + objects(...nodes, zone),
      {},
      { 'bots/b.ts': 'code' },
    );
    const level = await compile(scene);
    expect(level).toMatchObject({
      name: 'a',
      preset: 'duel',
      tileUnits: 50,
      config: { 'enemies.count': 4 },
      units: [
        {
          key: '1',
          x: 0.5,
          y: 1.5,
          role: 'hero',
          health: 250,
          rarity: 'normal',
          script: 'bots/b.ts',
        },
      ],
      spawners: [{ key: '2', x: 2, y: 2, role: 'monster', respawn: false }],
      zones: [{ x: 1, y: 0, width: 2, height: 3, effect: 'none' }],
      scripts: { 'bots/b.ts': 'code' },
    });
    expect(structuredClone(level)).toEqual(level);
  });

  test('on an oblique map counts cells along the skewed axes', async () => {
    const scene = await sceneOf(FIELD + objects(node(1, 'Unit', [3, 1.5])), {
      orientation: 'oblique',
      skewx: 16,
    });
    expect((await compile(scene)).units).toMatchObject([{ x: 1.5, y: 1.5 }]);
  });

  test('keeps hidden units, and leaves out hidden furniture', async () => {
    const hidden = `<objectgroup visible="0">${node(1, 'Unit', [1, 1]) + node(2, 'Furniture', [2, 2])}</objectgroup>`;
    expect(await compile(await sceneOf(FIELD + hidden))).toMatchObject({
      units: [{ key: '1' }],
      furniture: [],
    });
  });

  test.each([
    [
      { difficulty: 'insane' },
      'a.tmx: Unit 1: difficulty must be one of easy, normal, hard, not "insane"',
    ],
    [{ health: 0 }, 'health must be a number above 0 up to 1000000000, not 0'],
    [
      { script: 'gone.ts' },
      'a.tmx: Unit 1: its script cannot be read: gone.ts: there is no such file',
    ],
  ])('is refused for %o', async (values, message) => {
    await expect(
      compile(await sceneOf(FIELD + objects(node(1, 'Unit', [1, 1], values)))),
    ).rejects.toThrow(message);
  });
});

test('config is JSON or lines, and prints as lines that read back', () => {
  const config = { 'enemies.count': 4, 'teams.0.kit': 'kiter', 'a.b': 'true', c: { d: [1] } };
  expect(parseConfig(formatConfig(config))).toEqual(config);
  expect(parseConfig(JSON.stringify(config))).toEqual(config);
  expect(parseConfig('# Harder\r\n\r\n enemies.count = 9 ')).toEqual({ 'enemies.count': 9 });
  expect(() => parseConfig('a=1\noops')).toThrow('line 2 of config is not path=value: "oops"');
});
