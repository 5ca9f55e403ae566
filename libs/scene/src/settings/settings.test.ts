import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allLayers,
  allObjects,
  checkScene,
  compile,
  compileGrid,
  copyObjects,
  memoryFiles,
  pasteObjects,
  Project,
  ROOT,
  setProperty,
  tiledClasses,
  withTiledClasses,
  type NavRule,
} from '../index';
import { layer, node, objects, open, picture, properties, tmx } from '../scene.testkit';
import { FLOOR, navOf, rules, sceneOf, tiles } from '../walls/walls.testkit';
import { findSettings } from './find';

const member = (name: string, type: string, value: unknown, propertyType?: string) => ({
  name,
  type,
  value,
  propertyType,
});
const classOf = (name: string, useAs: string[], ...members: object[]) => ({
  name,
  type: 'class',
  useAs,
  members,
});
const tiledProject = (...propertyTypes: object[]) =>
  JSON.stringify({ folders: ['.'], propertyTypes }, null, 4);
const defining = (...types: object[]) => ({ 'game.tiled-project': tiledProject(...types) });
const LINK = classOf(
  'Link',
  ['property'],
  member('icon', 'file', 'art/none.png'),
  member('target', 'object', 0),
  member('cost', 'int', 3),
);

describe('a class’s defaults', () => {
  const SOLID = member('nav', 'string', 'solid');

  test('reach tiles, objects, layers and the map, where the class is for those', async () => {
    const body =
      tiles(['Rock']) +
      FLOOR +
      layer('L', ['6...']) +
      layer('M', ['.1..'], 'class="Rock"') +
      objects(node(1, 'rock', [2.5, 0.5]));
    expect(
      await navOf(body, {}, defining(classOf('Rock', ['tile', 'layer', 'object'], SOLID))),
    ).toEqual(['###.']);
    expect(await navOf(body, {}, defining(classOf('Rock', ['layer'], SOLID)))).toEqual(['.#..']);
    const cave = await sceneOf(
      FLOOR,
      { class: 'Cave' },
      defining(classOf('Cave', ['map'], member('tileUnits', 'float', 40))),
    );
    expect((await compile(cave)).tileUnits).toBe(40);
  });

  test('lie under the tile’s and the object’s own, and fill in a member that is a class', async () => {
    const chest = classOf(
      'Chest',
      ['tile', 'object'],
      member('a', 'int', 1),
      member('b', 'int', 1),
      member('c', 'int', 1),
      member('link', 'class', { cost: 9 }, 'Link'),
    );
    const art = `<tileset firstgid="1" name="t" tilewidth="64" tileheight="32"><tile id="0" type="Chest">${properties({ b: 2, c: 2 })}</tile></tileset>`;
    const own =
      '<properties><property name="c" type="int" value="3"/><property name="to" type="class" propertytype="Link"/></properties>';
    const scene = await open({
      'maps/a.tmx': tmx(art + objects(`<object gid="1">${own}</object>`)),
      ...defining(chest, LINK),
    });
    const { properties: all } = scene.resolve(allObjects(scene.map)[0]);
    expect(Object.fromEntries(all.all().map(({ name, value }) => [name, value]))).toEqual({
      a: 1,
      b: 2,
      c: 3,
      link: { icon: 'art/none.png', target: 0, cost: 9 },
      to: { icon: '../art/none.png', target: 0, cost: 3 },
    });
  });

  test('follow the file when it changes', async () => {
    const files = { 'a.tmx': tmx(objects(node(1, 'Unit', [0, 0]))), ...defining() };
    const scene = await open(files);
    Object.assign(files, defining(classOf('Unit', ['object'], member('health', 'float', 77))));
    await scene.project.reload('game.tiled-project');
    expect((await compile(scene)).units).toMatchObject([{ health: 77 }]);
  });

  test.each([
    ['{"propertyTypes": [', 'game.tiled-project: line 1, column 20: broken JSON'],
    ['{"propertyTypes": [{"name": 3}]}', 'game.tiled-project: propertyTypes[0].name'],
    [tiledProject(classOf('A', [], member('a', 'class', {}, 'A'))), 'the class "A" holds itself'],
    [
      tiledProject(
        ...[0, 1, 2, 3, 4, 5].map((n) =>
          classOf(
            `C${n}`,
            [],
            ...[...'abcdefghij'].map((name) => member(name, 'class', {}, `C${n + 1}`)),
          ),
        ),
      ),
      'has more than 10000 members',
    ],
  ])('that cannot be read stop a match, and the scene still opens: %#', async (text, message) => {
    const scene = await sceneOf(FLOOR, {}, { 'game.tiled-project': text });
    expect(scene.problems).toMatchObject([
      { code: 'bad-project', message: expect.stringContaining(message) },
    ]);
    await expect(compile(scene)).rejects.toThrow(message);
  });

  test('from two files that disagree are reported', async () => {
    const files = {
      ...defining(classOf('A', ['object'], SOLID)),
      'old.tiled-project': tiledProject(classOf('A', ['object'])),
    };
    expect(await checkScene(await sceneOf(layer('L', ['1112']), {}, files))).toMatchObject([
      { code: 'bad-project', file: 'old.tiled-project' },
    ]);
    const chosen = { ...files, 'isorama.json': '{"tiledProject": "old.tiled-project"}' };
    expect(await checkScene(await sceneOf(layer('L', ['1112']), {}, chosen))).toEqual([]);
  });
});

