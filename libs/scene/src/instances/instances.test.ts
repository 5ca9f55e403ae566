import { describe, expect, test } from 'vitest';
import {
  addInstance,
  allLayers,
  checkScene,
  compileLevel,
  makeLocal,
  objectRef,
  placementsOf,
  selectionToScene,
  setOverride,
  type Scene,
} from '../index';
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

const instance = (id: number, scene: string, x: number, overrides = {}) =>
  `<object id="${id}" type="Instance" x="${x * 32}" y="0">${properties({ scene, ...overrides })}</object>`;

/** Its tileset has other gids than in the scenes that place it, and its paths start elsewhere. */
const ROOM = tmx(
  '<tileset firstgid="3" source="../art/kit.tsx"/>' +
    layer('Floor', ['33', '33']) +
    layer('Walls', ['4.', '..'], '', properties({ ySort: true })) +
    objects(
      node(1, 'Unit', [1.5, 0.5], { team: 2, script: 'guard.ts' }),
      '<object id="2" gid="7" x="64" y="64"/>',
    ),
  { width: 2, height: 2 },
);
const WING = tmx(objects(instance(5, 'room.tmx', 1, { '1.team': 3, '1.role': 'hero' })), {
  width: 3,
  height: 2,
});

const house = (body: string, files = {}) =>
  open({
    'a.tmx': tmx(USE_KIT + body, { width: 6, height: 2 }),
    'rooms/room.tmx': ROOM,
    'rooms/wing.tmx': WING,
    'rooms/guard.ts': '',
    ...KIT,
    ...files,
  });
const BOTH = objects(
  instance(7, 'rooms/room.tmx', 0, { '2.angle': 3 }),
  instance(8, 'rooms/wing.tmx', 3, { '5/1.team': 4, '5/1.@name': 'Boss', '5/2.@removed': true }),
);

/** What a match sees, but for the keys, which tell how the scene is put together. */
function playOf(scene: Scene) {
  const { grid, units, furniture } = compileLevel(scene);
  const plain = [...units, ...furniture].map(({ key, ...rest }) =>
    JSON.stringify(rest, Object.keys(rest).sort()),
  );
  return [picture(grid!), plain.sort()];
}

test('instances bring tiles and nodes, and the outermost override wins', async () => {
  const level = compileLevel(await house(BOTH));
  expect(picture(level.grid!)).toEqual(['#.###.', '.~##..']);
  expect(level.units).toMatchObject([
    { key: '7/1', x: 1.5, team: 2, role: 'survivor', script: 'rooms/guard.ts' },
    { key: '8/5/1', x: 5.5, team: 4, role: 'hero', name: 'Boss' },
  ]);
  expect(level.furniture).toMatchObject([{ key: '7/2', x: 1.5, y: 1.5, angle: 3 }]);
});

test('a placement tells where its picture goes, though its map has another origin', async () => {
  const scene = await house(objects(instance(7, 'rooms/room.tmx', 2)), {
    'rooms/room.tmx': tmx('', { height: 9 }),
  });
  const [, { scene: room, screenOffset }] = placementsOf(scene);
  const inside = room.grid.tileToScreen({ x: 0, y: 0 });
  expect({ x: inside.x + screenOffset.x, y: inside.y + screenOffset.y }).toEqual(
    scene.grid.tileToScreen({ x: 2, y: 0 }),
  );
});

test('an unsaved edit of the source reaches every instance, and a rename keeps overrides', async () => {
  const scene = await house(BOTH);
  const causes: string[] = [];
  scene.subscribe(({ cause }) => causes.push(cause));
  const room = await scene.project.openScene('rooms/room.tmx');
  room.edit('Change', (tx) => tx.set(objectRef(1), { name: 'Guard', y: 48 }));
  expect(causes).toEqual(['assets']);
  expect(compileLevel(scene).units).toMatchObject([
    { name: 'Guard', y: 1.5, team: 2 },
    { name: 'Boss', y: 1.5, team: 4 },
  ]);
});

test('an override is stored alone, with the type of its property', async () => {
  const scene = await house(BOTH);
  scene.edit('Override', (tx) => setOverride(tx, 8, '5/1', 'health', 40));
  expect(scene.serialize()).toContain('<property name="5/1.health" type="float" value="40"/>');
  expect(compileLevel(scene).units[1].health).toBe(40);
  scene.edit('Revert', (tx) => setOverride(tx, 8, '5/1', 'team', undefined));
  expect(compileLevel(scene).units[1].team).toBe(3);
});

