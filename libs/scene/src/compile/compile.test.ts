import { describe, expect, test } from 'vitest';
import { compile, formatConfig, parseConfig } from '../index';
import { KIT, layer, node, objects, open, properties, tmx, USE_KIT } from '../scene.testkit';

const sceneOf = (body: string, attributes = {}, files = {}) =>
  open({ 'a.tmx': tmx(USE_KIT + body, attributes), ...KIT, ...files });
const FIELD = layer('Floor', ['1111', '1111', '1111']);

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
