import { artOf, layerRef, objectRef } from '@isorama/scene';
import { expect, test } from 'vitest';
import { frameWith } from '../match/frames.testkit';
import { itemColor } from '../match/item-colors';
import * as kit from '../pictures/blocks.testkit';
import { channelsOf } from '../sprites/color';

const { above, colorAt, COLORS, differences, floor, GIDS, mapText, node, objectLayer } = kit;
const { openMap, pictureOf, propertyList, show, tileLayer, tileObject, Y_SORT } = kit;
const MIDDLE = { x: 3.5, y: 3.5 };
const SOLID = { properties: propertyList({ ySort: true, nav: 'solid' }) };

const wallAlong = (axis) =>
  tileLayer((x, y) => ((axis === 'x' ? y : x) === 3 ? GIDS.wall : 0), SOLID);
const pillar = tileLayer((x, y) => (x === 3 && y === 3 ? GIDS.wall : 0), SOLID);
const door = (values = {}, more = {}) => ({
  ...node(1, 'Door', MIDDLE, propertyList(values)),
  ...more,
});
const shown = async (layers, others = {}) => show(await openMap(mapText(layers), others));

function play(composition, states: Record<string, boolean>, units = []) {
  const fixtures = Object.entries(states).map(([key, isOn]) => ({ key, isOn, kind: 'door' }));
  composition.frame = { ...frameWith(units), fixtures };
  return composition;
}
const seenAt = (composition, rise: number, at = MIDDLE) =>
  colorAt(composition, above(composition, at, rise));
const isWood = (color: number) => {
  const [red, green, blue] = channelsOf(color);
  return red > green + 10 && green > blue + 10;
};

test('a door takes the place of the wall that it is set in, and leaves the way clear when open', async () => {
  const composition = await shown([floor(), pillar, objectLayer([door()])]);
  expect(isWood(await seenAt(composition, 16))).toBe(true);
  expect(await seenAt(play(composition, { 1: true }), 16)).toBe(COLORS.grass);
  expect(isWood(await seenAt(play(composition, { 1: false }), 16))).toBe(true);
  composition.options.markers = false;
  composition.frame = undefined;
  expect(isWood(await seenAt(composition, 16))).toBe(true);
});

test('a hidden door is a wall until it opens, and a wall that is the ground gives way to the floor beside it', async () => {
  const secret = await shown([floor(), pillar, objectLayer([door({}, { visible: false })])]);
  expect(await seenAt(secret, 16)).toBe(COLORS.wall);
  expect(await seenAt(play(secret, { 1: true }), 0)).toBe(COLORS.grass);

  const ground = tileLayer((x, y) => (x === 3 && y === 3 ? GIDS.wall : GIDS.sand), Y_SORT);
  const rules = {
    'isorama.json': '{ "nav": [{ "tileset": "blocks", "tile": 2, "is": "solid" }] }',
  };
  const single = await shown([ground, objectLayer([door({}, { visible: false })])], rules);
  expect(await seenAt(play(single, { 1: true }), 0)).toBe(COLORS.sand);
});

test('a door runs along the walls beside it, or else its shape, and follows them as they are painted', async () => {
  const alongOf = async (layers) => {
    const composition = await shown([floor(), ...layers]);
    const { scene } = composition;
    const along = () =>
      composition.sceneView!.art.fixtures.plan.layOutDoor(scene!.resolve(scene!.object(1)!)).along;
    return { along, composition };
  };
  const box = (width, height) => door({}, { point: false, x: 96, y: 96, width, height });
  const cases = [
    [[wallAlong('x'), objectLayer([door()])], 'x'],
    [[wallAlong('y'), objectLayer([door()])], 'y'],
    [[objectLayer([box(96, 32)])], 'x'],
    [[objectLayer([box(32, 96)])], 'y'],
  ] as const;
  for (const [layers, wanted] of cases) expect((await alongOf(layers)).along()).toBe(wanted);

  const { along, composition } = await alongOf([pillar, objectLayer([door()])]);
  await pictureOf(composition);
  composition.scene!.edit('Paint', (tx) => [2, 4].forEach((y) => tx.setCell(2, 3, y, GIDS.wall)));
  expect(along()).toBe('y');
  const afresh = show(composition.scene!);
  expect(differences(await pictureOf(composition), await pictureOf(afresh))).toBe(0);
  composition.scene!.edit('Delete', (tx) => tx.remove(objectRef(1)));
  composition.scene!.edit('Erase', (tx) => tx.setCell(layerRef(2).id, 3, 4, 0));
  expect(await seenAt(composition, 16)).toBe(COLORS.wall);
});

