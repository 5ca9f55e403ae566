import { runCli, scratchFolder, testData } from '@isorama/harness';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ground, mapOf, storey } from '../../../../libs/scene/src/floors/floors.testkit';
import { KIT, node, objects } from '../../../../libs/scene/src/scene.testkit';

const folder = scratchFolder();
afterAll(folder.remove);
const isorama = (...args: string[]) => runCli(args, folder.path);
const jsonOf = (...args: string[]) => JSON.parse(isorama(...args, '--json').stdout);
const write = (name: string, content: string | Uint8Array) =>
  writeFileSync(join(folder.path, name), content);

const BRIDGE = mapOf(
  ground('111211', '111211'),
  objects(
    node(1, 'Stairs', [0, 0], { to: 2 }),
    node(3, 'Stairs', [5, 0], { to: 4, kind: 'ladder' }),
  ),
  storey(1, ground('.11111') + objects(node(2, 'Stairs', [1, 0]), node(4, 'Stairs', [5, 0]))),
).replace('art/', '');
write('kit.tsx', KIT['art/kit.tsx']);
write('kit.png', KIT['art/kit.png']);
write('bridge.tmx', BRIDGE);

test('path and inspect know floors, which survive convert', () => {
  isorama('convert', 'bridge.tmx', 'bridge.tmj');
  expect(jsonOf('path', 'bridge.tmj', '--from', '0,0,0', '--to', '5,0')).toEqual({
    points: [
      { x: 0, y: 0 },
      { x: 1, y: 0, floor: 1 },
      { x: 5, y: 0, floor: 1 },
      { x: 5, y: 0 },
    ],
    length: expect.closeTo(Math.SQRT2 + 5),
    cost: expect.closeTo(Math.SQRT2 + 7),
  });
  expect(jsonOf('inspect', 'bridge.tmj')).toMatchObject({
    floors: [{ floor: 0 }, { floor: 1, name: 'Storey 1', offsetY: -48 }],
    objects: [{ id: 1 }, { id: 3 }, { id: 2, floor: 1 }, { id: 4, floor: 1 }],
  });
});

test('path says what is in the way on another floor', () => {
  const to = (map: string, place: string) => isorama('path', map, '--from', '0,0', '--to', place);
  expect(to('bridge.tmx', '2,1,1').stdout).toContain('2,1,1 is a gap.');
  expect(to('bridge.tmx', '2,1,7')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no floor 7, only 0, 1'),
  });
  const gate = `${node(5, 'Door', [3.5, 0.5])}</objectgroup></group>`;
  write('gated.tmx', BRIDGE.replace('</objectgroup></group>', gate));
  expect(to('gated.tmx', '5,1').stdout).toContain('Door 5 is shut, and bars the way.');
});

const UNHAUNTER = testData('tiled-maps/unhaunter');
const HOUSE = 'house/maps/map_house1.tmx';

/** Adds the project's rules, stairs where the house has its own, and a key on each storey. */
function prepareHouse(source: string): void {
  cpSync(source, join(folder.path, 'house'), { recursive: true });
  const rules = {
    format: 1,
    nav: [{ class: 'Door', is: 'open' }],
    floors: { class: 'FloorLevel', property: 'FloorLevel::number' },
  };
  write('house/isorama.json', JSON.stringify(rules));
  const at = (id: number, type: string, x: number, y: number, values = {}) =>
    node(id, type, [((x + 0.5) * 12) / 32, ((y + 0.5) * 12) / 32], values).replace(
      '"to" type="int"',
      '"to" type="object"',
    );
  const storeys = [
    objects(
      at(15, 'Stairs', 12, 20, { to: 16 }),
      at(17, 'Stairs', 29, 22, { to: 18 }),
      at(19, 'Unit', 20, 28),
      at(20, 'Pickup', 29, 10, { kind: 'item', item: 'brass' }),
      at(21, 'Zone', 21, 26, { effect: 'goal', requires: 'deed' }),
    ),
    objects(
      at(16, 'Stairs', 12, 19),
      at(18, 'Stairs', 28, 22),
      at(22, 'Door', 26, 15, { key: 'brass' }),
      at(23, 'Pickup', 28, 12, { kind: 'item', item: 'deed' }),
    ),
  ];
  const map = readFileSync(join(folder.path, HOUSE), 'utf8');
  write(
    HOUSE,
    map
      .replaceAll('</group>', (end) => storeys.shift() + end)
      .replace('nextobjectid="15"', 'nextobjectid="24"'),
  );
}

test.skipIf(!UNHAUNTER)('a real house of two storeys is checked, and a bot walks both', () => {
  prepareHouse(UNHAUNTER as string);
  const { points } = jsonOf('path', HOUSE, '--from', '20,28', '--to', '17,10,1');
  expect([...new Set(points.map(({ floor }) => floor))]).toEqual([undefined, 1]);
  expect(jsonOf('check', HOUSE).filter(({ code }) => code !== 'sealed-room')).toEqual([]);
  expect(jsonOf('run', HOUSE, '--ticks', '30000')).toMatchObject({ winner: 0 });
});
