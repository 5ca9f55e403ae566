import { gzipSync, zlibSync } from 'fflate';
import { Zstd } from '@hpcc-js/wasm-zstd';
import { describe, expect, test } from 'vitest';
import { FLIP_X, FLIP_Y, referencedFiles, type Scene, type TileLayer } from '../index';
import { KIT, layer, objects, open, png, properties, tmx, USE_KIT } from '../scene.testkit';
import { ANCIENT, ENDLESS, openSample, packed, RICH, TILED_JSON } from './samples.testkit';

const cellsOf = (scene: Scene, id = 1) => (scene.layer(id) as TileLayer).cells;
const zstd = await Zstd.load();
const COMPRESSORS = {
  '': (bytes: Uint8Array) => bytes,
  zlib: zlibSync,
  gzip: gzipSync,
  zstd: (bytes: Uint8Array) => zstd.compress(bytes),
} as Record<string, typeof zlibSync>;
const base64Layer = (compression: string, data: string, side = 2) =>
  `<layer name="L" width="${side}" height="${side}"><data encoding="base64" compression="${compression}">${data}</data></layer>`;

describe('tile data', () => {
  test.each(Object.keys(COMPRESSORS))(
    'base64 with "%s" reads, and stays so when edited',
    async (name) => {
      const data = packed([1, 0xf0000002, 0, 3], COMPRESSORS[name]);
      const scene = await open({ 'a.tmx': tmx(base64Layer(name, data)) });
      expect([...cellsOf(scene).read({ x: 0, y: 0, width: 2, height: 2 })]).toEqual([
        1, 0xf0000002, 0, 3,
      ]);
      scene.edit('Paint', (tx) => tx.setCell(1, 0, 1, 7));
      const saved = await open({ 'a.tmx': scene.serialize() });
      expect(saved.layer(1)).toMatchObject({ encoding: 'base64', compression: name });
      expect([cellsOf(saved).get(0, 1), cellsOf(saved).get(1, 0)]).toEqual([7, 0xf0000002]);
    },
  );

  test('chunks may start at negative cells, and an infinite layer may be empty', async () => {
    const scene = await openSample('a.tmx', ENDLESS);
    expect([cellsOf(scene).get(-2, -2), cellsOf(scene).get(-1, -1)]).toEqual([1, 2]);
    expect(scene.bounds()).toEqual({ x: -2, y: -2, width: 2, height: 2 });
    expect(cellsOf(scene, 2).count).toBe(0);
  });

  test('a TMJ layer with no encoding is a plain array', async () => {
    expect(cellsOf(await openSample('a.tmj', TILED_JSON)).get(1, 1)).toBe(2);
  });

  test('a 2048×2048 map opens, and saves one painted cell', async () => {
    const data = packed(Array(2048 * 2048).fill(1), (bytes) => zlibSync(bytes, { level: 1 }));
    const text = tmx(base64Layer('zlib', data, 2048), { width: 2048, height: 2048 });
    const scene = await open({ 'a.tmx': text });
    scene.edit('Erase', (tx) => tx.setCell(1, 2047, 2047, 0));
    expect(cellsOf(await open({ 'a.tmx': scene.serialize() })).count).toBe(2048 * 2048 - 1);
  });
});

describe('gids and tilesets', () => {
  test('flags are unsigned on objects, and come with a template', async () => {
    const flipped = `<object id="9" gid="${0xc0000000 + 2}" x="0" y="0"/>`;
    const scene = await openSample(
      'a.tmx',
      RICH.replace('<object id="3"', `${flipped}<object id="3"`),
    );
    expect(scene.resolve(scene.object(9)!)).toMatchObject({ flags: FLIP_X + FLIP_Y, width: 64 });
    const crate = scene.resolve(scene.object(4)!);
    expect(crate).toMatchObject({ name: 'Crate', gid: FLIP_Y + 2, shape: 'tile', x: 96 });
    expect(crate.properties.path('loot')).toBe('art/loot.txt');
    expect(crate.properties.get('NAV')).toMatchObject({ value: 'solid', origin: 'tile' });
  });

  test('a sheet is cut by its real size, whatever the file states', async () => {
    const tileset = `<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" margin="1" spacing="2" columns="9">
      <image source="t.png" width="999" height="16"/></tileset>`;
    const scene = await open({ 'a.tmx': tmx(tileset), 't.png': png(54, 36) });
    expect(scene.tilesets[0].tileset.tiles).toHaveLength(6);
    expect(scene.tile(5)?.image).toMatchObject({ x: 19, y: 19, width: 16, height: 16 });
    expect(scene.tile(7)).toBeUndefined();
  });

  test('a collection may have gaps in its ids, and sub-rectangles', async () => {
    const scene = await openSample('a.tmx', RICH);
    expect(scene.tile(17)?.image).toMatchObject({
      x: 32,
      width: 32,
      height: 16,
      transparentColor: '#ff00ff',
    });
    expect(scene.tile(18)).toBeUndefined();
    expect(scene.tile(26)).toMatchObject({
      class: 'Torch',
      animation: [{ tileId: 0, durationMs: 100 }],
    });
  });

  test('old terrains read as a Wang set', async () => {
    const [{ tileset }] = (await openSample('a.tmx', ANCIENT)).tilesets;
    expect(tileset.wangSets).toMatchObject([
      {
        type: 'corner',
        colors: [{ name: 'Grass' }],
        tiles: [{ wangId: [0, 1, 0, 1, 0, 0, 0, 1] }],
      },
    ]);
  });

  test('TMJ from before 1.2 holds properties and tiles in objects', async () => {
    const tileset = { firstgid: 1, name: 't', tileproperties: { 3: { nav: 'slow' } } };
    const old = {
      ...JSON.parse(TILED_JSON),
      properties: { level: 2 },
      tilesets: [tileset],
      infinite: 0,
      orientation: 'Isometric',
    };
    const scene = await open({ 'a.json': JSON.stringify(old) });
    expect(scene.map.properties).toEqual([{ name: 'level', type: 'int', value: 2 }]);
    expect(scene.map).toMatchObject({ infinite: false, orientation: 'isometric' });
    expect(scene.tile(4)?.properties.value('nav')).toBe('slow');
  });

  test('missing files give placeholders and problems, and a save keeps every gid', async () => {
    const text = tmx(`${USE_KIT}<tileset firstgid="5" source="gone.tsx"/>${layer('L', ['19'])}`);
    const scene = await open({ 'a.tmx': text, 'art/kit.tsx': KIT['art/kit.tsx'] });
    expect(scene.problems.map(({ file, message }) => [file, message])).toEqual([
      ['a.tmx', 'A tileset cannot be read: gone.tsx: there is no such file'],
      ['art/kit.tsx', 'An image cannot be read: art/kit.png: there is no such file'],
    ]);
    expect([scene.tile(1)?.image?.missing, scene.tile(9)]).toEqual([true, undefined]);
    scene.edit('Paint', (tx) => tx.setCell(1, 0, 0, 2));
    expect(scene.serialize()).toBe(text.replace('1,9', '2,9'));
  });

  test('a file tells which others it names', () => {
    const named = (path: string, text: string) => referencedFiles(path, Buffer.from(text));
    expect(named('maps/a.tmx', RICH)).toEqual([
      'maps/art/kit.tsx',
      'maps/art/kit.png',
      'maps/art/crate.tx',
    ]);
    expect(named('a.tsx', KIT['art/kit.tsx'].replace('kit.png', '..\\up.png'))).toEqual([
      '../up.png',
    ]);
  });
});

