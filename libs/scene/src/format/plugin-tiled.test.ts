// @vitest-environment jsdom
import { TiledMap, TiledParser, TiledTilesetFile } from '@excaliburjs/plugin-tiled';
import { expect, test } from 'vitest';
import { addLayer, addObject, addTileset, createMap, createTilesetData } from '../index';
import { KIT, layer, open, tmx, USE_KIT } from '../scene.testkit';

const parser = new TiledParser();
const unversioned = () => open({ 'a.tmx': tmx(USE_KIT + layer('Ground', ['1111'])), ...KIT });
const parseMap = (path: string, text: string) =>
  path.endsWith('.tmx') ? parser.parse(text) : JSON.parse(text);

test.each(['b.tmx', 'b.tmj'])('plugin-tiled parses a new %s', async (path) => {
  const old = await unversioned();
  const scene = await old.project.createScene(path, createMap({ width: 2, height: 1 }));
  scene.edit('Build', (tx) => {
    tx.setCell(addLayer(tx, 'tilelayer'), 1, 0, addTileset(tx, old.tilesets[0].tileset));
    addObject(tx, addLayer(tx, 'objectgroup'), { class: 'Unit', shape: 'point' });
  });
  expect(parseMap(path, scene.serialize())).toMatchObject({
    tiledversion: '1.10.2',
    layers: [{ data: [0, 1] }, { objects: [{ type: 'Unit' }] }],
  });
});

test('plugin-tiled parses a map that names no version, once it is converted', async () => {
  const json = JSON.parse((await unversioned()).serialize('a.tmj'));
  expect(json).toMatchObject({ version: '1.8', tiledversion: '1.10.2' });
  const text = JSON.stringify({ ...json, version: undefined, tiledversion: undefined });
  const scene = await open({ 'a.tmj': text, ...KIT });
  expect(parser.parse(scene.serialize('a.tmx')).layers).toMatchObject([{ data: [1, 1, 1, 1] }]);
  expect(scene.serialize()).toBe(text);
});

test('a new tileset has the versions too, and a converted map keeps its own', async () => {
  const { project } = await unversioned();
  const image = { image: 'art/kit.png', imageWidth: 256, imageHeight: 256 };
  const data = createTilesetData({ name: 'new', tileWidth: 64, tileHeight: 64, ...image });
  const tileset = await project.createTileset('new.tsx', data);
  const parsed = [
    parser.parseExternalTileset(tileset.serialize()),
    TiledTilesetFile.parse(JSON.parse(tileset.serialize('new.tsj'))),
  ];
  for (const one of parsed) expect(one).toMatchObject({ tiledversion: '1.10.2', tilecount: 16 });

  const own = await open({ 'a.tmx': tmx('', { version: '1.11', tiledversion: '1.11.2' }) });
  expect(TiledMap.parse(JSON.parse(own.serialize('a.tmj'))).tiledversion).toBe('1.11.2');
});
