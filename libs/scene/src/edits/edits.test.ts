import { describe, expect, test } from 'vitest';
import { ASSETS, openSample, RICH } from '../format/samples.testkit';
import {
  addLayer,
  addObject,
  addTile,
  addTileset,
  copyObjects,
  createMap,
  createTilesetData,
  draftObject,
  duplicateLayer,
  FLIP_X,
  flipObject,
  layerRef,
  objectAnchor,
  objectRef,
  pasteObjects,
  removeTileset,
  renameProperty,
  resizeMap,
  ROOT,
  setProperty,
  useTile,
  type Scene,
  type TileLayer,
} from '../index';
import { KIT, layer, node, objects, open, tmx, USE_KIT } from '../scene.testkit';

const rowOf = (scene: Scene, width: number, y = 0) => [
  ...(scene.layer(1) as TileLayer).cells.read({ x: 0, y, width, height: 1 }),
];

describe('properties', () => {
  test('take their node type’s type, or keep their own', async () => {
    const scene = await open({ 'a.tmx': tmx(objects(node(1, 'Unit', [0, 0], { Weight: 0.5 }))) });
    scene.edit('Set', (tx) => {
      const values = { health: 10, script: 'a.ts', weight: 2, count: 3 };
      for (const [name, value] of Object.entries(values))
        setProperty(tx, objectRef(1), name, value);
      renameProperty(tx, objectRef(1), 'count', 'total');
    });
    expect(scene.object(1)?.properties.map(({ name, type }) => `${name} ${type}`)).toEqual([
      'Weight float',
      'health float',
      'script file',
      'total int',
    ]);
    expect(() =>
      scene.edit('Rename', (tx) => renameProperty(tx, objectRef(1), 'total', 'health')),
    ).toThrow(/already/);
  });

  test('of a template reach its objects', async () => {
    const scene = await openSample('a.tmx', RICH);
    const template = await scene.project.openTemplate('art/crate.tx');
    template.edit('Set', (tx) => setProperty(tx, template.ref, 'nav', 'slow'));
    expect(scene.resolve(scene.object(4)!).properties.get('nav')).toMatchObject({
      value: 'slow',
      origin: 'template',
    });
    expect(template.serialize()).toContain(
      '<object name="Crate" gid="1073741826" width="64" height="64">',
    );
  });
});

describe('copying', () => {
  test('to another map brings tilesets and fixes gids, paths, references and positions', async () => {
    const links =
      '<properties><property name="in" type="object" value="4"/><property name="out" type="object" value="2"/></properties>';
    const torch = `<object id="7" gid="${FLIP_X + 26}" x="32" y="64">${links}</object>`;
    const from = await openSample(
      'a.tmx',
      RICH.replace('<object id="3"', `${torch}<object id="3"`),
    );
    const clipboard = JSON.parse(JSON.stringify(copyObjects(from, [4, 7])));

    const to = await from.project.createScene('deep/b.tmj', createMap());
    const paste = () =>
      to.edit('Paste', (tx) =>
        pasteObjects(tx, addLayer(tx, 'objectgroup'), clipboard, { x: 1, y: 0 }),
      );
    expect([paste(), paste()]).toEqual([
      [1, 2],
      [3, 4],
    ]);
    await to.project.settled();
    expect(to.object(3)).toMatchObject({
      gid: FLIP_X + 10,
      x: 128,
      y: 128,
      properties: [{ value: 4 }, { value: 0 }],
    });
    expect(to.resolve(to.object(3)!).tile?.image).toMatchObject({
      path: 'art/kit.png',
      missing: false,
    });
    expect(to.object(4)?.template).toBe('../art/crate.tx');
    expect(to.map.tilesets).toMatchObject([
      { name: 'loose' },
      { firstGid: 11, source: '../art/kit.tsx' },
    ]);
  });

  test('a layer copies its cells and objects, under new ids', async () => {
    const scene = await openSample('a.tmx', RICH);
    const [group, things] = scene.edit('Copy', (tx) => [
      duplicateLayer(tx, 2),
      duplicateLayer(tx, 5),
    ]);
    expect(scene.layer(group)).toMatchObject({
      name: 'Upper Copy',
      layers: [{ id: 9, cells: { count: 2 } }, { id: 10 }],
    });
    expect(scene.layerOf(12)?.id).toBe(things);
    expect(scene.map.tilesets).toHaveLength(2);
  });
});