describe('a file that cannot be read', () => {
  const bomb = (name: string) =>
    Buffer.from(COMPRESSORS[name](new Uint8Array(8 << 20))).toString('base64');
  const json = (changes: object) => JSON.stringify({ ...JSON.parse(TILED_JSON), ...changes });
  const entities = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>\n<map name="&b;"/>';

  test.each<[string, string | Uint8Array, RegExp]>([
    ['empty', ' \n', /it is empty/],
    ['an image', png(1, 1), /not UTF-8 text/],
    ['plain text', 'hello', /neither XML nor a JSON object/],
    ['a web page', '<html/>', /not a Tiled map, but an XML file of <html>/],
    ['other JSON', '{"name": "x"}', /not a Tiled map, but another kind of JSON/],
    ['a tileset', KIT['art/kit.tsx'], /not a Tiled map, but a tileset/],
    ['cut XML', RICH.slice(0, 900), /line \d+, column \d+: broken XML: the file is cut short/],
    [
      'cut JSON',
      TILED_JSON.slice(0, 300),
      /line \d+, column \d+: broken JSON: the file is cut short/,
    ],
    ['bad JSON', '{\n"a": 1\n"b": 2}', /line 3, column 1: broken JSON: comma expected/],
    [
      'a bad number',
      tmx(objects('<object id="7" x="1,5"/>')),
      /layer "Objects", object 7: x must be a number, not "1,5"/,
    ],
    ['a bad gid', tmx(layer('L', ['1x'])), /layer "L": tile 2 of its data is "x", not a gid/],
    ['too few tiles', tmx(layer('L', ['11', '1'])), /holds 3 tiles where its size calls for 4/],
    ['damaged data', tmx(base64Layer('zlib', 'AAAAAAAAAAAA')), /zlib data is damaged/],
    ['an unknown compression', tmx(base64Layer('lzma', 'AAAA')), /compression must be one of/],
    ['a zlib bomb', tmx(base64Layer('zlib', bomb('zlib'))), /more than 4 tiles/],
    ['a gzip bomb', tmx(base64Layer('gzip', bomb('gzip'))), /more than 4 tiles/],
    ['a zstd bomb', tmx(base64Layer('zstd', bomb('zstd'))), /more than 4 tiles/],
    ['an absurd side', tmx('', { width: 2e9 }), /width must be a whole number from 0 to 65536/],
    ['an absurd area', tmx('', { width: 60000, height: 60000 }), /more than the limit/],
    ['too many layers', tmx(base64Layer('zlib', 'AAAA', 4096).repeat(9)), /layers hold more than/],
    [
      'too many empty layers',
      tmx('<layer width="4096" height="4096"/>'.repeat(9)),
      /layers hold more/,
    ],
    [
      'a far chunk',
      ENDLESS.replace('x="-2"', 'x="-2000000000"'),
      /chunk: x must be a whole number/,
    ],
    ['deep groups', tmx('<group>'.repeat(99) + '</group>'.repeat(99)), /groups nest more than 64/],
    ['deep XML', tmx('<a>'.repeat(1e5)), /nests more than 256 deep/],
    ['deep JSON', `{"a":${'['.repeat(1e5)}`, /nests more than 256 deep/],
    ['entities', entities, /line 1, column \d+: XML entities are not allowed/],
    ['an odd layer', json({ layers: [{ type: 'toString' }] }), /a layer's type must be/],
    [
      'a newer format',
      tmx(properties({ isorama: 2 })),
      /version 2 of the scene format.*newer Isorama/,
    ],
  ])('is refused by name and cause: %s', async (_, content, cause) => {
    const error = await open({ 'maps/bad.tmx': content }).catch((thrown) => thrown);
    expect(error.name).toBe('InputError');
    expect(error.message).toMatch(/^maps\/bad\.tmx: /);
    expect(error.message).toMatch(cause);
  });
});
