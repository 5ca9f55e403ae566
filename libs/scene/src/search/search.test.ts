import { describe, expect, test } from 'vitest';
import {
  allObjects,
  findUses,
  keyOfTile,
  memoryFiles,
  objectAnchor,
  objectToTemplate,
} from '../index';
import { Project, Region, replaceUses, type Document, type Query, type Scope } from '../index';
import { KIT, layer, node, objects, png, properties, tmx, USE_KIT } from '../scene.testkit';

const STATS = `<properties><property name="stats" type="class" propertytype="Stats">${properties({ speed: 300 })}</property></properties>`;
const FILES = {
  ...KIT,
  'art/big.tsx':
    '<tileset name="big" tilewidth="128" tileheight="96" objectalignment="topleft"><image source="big.png"/></tileset>',
  'art/big.png': png(256, 96),
  'things/crate.tx': `<template><tileset firstgid="1" source="../art/kit.tsx"/><object type="Crate" gid="2" width="64" height="64">${properties({ speed: 300 })}</object></template>`,
  'things/pot.tx':
    '<template><tileset firstgid="1" source="../art/big.tsx"/><object gid="1"/></template>',
  'room.tmx': tmx(properties({ isorama: 1 })),
  'hall.tmx': tmx(''),
  'a.world': JSON.stringify({
    type: 'world',
    maps: [{ fileName: 'room.tmx', x: 0, y: 0, width: 1, height: 1 }],
  }),
  'isorama.json': '{ "mainScene": "room.tmx" }',
  'a.tmx': tmx(
    USE_KIT +
      layer('Ground', ['1221', '....', '2...'], 'id="1"').replace('2,2', '2,2147483650') +
      layer('Locked', ['2...', '....', '....'], 'id="2" locked="1"') +
      objects(
        '<object id="1" gid="2" x="64" y="64" width="128" height="64"/>',
        '<object id="2" template="things/crate.tx" x="32" y="32"/>',
        node(3, 'crate', [1, 1], { speed: 300, note: 'Fast' }),
        node(4, 'Instance', [0, 0], { scene: 'room.tmx', '7.speed': 2.5 }),
        `<object id="5" name="Cart">${STATS}</object>`,
      ),
  ),
  'embedded.tmx': tmx(
    '<tileset firstgid="5" name="copy" tilewidth="64" tileheight="64"><image source="art/kit.png"/></tileset>' +
      layer('Ground', ['6...', '....', '....']),
  ),
};

async function setUp() {
  const project = new Project(memoryFiles(FILES));
  const scene = await project.openScene('a.tmx');
  const big = (await project.openTileset('art/big.tsx')).tileset;
  const wall: Query = { kind: 'tile', tile: keyOfTile(scene.tile(2)!) };
  return { project, scene, big, wall };
}
const lines = (document: Document, query: Query, scope?: Scope) =>
  findUses(document, query, scope).map(
    ({ holder, found, kept }) => `${holder}: ${found}${kept ? ` (${kept})` : ''}`,
  );
const replace = (document: Document, query: Query, substitute, scope?: Scope) =>
  document.edit('Replace', (tx) => replaceUses(tx, query, substitute, scope));