test('making instances local changes nothing in the match, and puts floors under walls', async () => {
  const scene = await house(
    layer('Own walls', ['......', '......'], '', properties({ ySort: true })) + BOTH,
  );
  const before = playOf(scene);
  for (let left; (left = placementsOf(scene)[1]?.instance);) {
    const { id } = left;
    scene.edit('Make local', (tx) => makeLocal(tx, id));
    await scene.project.settled();
    expect(playOf(scene)).toEqual(before);
  }
  expect(scene.map.tilesets).toHaveLength(1);
  expect(scene.map.layers.slice(0, 3).map(({ name }) => name)).toEqual([
    'room floor',
    'room floor',
    'Own walls',
  ]);
});

test('a selection becomes a scene and an instance of it, with the same match', async () => {
  const nodes = objects(
    node(1, 'Unit', [3.5, 0.5], { script: 'rooms/guard.ts' }),
    '<object id="2" gid="6" x="128" y="64"/>',
  );
  const scene = await house(layer('Floor', ['112131', '111111'], 'id="1"') + nodes);
  const before = playOf(scene);
  const area = { x: 2, y: 0, width: 3, height: 2 };
  const made = await selectionToScene(scene, { objects: [1, 2], area }, 'rooms/new.tmj');
  expect(playOf(scene)).toEqual(before);
  expect(allLayers(scene.map)[0]).toMatchObject({ cells: { count: 6 } });
  expect([made.scene.dirty, made.scene.map.width]).toEqual([true, 3]);

  const files = { 'a.tmx': scene.serialize(), 'rooms/new.tmj': made.scene.serialize() };
  expect(playOf(await house('', files))).toEqual(before);
});

describe('a broken instance', () => {
  test.each([
    [
      'instance-cycle',
      { 'rooms/room.tmx': tmx(objects(instance(1, '../a.tmx', 0))) },
      /a.tmx → rooms\/room.tmx → a.tmx/,
    ],
    ['missing-file', { 'rooms/room.tmx': '' }, /rooms\/room.tmx: it is empty/],
    [
      'instance-grid',
      { 'rooms/room.tmx': tmx('', { tilewidth: 32 }) },
      /isometric 32×32, not isometric 64×32/,
    ],
  ])('is reported as %s, and stops a match', async (code, files, message) => {
    const scene = await house(objects(instance(7, 'rooms/room.tmx', 0)), files);
    expect((await checkScene(scene)).filter(({ severity }) => severity === 'error')).toMatchObject([
      { severity: 'error', code, message: expect.stringMatching(message) },
    ]);
    expect(() => compileLevel(scene)).toThrow(message);
  });

  test('cannot be added', async () => {
    const scene = await house(BOTH);
    const room = await scene.project.openScene('rooms/room.tmx');
    expect(() => room.edit('Add', (tx) => addInstance(tx, 3, scene, { x: 0, y: 0 }))).toThrow(
      /would then hold itself/,
    );
  });

  test('is refused only past a limit, each counted by itself', async () => {
    const many = (count: number, make: (id: number) => string) =>
      objects(...Array.from({ length: count }, (_, i) => make(i + 1)));
    const faultsWith = async (crowds: number) => {
      const scene = await open({
        'a.tmx': tmx(
          many(crowds + 100, (id) => instance(id, id > crowds ? 'bare.tmx' : 'crowd.tmx', 0)),
        ),
        'crowd.tmx': tmx(many(1000, (id) => `<object id="${id}"/>`)),
        'bare.tmx': tmx(''),
      });
      const faults = [];
      placementsOf(scene, faults);
      if (faults.length > 0)
        expect((await checkScene(scene)).map(({ code }) => code)).toEqual(['instance-limit']);
      return faults.map(({ code, instance }) => `${code} ${instance.key}`);
    };
    expect(await faultsWith(500)).toEqual([]);
    expect(await faultsWith(501)).toEqual(['instance-limit 501']);
  });

  test('that multiplies without end is cut off', async () => {
    const tenOf = (level: number) =>
      objects(...[...Array(10).keys()].map((i) => instance(i + 1, `${level}.tmx`, 0)));
    const levels = [...Array(12).keys()].map((level) => [
      `${level}.tmx`,
      tmx(level < 11 ? tenOf(level + 1) : ''),
    ]);
    const scene = await open(Object.fromEntries(levels));
    expect(() => compileLevel(scene)).toThrow(/more than 10000 instances/);
  });
});