test('a locked door has the colour of its key', async () => {
  const reddest = async (objects) => {
    const { pixels } = await pictureOf(await shown([floor(), objectLayer(objects)]));
    return [...pixels].map(channelsOf).filter(([r, g, b]) => r > 120 && r > 2.5 * g && r > 2.5 * b)
      .length;
  };
  const key = (item) => node(1, 'Pickup', MIDDLE, propertyList({ kind: 'item', item }));
  expect(await reddest([door({ key: 'Red key' })])).toBeGreaterThan(20);
  expect(await reddest([key('red key')])).toBeGreaterThan(20);
  expect([await reddest([door()]), await reddest([key('blue key')])]).toEqual([0, 0]);
  expect(itemColor(' Vault Pass')).toBe(itemColor('vault pass'));
});

test('a shut door hides a unit behind it, and not one before it', async () => {
  const composition = await shown([floor(), objectLayer([door()])]);
  const alone = await seenAt(play(composition, { 1: false }), 16);
  expect(await seenAt(play(composition, { 1: false }, [{ x: 3.3, y: 3.3 }]), 16)).toBe(alone);
  expect(await seenAt(play(composition, { 1: false }, [{ x: 3.7, y: 3.7 }]), 16)).not.toBe(alone);
});

const MAPPED = {
  'isorama.json': '{ "classes": { "Furniture": { "node": "Door", "values": { "openTile": 4 } } } }',
};
const asObject = (type, values) =>
  objectLayer([
    tileObject(1, GIDS.wall, { x: 3, y: 3 }, { type, properties: propertyList(values) }),
  ]);
const painted = tileLayer((x, y) => (x === 3 && y === 3 ? GIDS.back : 0), Y_SORT);

test.each([
  [
    'a Door with an openTile',
    asObject('Door', { openTile: 4 }),
    '1',
    COLORS.wall,
    COLORS.front,
    {},
  ],
  ['a Door with none', asObject('Door', {}), '1', COLORS.wall, COLORS.grass, {}],
  ['a Switch', asObject('Switch', { onTile: 4 }), '1', COLORS.wall, COLORS.front, {}],
  ['a Switch with none', asObject('Switch', {}), '1', COLORS.wall, COLORS.wall, {}],
  ['a painted door', painted, '2@3,3', COLORS.back, COLORS.front, MAPPED],
])('%s shows its own tiles', async (_, layer, key, off, on, files) => {
  const composition = await shown([floor(), layer], files);
  expect(await seenAt(composition, 4)).toBe(off);
  expect(await seenAt(play(composition, { [key]: true }), 4)).toBe(on);
  expect(await seenAt(play(composition, { [key]: false }), 4)).toBe(off);
});

test('each instance of a room has its own door', async () => {
  const room = mapText([floor(), pillar, objectLayer([door({}, { visible: false })])]);
  const instance = (id, x) => ({
    ...{ id, type: 'Instance', x: x * 32, y: 0, width: 256, height: 256 },
    properties: propertyList({ scene: 'room.tmj' }),
  });
  const layers = [floor({}, 16), objectLayer([instance(1, 0), instance(2, 8)])];
  const composition = play(await shown(layers, { 'room.tmj': room }), {
    '1/1': false,
    '2/1': true,
  });
  expect(await seenAt(composition, 16)).toBe(COLORS.wall);
  expect(await seenAt(composition, 16, { x: 11.5, y: 3.5 })).toBe(COLORS.grass);
});

test('from so far out that tiles come from cached pages, a door still opens', async () => {
  const side = 256;
  const block = { point: false, visible: false, x: 64, y: 64, width: 256, height: 256 };
  const walls = tileLayer(
    (x, y) => (Math.min(x, y) >= 2 && Math.max(x, y) < 10 ? GIDS.wall : 0),
    SOLID,
    side,
  );
  const composition = await shown([floor({}, side), walls, objectLayer([door({}, block)])]);
  const [all, scale] = [composition.bounds(), 1 / 32];
  const { x, y } = above(composition, { x: 6, y: 6 });
  const isGreen = async (isOpen: boolean) => {
    const { pixels, width } = await pictureOf(play(composition, { 1: isOpen }), all, scale);
    const at = Math.floor((y - all.y) * scale) * width + Math.floor((x - all.x) * scale);
    return channelsOf(pixels[at])[0] < 40;
  };
  expect([await isGreen(false), await isGreen(true), await isGreen(false)]).toEqual([
    false,
    true,
    false,
  ]);
});

test('an export has the art of the fixtures that have no tiles', async () => {
  const things = [
    door(),
    node(2, 'Exit', MIDDLE),
    tileObject(3, GIDS.wall, MIDDLE, { type: 'Switch' }),
  ];
  const { builtIn } = await artOf(await openMap(mapText([floor(), objectLayer(things)])));
  expect(builtIn.filter((name) => /door|switch|exit|item/.test(name))).toEqual([
    'item',
    'door',
    'exit',
  ]);
});