describe('a tile', () => {
  test('is found in cells however flipped, in objects, in templates and in an embedded copy', async () => {
    const { project, scene, wall } = await setUp();
    expect(lines(scene, wall)).toEqual([
      'Layer "Ground": 3 cells',
      'Layer "Locked": 1 cell (its layer is locked)',
      'Object 1: its tile',
      'Object 2: its tile (it is from things/crate.tx)',
    ]);
    expect(lines(await project.openScene('embedded.tmx'), wall)).toEqual([
      'Layer "Ground": 1 cell',
    ]);
    expect(lines(await project.openTemplate('things/crate.tx'), wall)).toEqual([
      'The template: its tile',
    ]);
  });

  test('is replaced with its flips kept, and an object stands where it stood', async () => {
    const { project, scene, big, wall } = await setUp();
    const object = () => scene.resolve(scene.object(1)!);
    const anchor = objectAnchor(object());
    expect(replace(scene, wall, big.tile(1))).toBe(4);
    expect(scene.serialize()).toContain('1,18,2147483666,1');
    expect([objectAnchor(object()), object().width, object().height]).toEqual([anchor, 256, 96]);
    expect(replace(await project.openTemplate('things/crate.tx'), wall, big.tile(1))).toBe(1);
    await project.settled();
    expect(lines(scene, wall)).toEqual(['Layer "Locked": 1 cell (its layer is locked)']);
    scene.history.undo();
    expect(scene.serialize()).toBe(FILES['a.tmx']);
  });

  test('is found where a door or furniture names it by id, which only its own tileset can replace', async () => {
    const chair = `<tileset name="seats" tilewidth="64" tileheight="64"><image source="kit.png"/><tile id="0" type="Furniture">${properties({ tiles: '0,1,1,0', picture1: '1', 'picture1.tileset': 'kit.tsx' })}</tile></tileset>`;
    const door = `<object id="1" type="Door" gid="1">${properties({ openTile: 1 })}</object>`;
    const project = new Project(
      memoryFiles({ ...FILES, 'art/seats.tsx': chair, 'b.tmx': tmx(USE_KIT + objects(door)) }),
    );
    const [scene, seats] = [
      await project.openScene('b.tmx'),
      await project.openTileset('art/seats.tsx'),
    ];
    const query = (tile): Query => ({ kind: 'tile', tile: keyOfTile(tile) });
    const [shut, open] = [query(scene.tile(1)), query(scene.tile(2))];
    expect([...lines(scene, open), ...lines(seats, open)]).toEqual([
      'Door 1: openTile = 1',
      'Tile 0: picture1 = 1',
    ]);
    expect(lines(seats, query(seats.tileset.tile(1)))).toEqual(['Tile 0: tiles = 0,1,1,0']);
    for (const found of [shut, open])
      expect(() => replace(scene, found, seats.tileset.tile(2))).toThrow(
        'b.tmx, Door 1: openTile names tiles by their ids, which mean others in "seats".',
      );
    expect([replace(scene, open, scene.tile(4)), replace(seats, open, scene.tile(4))]).toEqual([
      1, 1,
    ]);
    expect([...lines(scene, query(scene.tile(4))), ...lines(seats, query(scene.tile(4)))]).toEqual([
      'Door 1: openTile = 3',
      'Tile 0: picture1 = 3',
    ]);
  });

  test('is replaced only within a scope', async () => {
    const { scene, wall } = await setUp();
    const scope = {
      region: Region.ofRect({ x: 0, y: 0, width: 2, height: 1 }),
      layers: new Set([1]),
      objects: new Set([3]),
    };
    expect(replace(scene, wall, scene.tile(3), scope)).toBe(1);
    expect(scene.serialize()).toContain('1,3,2147483650,1');
  });
});

test('a class is found in any letter case, and replaced where it is written', async () => {
  const { scene } = await setUp();
  const query: Query = { kind: 'class', text: 'CRA*' };
  expect(lines(scene, query)).toEqual([
    'Object 2: Crate (it is from things/crate.tx)',
    'Object 3: crate',
  ]);
  expect(lines(scene, { kind: 'class', text: 'stats' })).toEqual([
    'Object "Cart" (5): stats (it is the type of a property)',
  ]);
  expect([replace(scene, query, 'Box'), scene.object(3)!.class]).toEqual([1, 'Box']);
});

test('a property is found in overrides and members too, and renamed unless the name is taken', async () => {
  const { scene } = await setUp();
  const query: Query = { kind: 'property', text: 'Speed' };
  expect(lines(scene, query)).toEqual([
    'Object 2: speed = 300 (it is from things/crate.tx)',
    'Object 3: speed = 300',
    'Instance 4: 7.speed = 2.5',
    'Object "Cart" (5): stats › speed = 300 (its class names its members)',
  ]);
  expect(() => replace(scene, query, 'note')).toThrow(
    'a.tmx, Object 3: There is already a property "note".',
  );
  expect([
    replace(scene, query, 'pace'),
    lines(scene, { kind: 'property', text: 'pace' }).length,
  ]).toEqual([2, 2]);
  expect(scene.object(4)!.properties.map(({ name }) => name)).toContain('7.pace');
});