describe('the members of a class in TMJ, which has no types for them,', () => {
  const link = {
    name: 'link',
    type: 'class',
    propertytype: 'Link',
    value: { icon: 't.png', target: 2 },
  };
  const things = [
    { id: 1, x: 0, y: 0, properties: [link] },
    { id: 2, x: 9, y: 0 },
  ];
  const map = {
    orientation: 'orthogonal',
    width: 1,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    nextobjectid: 3,
    layers: [{ id: 1, type: 'objectgroup', objects: things }],
  };
  const files = { 'a.tmj': JSON.stringify(map), ...defining(LINK) };

  test('follow a move to another folder, in either format', async () => {
    const scene = await open(files);
    expect(scene.serialize('sub/a.tmj')).toContain('"icon":"../t.png"');
    expect(scene.serialize('sub/a.tmx')).toMatch(
      /name="icon" type="file" value="..\/t.png"[^]*name="target" type="object"/,
    );
    expect(scene.serialize()).toBe(files['a.tmj']);
  });

  test('follow the objects that are copied with them', async () => {
    const scene = await open(files);
    const [first, second] = scene.edit('Paste', (tx) =>
      pasteObjects(tx, 1, copyObjects(scene, [1, 2])),
    );
    expect(scene.object(first)?.properties[0].value).toEqual({ icon: 't.png', target: second });
  });
});

describe('a class that is mapped onto a node', () => {
  const mapping = (classes: object) => ({ 'isorama.json': JSON.stringify({ classes }) });

  test('plays as that node, with values and property names of its own', async () => {
    const classes = {
      Enemy: { node: 'spawner', values: { respawn: false }, properties: { count: 'number' } },
      Furniture: 'none',
    };
    const body =
      FLOOR +
      objects(
        node(1, 'enemy', [1, 0.5], { number: 4 }),
        node(2, 'enemy', [2, 0.5], { number: 4, count: 1 }),
        node(3, 'Furniture', [0, 0]),
      );
    expect(await compile(await sceneOf(body, {}, mapping(classes)))).toMatchObject({
      spawners: [{ count: 4, respawn: false, role: 'monster' }, { count: 1 }],
      furniture: [],
    });
  });

  test('plays where it is painted as a tile, too', async () => {
    const scene = await sceneOf(
      tiles(['Start']) + FLOOR + layer('Marks', ['..6.'], 'visible="0"'),
      {},
      mapping({ Start: 'Unit' }),
    );
    expect((await compile(scene)).units).toMatchObject([
      { key: `${allLayers(scene.map)[1].id}@2,0`, x: 2.5, y: 0.5 },
    ]);
  });
});

