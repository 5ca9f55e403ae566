import { describe, expect, test } from 'vitest';
import {
  addObject,
  compileLevel,
  defineFurniture,
  draftObject,
  FLIP_X,
  flipObject,
  furnitureOfTile,
  objectRef,
  resolveFurniture,
  rotateFurniture,
  setProperty,
  type FurnitureDefinition,
  type Scene,
} from '../index';
import { KIT, layer, objects, open, picture, properties, tmx, USE_KIT } from '../scene.testkit';

/** A 3×3 floor with one tile object in its middle cell, whose tile 4 has `definition`. */
function furnished(definition: Parameters<typeof properties>[0], object = 'gid="5"', inner = '') {
  const kit = KIT['art/kit.tsx'].replace(properties({ tiles: '4,5,6,7' }), properties(definition));
  const floor = layer('Floor', ['111', '111', '111'], 'id="1"');
  const body =
    USE_KIT + floor + objects(`<object id="1" x="64" y="64" ${object}>${inner}</object>`);
  return open({ 'a.tmx': tmx(body, { width: 3 }), ...KIT, 'art/kit.tsx': kit });
}
const furnitureOf = (scene: Scene, id = 1) => resolveFurniture(scene.resolve(scene.object(id)!));
const picturesOf = (scene: Scene) =>
  furnitureOf(scene).pictures.map(({ tile, flags, zBias }) => [tile.id, flags, zBias]);
const CHAIR = { tiles: '4,5,6,7' };

describe('pictures', () => {
  test.each([0, 1, 2, 3])('the tile tells angle %i, and the usual biases follow', async (angle) => {
    const one = await furnished(CHAIR, `gid="${5 + angle}"`);
    expect(picturesOf(one)).toEqual([[4 + angle, 0, angle < 2 ? 0.9 : 0]]);
    expect(compileLevel(one).furniture).toEqual([
      { key: '1', name: '', x: 1.5, y: 1.5, angle, job: 'sit' },
    ]);
    const two = await furnished(
      { ...CHAIR, picture1: '*', picture2: '8,9,10,11' },
      `gid="${5 + angle}"`,
    );
    expect(picturesOf(two)).toEqual([
      [4 + angle, 0, 0],
      [8 + angle, 0, 0.9],
    ]);
  });

  test('an object overrides its definition, and its zBias adds to every layer', async () => {
    const layers = {
      ...CHAIR,
      picture1: '8',
      picture2: '9,-,9,9',
      picture10: '10',
      'picture2.zBias': 0.5,
    };
    const scene = await furnished(layers, 'gid="5"', properties({ zBias: 1, picture1: '12h' }));
    expect(picturesOf(scene)).toEqual([
      [12, FLIP_X, 1],
      [9, 0, 1.5],
      [10, 0, 1.9],
    ]);
    scene.edit('Rotate', (tx) => rotateFurniture(tx, 1));
    expect(picturesOf(scene).map(([id]) => id)).toEqual([12, 10]);
  });

  test('a plain rectangle is furniture with no picture, on the cells that it covers', async () => {
    const scene = await furnished({}, 'type="Furniture" width="-64" height="32"');
    expect(furnitureOf(scene)).toMatchObject({ pictures: [], pivot: { x: 1, y: 2.5 } });
    expect(picture(compileLevel(scene).grid!)).toEqual(['...', '...', '~~.']);
  });

  test('text that cannot be read is a fault that shows the form', async () => {
    const { faults } = furnitureOf(await furnished({ tiles: '4,5,6,99', footprint: '0;0' }));
    expect(faults.map(({ message }) => message)).toEqual([
      'tiles names tile 99, which "kit" does not have',
      'footprint must be like "0,0 1,0", not "0;0"',
    ]);
  });
});