test('a value is replaced as one of its own type, or not at all', async () => {
  const { scene } = await setUp();
  const query: Query = { kind: 'value', text: '300' };
  expect(lines(scene, { ...query, property: 'note' })).toEqual([]);
  expect(() => replace(scene, query, 'fast')).toThrow(
    'a.tmx, Object 3: speed takes a whole number, and "fast" is not.',
  );
  expect(scene.dirty).toBe(false);
  expect(replace(scene, query, ' 250')).toBe(2);
  expect([scene.object(3)!.properties[0].value, scene.object(5)!.properties[0].value]).toEqual([
    250,
    { speed: 250 },
  ]);
});

test('a scene’s format version is no value to find', async () => {
  const { project } = await setUp();
  expect(lines(await project.openScene('room.tmx'), { kind: 'value', text: '*' })).toEqual([]);
});

test('a template is replaced by another, whose tileset the map gets', async () => {
  const { project, scene } = await setUp();
  const query: Query = { kind: 'template', path: 'Things/Crate.tx' };
  expect(replace(scene, query, await project.openTemplate('things/pot.tx'))).toBe(1);
  expect([scene.object(2)!.template, scene.tilesets.length]).toEqual(['things/pot.tx', 2]);
});

test('a scene is found in instances, worlds and the project, and cannot come to hold itself', async () => {
  const { project, scene } = await setUp();
  const query: Query = { kind: 'scene', path: 'room.tmx' };
  expect(() => replace(scene, query, scene)).toThrow(
    'a.tmx, Instance 4: a.tmx would then hold itself.',
  );
  const hall = await project.openScene('hall.tmx');
  for (const document of [
    scene,
    await project.openWorld('a.world'),
    await project.openSettings('isorama.json'),
  ]) {
    expect(replace(document, query, hall)).toBe(1);
    expect(document.serialize()).toMatch(/^(?![^]*room)[^]*hall\.tmx/);
  }
});

describe('an object that is saved as a template', () => {
  test.each([1, 2, 3, 4, 5].flatMap((id) => ['tx', 'tj'].map((end) => [id, end])))(
    'stays as it was: %s as %s',
    async (id, end) => {
      const { scene } = await setUp();
      const summary = (from = scene) => {
        const {
          name,
          class: type,
          x,
          y,
          width,
          height,
          shape,
          gid,
          properties,
        } = from.resolve(from.object(id)!);
        const values = properties
          .all()
          .map((one) => [one.name, one.type === 'file' ? properties.path(one.name) : one.value]);
        return [name, type, x, y, width, height, shape, gid, values.sort()];
      };
      const before = summary();
      const template = await objectToTemplate(scene, id, `deep/down/new.${end}`);
      const saved = { ...FILES, 'a.tmx': scene.serialize(), [template.path]: template.serialize() };
      const reopened = await new Project(memoryFiles(saved)).openScene('a.tmx');
      expect([summary(), summary(reopened)]).toEqual([before, before]);
      expect(reopened.object(id)).toMatchObject({ template: template.path, properties: [] });
    },
  );

  test('keeps its links to itself, and needs a tileset with a file', async () => {
    const link = '<properties><property name="on.used.open" type="object" value="2"/></properties>';
    const map = FILES['embedded.tmx'].replace(
      '</map>',
      `${objects(`<object id="1" type="Switch">${link}</object>`, '<object id="2" gid="5"/>')}</map>`,
    );
    const scene = await new Project(memoryFiles({ ...KIT, 'b.tmx': map })).openScene('b.tmx');
    expect((await objectToTemplate(scene, 1, 'a.tx')).data.object.properties).toEqual([]);
    expect(allObjects(scene.map)[0].properties).toHaveLength(1);
    await expect(objectToTemplate(scene, 2, 'b.tx')).rejects.toThrow('copy is embedded in b.tmx');
  });
});
