import { resolveConfig, Sim } from '@isorama/packs';
import { expect, test } from 'vitest';
import { compile } from '../index';
import { KIT, layer, objects, open, tmx, USE_KIT } from '../scene.testkit';

// A tile is 32 of an object's units a side.
test.each([
  ['a rectangle', 'x="0" y="0" width="96" height="64">', ['###.', '###.', '....']],
  ['a triangle', 'x="0" y="0"><polygon points="0,0 100,0 0,100"/>', ['###.', '##..', '#...']],
  [
    'a notch',
    'x="0" y="0"><polygon points="0,0 96,0 96,96 64,96 64,32 32,32 32,96 0,96"/>',
    ['###.', '#.#.', '#.#.'],
  ],
  ['an ellipse', 'x="0" y="0" width="128" height="96"><ellipse/>', ['.##.', '####', '.##.']],
  ['a line', 'x="16" y="16"><polyline points="0,0 96,0 96,64"/>', ['####', '...#', '...#']],
  ['a point', 'x="40" y="40"><point/>', ['....', '.#..', '....']],
  [
    'a turned rectangle',
    'x="128" y="96" width="64" height="32" rotation="180">',
    ['....', '....', '..##'],
  ],
])('a zone that is %s holds just the cells that it covers', async (_, shape, expected) => {
  const zone = objects(`<object id="1" type="Zone" ${shape}</object>`);
  const scene = await open({
    'a.tmx': tmx(USE_KIT + layer('Floor', ['1111', '1111', '1111']) + zone),
    ...KIT,
  });
  const [area] = new Sim({
    level: await compile(scene),
    config: resolveConfig(),
    seed: '1',
  }).observation.zones();
  const rows = [50, 150, 250].map((y) =>
    [50, 150, 250, 350].map((x) => (area.contains({ x, y }) ? '#' : '.')).join(''),
  );
  expect(rows).toEqual(expected);
});