describe('turning and flipping', () => {
  const BENCH = { ...CHAIR, footprint: '0,0 1,0', pivotX: 0.25, nav: 'solid' };

  test('move the footprint, the pivot and the tile together', async () => {
    const scene = await furnished(BENCH);
    const original = scene.serialize();
    const seen = [0, 1, 2, 3].map(() => {
      const { grid, furniture } = compileLevel(scene);
      const { gid } = scene.object(1)!;
      scene.edit('Rotate', (tx) => rotateFurniture(tx, 1));
      return [gid, picture(grid!).join(' '), furniture[0].x, furniture[0].y];
    });
    expect(seen).toEqual([
      [5, '... .## ...', 1.75, 1.5],
      [6, '.#. .#. ...', 1.5, 1.25],
      [7, '... ##. ...', 1.25, 1.5],
      [8, '... .#. .#.', 1.5, 1.75],
    ]);
    expect(scene.serialize()).toBe(original);
  });

  test('a flip applies to every layer, the pivot and the facing', async () => {
    const scene = await furnished({ ...BENCH, picture1: '8', picture2: '9h' });
    scene.edit('Flip', (tx) => flipObject(tx, 1, 'x'));
    expect(scene.object(1)?.gid).toBe(FLIP_X + 5);
    expect(picturesOf(scene)).toEqual([
      [8, FLIP_X, 0],
      [9, 0, 0.9],
    ]);
    expect(furnitureOf(scene)).toMatchObject({ angle: 0, facing: 1, pivot: { x: 1.5, y: 1.75 } });
  });

  test.each([
    ['mirrored tiles', { tiles: '4,4h,5h,5' }, 'gid="5"'],
    ['one tile', {}, 'gid="5"'],
    ['no picture', {}, 'type="Furniture" width="64" height="32"'],
  ])('reach all sixteen poses with %s, and a save keeps each', async (_, definition, object) => {
    const scene = await furnished(definition, object);
    const { anchor } = furnitureOf(scene);
    const files = { ...KIT, 'art/kit.tsx': scene.tilesets[0].tileset.document.serialize() };
    const pose = { angle: 0, flipX: false, flipY: false };
    for (let step = 0; step < 16; step++) {
      const axis = step % 8 === 3 ? 'x' : step % 8 === 7 ? 'y' : undefined;
      scene.edit('Pose', (tx) => (rotateFurniture(tx, 1, -1), axis && flipObject(tx, 1, axis)));
      pose.angle = (pose.angle + 3) % 4;
      if (axis) pose[axis === 'x' ? 'flipX' : 'flipY'] = !pose[axis === 'x' ? 'flipX' : 'flipY'];
      expect(furnitureOf(await open({ 'a.tmx': scene.serialize(), ...files }))).toMatchObject({
        ...pose,
        anchor,
      });
    }
  });

  test('setting the angle property changes the tile too', async () => {
    const scene = await furnished(CHAIR);
    scene.edit('Set', (tx) => setProperty(tx, objectRef(1), 'angle', 2));
    expect(scene.object(1)?.gid).toBe(7);
    expect(scene.resolve(scene.object(1)!).properties.value('angle')).toBe(2);
  });

  test('a draft previews just what is then placed', async () => {
    const scene = await furnished(BENCH);
    const draft = draftObject(scene, {
      tile: scene.tile(5),
      at: { x: 0.5, y: 1.5 },
      angle: 3,
      flipX: true,
    });
    const preview = resolveFurniture(scene.resolve(draft));
    const id = scene.edit('Place', (tx) => addObject(tx, scene.layerOf(1)!.id, draft));
    expect(scene.object(id)).toMatchObject({ class: 'Furniture', gid: FLIP_X + 8, x: 32, y: 64 });
    expect(furnitureOf(scene, id).pictures.map(({ box }) => box)).toEqual([
      preview.pictures[0].box,
    ]);
    expect(furnitureOf(scene, id).footprint).toEqual(preview.footprint);
  });
});

test('a definition that is written reads back the same, with pictures from another tileset', async () => {
  const files = { 'a.tmx': tmx(USE_KIT), ...KIT, 'art/more.tsx': KIT['art/kit.tsx'] };
  const scene = await open(files);
  const more = (await scene.project.openTileset('art/more.tsx')).tileset;
  const kit = scene.tilesets[0].tileset;
  const choices = (ids: number[], tileset = kit) =>
    ids.map((id, angle) => ({ tile: tileset.tile(id)!, mirrored: angle === 1 }));
  const triangle = [
    { x: 0, y: 0 },
    { x: 64, y: 0.5 },
    { x: 0, y: 64 },
  ];
  const definition: FurnitureDefinition = {
    tiles: choices([12, 12, 13, 14]),
    pictures: [
      { tiles: choices([12, 12, 13, 14]), clips: [] },
      {
        tiles: choices([1, 2, 3, 3], more),
        zBias: [0.9, 0.9, 0, 0],
        clips: [triangle, undefined, triangle, undefined],
      },
    ],
    footprint: [
      { x: 0, y: 0 },
      { x: -1, y: 0 },
    ],
    pivot: { x: 0, y: 0.2 },
    nav: 'open',
    job: 'stand',
  };
  kit.document.edit('Define', (tx) => defineFurniture(tx, kit.tile(12)!, definition));

  const saved = await open({ ...files, 'art/kit.tsx': kit.document.serialize() });
  const plain = (value: unknown) =>
    JSON.parse(
      JSON.stringify(value, (key, part) =>
        key === 'tile' ? `${part.tileset.path}#${part.id}` : part,
      ),
    );
  expect(plain(furnitureOfTile(saved, saved.tile(14)!))).toEqual(plain(definition));
  expect(furnitureOfTile(scene, scene.tile(15)!)?.job).toBe('stand');
});