describe('tilesets', () => {
  const picture = { image: 'art/kit.png', imageWidth: 256, imageHeight: 256 };

  test('a new one starts past the gids of a missing one', async () => {
    const scene = await open({
      'a.tmx': tmx(`<tileset firstgid="1" source="gone.tsx"/>${layer('L', ['9'])}`),
      ...KIT,
    });
    const data = createTilesetData({ name: 'new', tileWidth: 64, tileHeight: 128, ...picture });
    expect(scene.edit('Add', (tx) => addTileset(tx, data))).toBe(10);
    await scene.project.settled();
    expect(scene.tilesets[1].tileset.tiles).toHaveLength(8);
  });

  test('one that grows into its neighbour moves, and painted tiles follow', async () => {
    const loose =
      '<tileset firstgid="1" name="loose"><tile id="0"><image source="art/kit.png"/></tile></tileset>';
    const scene = await open({
      'a.tmx': tmx(loose + USE_KIT.replace('"1"', '"2"') + layer('L', ['12.'])),
      ...KIT,
    });
    scene.edit('Add tile', (tx) => {
      const id = addTile(tx, scene.tilesets[0].tileset.ref, picture);
      tx.setCell(1, 2, 0, useTile(tx, scene.tilesets[0].tileset.tile(id)!));
    });
    const names = rowOf(scene, 3).map(
      (gid) => `${scene.tile(gid)?.tileset.data.name} ${scene.tile(gid)?.id}`,
    );
    expect(names).toEqual(['loose 0', 'kit 0', 'loose 1']);
  });

  test('removing one takes its tiles and objects with it', async () => {
    const scene = await openSample('a.tmx', RICH);
    scene.edit('Remove', (tx) => removeTileset(tx, 1));
    expect([rowOf(scene, 2), scene.object(1)]).toEqual([[0, 0], undefined]);
    expect(scene.layer(3)).toMatchObject({ cells: { count: 1 } });
  });
});

test('resizing moves tiles and objects together, within limits', async () => {
  const scene = await open({
    'a.tmx': tmx(layer('L', ['1234']) + objects(node(1, 'Unit', [1.5, 0.5]))),
  });
  scene.edit('Resize', (tx) => resizeMap(tx, { width: 3, height: 2 }, { x: -1, y: 1 }));
  expect([rowOf(scene, 4), rowOf(scene, 4, 1)]).toEqual([
    [0, 0, 0, 0],
    [2, 3, 4, 0],
  ]);
  expect(objectAnchor(scene.resolve(scene.object(1)!))).toEqual({ x: 0.5, y: 1.5 });
  expect(() => scene.edit('Resize', (tx) => resizeMap(tx, { width: 1e5, height: 1 }))).toThrow(
    /cannot be 100000×1/,
  );
});

test.each(['isometric', 'orthogonal', 'staggered', 'hexagonal'])(
  'a draft stands where asked on a %s map',
  async (orientation) => {
    const scene = await open({ 'a.tmx': tmx(USE_KIT, { orientation }), ...ASSETS });
    await scene.project.openTemplate('art/crate.tx');
    const at = { x: 2.5, y: 1.5 };
    for (const kind of [
      { class: 'Unit' },
      { class: 'Zone' },
      { tile: scene.tile(2) },
      { template: 'art/crate.tx' },
    ]) {
      expect(objectAnchor(scene.resolve(draftObject(scene, { at, ...kind })))).toEqual(at);
    }
  },
);

test('a polygon flips where it stands', async () => {
  const scene = await open({ 'a.tmx': tmx(objects(), { orientation: 'orthogonal' }) });
  const points = [
    { x: 0, y: 0 },
    { x: 10, y: 0 },
    { x: 0, y: 4 },
  ];
  scene.edit('Flip', (tx) =>
    flipObject(tx, addObject(tx, 1, { x: 5, shape: 'polygon', points }), 'x'),
  );
  expect(scene.serialize()).toContain('<polygon points="10,0 0,0 10,4"/>');
});

test('ids pass over those in use when a file’s counters lag', async () => {
  const scene = await open({ 'a.tmx': tmx('<objectgroup id="1"><object id="1"/></objectgroup>') });
  expect(
    scene.edit('Add', (tx) => [addLayer(tx, 'group', {}, ROOT), addObject(tx, 1, {})]),
  ).toEqual([2, 2]);
  expect(() => scene.edit('Move', (tx) => tx.move(objectRef(1), layerRef(2)))).toThrow(
    /holds no objects/,
  );
});

test('no edit makes a map too large to open again', async () => {
  const scene = await open({ 'a.tmx': tmx('<layer width="1" height="1"/>'.repeat(8)) });
  scene.edit('Resize', (tx) => resizeMap(tx, { width: 4096, height: 4096 }));
  expect(() => scene.edit('Add', (tx) => addLayer(tx, 'tilelayer'))).toThrow(
    /at most 134217728 cells/,
  );
  expect(() => scene.edit('Copy', (tx) => duplicateLayer(tx, 1))).toThrow(/at most/);
  expect(scene.map.layers).toHaveLength(8);
});