describe('isorama.json', () => {
  const WALL = tmx(layer('Floor', ['1111']) + layer('Marks', ['.1..']), { height: 1 });
  const RULE = { layer: 'Marks', is: 'solid' } as const;

  test('is the nearest one above the scene, whether or not folders can be listed', async () => {
    const files = memoryFiles({
      'game/maps/a.tmx': WALL,
      'game/isorama.json': rules(RULE)['isorama.json'],
      'isorama.json': 'broken',
    });
    for (const source of [files, { read: files.read }]) {
      expect(picture(compileGrid(await new Project(source).openScene('game/maps/a.tmx')))).toEqual([
        '.#..',
      ]);
    }
  });

  test('can be made, edited, undone and dropped, and its scenes follow', async () => {
    const scene = await open({ 'maps/a.tmx': WALL });
    const row = () => picture(compileGrid(scene))[0];
    const settings = await scene.project.createSettings('isorama.json');
    settings.edit('Add a rule', (tx) => tx.set(ROOT, { nav: [RULE] }));
    expect([row(), JSON.parse(settings.serialize())]).toEqual(['.#..', { format: 1, nav: [RULE] }]);
    settings.history.undo();
    expect(row()).toBe('....');
    settings.history.redo();
    scene.project.forget('isorama.json');
    await scene.project.settled();
    expect(row()).toBe('....');
  });

  test.each([
    [
      { nav: [RULE, { class: 'A', is: 'soild' }] },
      'isorama.json: nav, rule 2, is must be one of solid, slow, open, floor, ignored, not "soild". Did you mean "solid"?',
    ],
    [{ nav: [{ clas: 'A', is: 'solid' }] }, 'Did you mean "class"?'],
    [{ nav: [{ is: 'solid' }] }, 'nav, rule 1 must say what it is about'],
    [{ nav: [{ tile: 3, is: 'solid' }] }, 'needs a tileset'],
    [{ nav: {} }, 'nav must be a list of rules'],
    [{ classes: { enemy: 'Spawnr' } }, 'Did you mean "Spawner"?'],
    [{ format: 2 }, 'Update Isorama'],
  ])('stops a match if it says %j', async (content, message) => {
    await expect(
      compile(await sceneOf(FLOOR, {}, { 'isorama.json': JSON.stringify(content) })),
    ).rejects.toThrow(message);
  });

  test('keeps its comments, its mark and its line ends through any edits', async () => {
    const text =
      '\uFEFF{\r\n  // Ours\r\n  "game": 1,\r\n  "nav": [\r\n    { "class": "a", "is": "solid" },\r\n    { "class": "b", "is": "slow" },\r\n  ]\r\n}\r\n';
    const rule = fc.record({
      class: fc.constantFrom('a', 'b', 'c'),
      is: fc.constantFrom('solid', 'slow'),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(rule, { maxLength: 4 }), async (nav: NavRule[]) => {
        const settings = await new Project(memoryFiles({ 'isorama.json': text })).openSettings(
          'isorama.json',
        );
        expect(settings.serialize()).toBe(text);
        settings.edit('Set', (tx) => tx.set(ROOT, { nav }));
        const saved = settings.serialize();
        expect(saved).toMatch(/^\uFEFF\{\r\n {2}\/\/ Ours\r\n {2}"game": 1,/);
        expect(saved).not.toMatch(/[^\r]\n/);
        expect(
          (await new Project(memoryFiles({ 'isorama.json': saved })).openSettings('isorama.json'))
            .data.nav,
        ).toEqual(nav);
      }),
    );
  });
});

describe('Isorama’s own classes', () => {
  const AS_RELEASED = classOf(
    'Spawner',
    ['object', 'tile'],
    member('role', 'string', 'monster', 'SpawnerRole'),
    member('team', 'int', 0),
    member('count', 'int', 0),
    member('maxRadius', 'float', 9),
  );
  const spawnerUnder = async (files: object) =>
    (
      await compile(
        await sceneOf(FLOOR + objects(node(1, 'Spawner', [1, 0.5])), {}, files as never),
      )
    ).spawners[0];

  test('show a blank for what is unset, and change nothing in a match', async () => {
    const unit = tiledClasses().find(({ name }) => name === 'Unit');
    expect(unit?.members).toContainEqual({ name: 'health', type: 'string', value: '' });
    expect(unit?.members).toContainEqual({ name: 'team', type: 'string', value: '' });
    expect(await spawnerUnder(defining(...tiledClasses()))).toEqual(await spawnerUnder({}));
  });

  test('as the first release wrote them mean unset by 0, and a changed default counts', async () => {
    expect(await spawnerUnder(defining(AS_RELEASED))).toEqual({
      ...(await spawnerUnder({})),
      maxRadius: 9,
    });
  });

  test('are written among a project’s own, which keep every byte', () => {
    const own = [
      { id: 7, ...LINK },
      { id: 3, ...classOf('Unit', ['object'], member('hp', 'int', 5)) },
    ];
    const before = tiledProject(...own, { id: 4, ...AS_RELEASED });
    const { text = '', summary } = withTiledClasses('p', Buffer.from(before));
    expect(summary).toMatch(/own: Unit\.$/);
    expect(text.startsWith(before.slice(0, before.indexOf('"team"')))).toBe(true);
    const types: ReturnType<typeof tiledClasses> = JSON.parse(text).propertyTypes;
    expect(new Set(types.map(({ id }) => id)).size).toBe(types.length);
    expect(types.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Zone', 'ZoneEffect', 'SpawnerRole']),
    );
    expect(types[2].members).toEqual(
      expect.arrayContaining([
        member('team', 'string', ''),
        member('maxRadius', 'float', 9),
        member('follow', 'bool', false),
      ]),
    );
    expect(withTiledClasses('p', Buffer.from(text)).text).toBeUndefined();
  });
});

test('a property keeps the type that its class gives it', async () => {
  const scene = await sceneOf(
    objects(node(1, 'Chest', [0, 0])),
    {},
    defining(
      classOf(
        'Chest',
        ['object'],
        member('weight', 'float', 1.5),
        member('size', 'string', 'S', 'Size'),
      ),
    ),
  );
  const ref = { type: 'object', id: 1 } as const;
  scene.edit('Set', (tx) => (setProperty(tx, ref, 'weight', 2), setProperty(tx, ref, 'Size', 'L')));
  expect(scene.object(1)?.properties).toEqual([
    { name: 'size', type: 'string', propertyType: 'Size', value: 'L' },
    { name: 'weight', type: 'float', value: 2 },
  ]);
});

test('of a property that is a class, only the members that differ are written', async () => {
  const chest = classOf('Chest', ['object'], member('link', 'class', {}, 'Link'));
  const scene = await sceneOf(objects(node(1, 'Chest', [0, 0])), {}, defining(chest, LINK));
  const link = { icon: 'art/none.png', target: 1, cost: 3 };
  scene.edit('Set', (tx) => setProperty(tx, { type: 'object', id: 1 }, 'link', link));
  expect(scene.serialize()).toMatch(
    /propertytype="Link">\s*<properties>\s*<property name="target" type="object" value="1"\/>\s*<\/properties>/,
  );
});

test.each(['\n<!doctype html>', 'Not found', ''])(
  '%j, sent for a missing file, is no project file',
  async (page) => {
    const read = async (path) => new TextEncoder().encode(path === 'isorama.json' ? '{}' : page);
    expect(await findSettings({ read }, 'maps/town')).toEqual({
      projectFile: 'isorama.json',
      tiledProjects: [],
    });
  },
);
