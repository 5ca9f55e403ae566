import { expect, test } from 'vitest';
import { compileFile, memoryFiles } from '../../../scene/src/index';
import { Match, readReplay, Session } from '../index';
import { object, projectOf, sceneOf } from './game.testkit';

const TILESET = {
  firstgid: 1,
  name: 'Tiles',
  tilecount: 1,
  tilewidth: 32,
  tileheight: 32,
  columns: 0,
  tiles: [{ id: 0 }],
};

/** 20 by 20 tiles, with floor 1 over the left half. Its stairs are at the bottom of the map. */
function levelOf(code, below, above) {
  const tiles = (id, has) => ({
    ...{ id, type: 'tilelayer', name: 'Floor', width: 20, height: 20 },
    data: Array.from({ length: 400 }, (_, cell) => Number(has(cell % 20))),
  });
  const scene = JSON.parse(
    sceneOf([object(90, 'Stairs', 12.5, 19.5, { to: { id: 91 } }), ...below]),
  );
  const objects = [object(91, 'Stairs', 9.5, 19.5), ...above];
  const upstairs = {
    ...{ id: 3, type: 'group', name: 'Upstairs', offsety: -40 },
    properties: [{ name: 'floor', type: 'int', value: 1 }],
    layers: [tiles(4, (x) => x < 10), { id: 5, type: 'objectgroup', name: 'Things', objects }],
  };
  const layers = [tiles(2, () => true), ...scene.layers, upstairs];
  const text = JSON.stringify({ ...scene, tilesets: [TILESET], layers, nextlayerid: 6 });
  return compileFile(memoryFiles(projectOf(code, [], { 'level.tmj': text })), 'level.tmj');
}

async function logOf(code, below, above, ticks) {
  const log = [];
  const level = await levelOf(code, below, above);
  new Match({ level }, { onScriptLog: ({ text }) => log.push(text) }).run(ticks);
  return log;
}

const walker = (id, x, y, rest) => object(id, 'Unit', x, y, { role: 'walker', ...rest });

const ERRAND = `
const Bell = defineNode({ entered: (self, world, unit) => console.log('rung', self.floor, unit.floor) });
const walker = defineRole({
  properties: { post: nodeRef('Bell') },
  stats: { speed: 600 },
  tick(self, world) {
    if (world.tick === 0) self.goTo(self.properties.post);
    else if (self.arrived) world.end({ ending: 'there' });
  },
});
export default defineGame({ nodes: { Bell }, roles: { walker } });`;
const errand = [[walker(1, 2.5, 2.5, { post: { id: 2 } })], [object(2, 'Bell', 2.5, 2.5)]];

test('a game that knows nothing of floors walks to a node overhead, and only there enters it', async () => {
  expect(await logOf(ERRAND, ...errand, 900)).toEqual(['rung 1 1']);
});

test('a game’s senses keep to a floor, but for an open edge', async () => {
  const code = `
const walker = defineRole({ on: { noise: (self, world, { floor }) => console.log('heard', self.floor, self.x, floor) } });
export default defineGame({
  roles: { walker },
  tick(world) {
    if (world.tick !== 1) return;
    const units = world.units();
    const [above] = units.filter((unit) => unit.floor === 1);
    const [under, outside] = units.filter((unit) => unit.floor === 0);
    const both = (ask) => console.log([under, outside].map((unit) => ask(above, unit)).join());
    both((a, b) => world.canSee(a, b));
    both((a, b) => world.unitsNear(a, 900).includes(b));
    both((a, b) => Math.round(world.distance(a, b) / 100));
    both((a, b) => Math.round(world.distanceOnFoot(a, b) / 100));
    console.log(world.navAt({ ...outside.position, floor: 1 }) !== 'open', JSON.stringify(above.position));
    world.noise(above, 900);
  },
});`;
  const log = await logOf(
    code,
    [walker(1, 9.5, 9.5), walker(2, 12.5, 9.5)],
    [walker(3, 9.5, 9.5)],
    3,
  );
  expect(log.slice(0, 5)).toEqual([
    'false,true',
    'false,true',
    '24,3',
    '24,23',
    'true {"x":950,"y":950,"floor":1}',
  ]);
  expect(log.slice(5).sort()).toEqual(['heard 0 1250 1', 'heard 1 950 1']);
});

test('a floor that is no whole number is refused by name', async () => {
  const code = `export default defineGame({ tick: (world) => world.navAt({ x: 0, y: 0, floor: 0.5 }) });`;
  await expect(logOf(code, [], [], 1)).rejects.toThrow('its floor must be a whole number');
});

test('a replay holds the floors, and its film shows a unit half-way up', async () => {
  const level = await levelOf(ERRAND, ...errand);
  const live = new Session();
  live.start({ level });
  do await live.seek(live.view().frame.tick + 2);
  while (live.view().frame.units.elevation[0] < 0.5);
  const { tick, units } = live.view().frame;
  const bytes = (json) => new TextEncoder().encode(JSON.stringify(json));
  const saved = JSON.parse(live.saveReplay());
  expect(readReplay(bytes(saved), 'a').level).toEqual(level);

  const film = new Session();
  film.openReplay(bytes({ ...saved, rules: 99 }), 'a');
  await film.seek(tick);
  const filmed = film.view().frame.units;
  expect(units.elevation[0]).toBeLessThan(0.7);
  expect(filmed.elevation[0]).toBeCloseTo(units.elevation[0], 1);
  expect(filmed.floor).toEqual(units.floor);
});
