import { expect, test } from 'vitest';
import { allLayers, checkScene, layerRef, setProperty, type ImageLayer } from '../index';
import { layer, open, png, tmx } from '../scene.testkit';

const embedded = (width: number, height: number) => {
  const lines = png(width, height).toString('base64').replace(/.{40}/g, '$&\r\n  ');
  return `<image format="png" trans="ff00ff"><data encoding="base64">\r\n  ${lines}\r\n</data></image>`;
};
const MAP = tmx(
  `<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8">${embedded(16, 8)}</tileset>
   <tileset firstgid="3" name="some" tilewidth="8" tileheight="8"><tile id="0">${embedded(5, 7)}</tile></tileset>
   <imagelayer id="1">${embedded(9, 3)}</imagelayer>`,
);

const picturesOf = (scene) => [
  scene.tile(2).image,
  scene.tile(3).image,
  scene.imageOf(allLayers(scene.map)[0] as ImageLayer),
];

test('embedded images are measured, keep their text on a save, and outlive conversion', async () => {
  const scene = await open({ 'map.tmx': MAP });
  const pictures = picturesOf(scene);
  expect(pictures).toMatchObject([
    { x: 8, width: 8, missing: false, transparentColor: '#ff00ff' },
    { width: 5, height: 7, missing: false },
    { width: 9, height: 3, missing: false },
  ]);

  scene.edit('Hide', (tx) => tx.set(layerRef(1), { visible: false }));
  expect(scene.serialize()).toBe(MAP.replace('id="1">', 'id="1" visible="0">'));

  const json = await open({ 'far/map.tmj': scene.serialize('far/map.tmj') });
  const text = json.serialize('map.tmx');
  expect(
    text.match(/<image format="png" trans="ff00ff">\s*<data encoding="base64">/g),
  ).toHaveLength(3);
  expect(picturesOf(json)).toEqual(pictures);
  expect(picturesOf(await open({ 'map.tmx': text }))).toEqual(pictures);
});

test('an embedded image can be replaced by another, or by a file', async () => {
  const scene = await open({ 'map.tmx': MAP });
  for (const image of [scene.tile(3)!.image!.path, 'sky.png']) {
    scene.edit('Set image', (tx) => tx.set(layerRef(1), { image }));
    const text = scene.serialize();
    expect((await open({ 'map.tmx': text })).layer(1)).toMatchObject({ image });
    expect(text.match(/<data/g)).toHaveLength(image === 'sky.png' ? 2 : 3);
  }
});

test.each(['AAAA', '%'])('an embedded image of %s is a short problem', async (data) => {
  const image = `<imagelayer><image><data encoding="base64">${data}</data></image></imagelayer>`;
  const { problems } = await open({ 'map.tmx': tmx(image) });
  expect(problems.map(({ message, missing }) => [message, missing])).toEqual([
    ['An image cannot be read: one that is embedded in map.tmx is damaged', undefined],
  ]);
});

test.each([':/', 'qrc:/'])('%sautomap-tiles.tsx is built in, and read only', async (start) => {
  const source = `source="${start}automap-tiles.tsx"`;
  const scene = await open({
    'rules/a.tmx': tmx(
      `<tileset firstgid="1" ${source}/>${layer('input_a', ['1234', '5...', '....'])}`,
    ),
  });
  expect(await checkScene(scene)).toEqual([]);
  expect(scene.serialize('a.tmx')).toContain(source);
  const { tileset, ref, properties } = scene.tile(4)!;
  expect(properties.value('MatchType')).toBe('Empty');
  expect(() => tileset.document.edit('Set', (tx) => setProperty(tx, ref, 'nav', 'solid'))).toThrow(
    'is part of Tiled',
  );
  expect(tileset.document.dirty).toBe(false);
});
