import { describe, expect, test } from 'vitest';
import {
  addLayer,
  addObject,
  layerRef,
  objectRef,
  ROOT,
  setProperty,
  type SceneTransaction,
} from '../index';
import { contentOf } from '../scene.testkit';
import { ANCIENT, ENDLESS, openSample, RICH, TILED_JSON } from './samples.testkit';

/** The lines that an edit takes out of a file, and those that it puts in. */
async function diffOf(text: string, change: (tx: SceneTransaction) => unknown) {
  const scene = await openSample(text.includes('<map') ? 'a.tmx' : 'a.tmj', text);
  scene.edit('Edit', change);
  const [before, after] = [text, scene.serialize()].map((one) => one.split('\n'));
  const without = (lines: string[], others: string[]) => {
    const left = [...others];
    return lines.filter((line) => !left.includes(line) || !left.splice(left.indexOf(line), 1));
  };
  return [
    ...without(before, after).map((line) => `-${line}`),
    ...without(after, before).map((line) => `+${line}`),
  ];
}

const PLAIN = RICH.replace(' gid="5"', ' gid="1"');

describe('one edit is a small diff', () => {
  test('a cell changes its row', async () => {
    expect(await diffOf(PLAIN, (tx) => tx.setCell(1, 3, 2, 4))).toEqual(['-1,1,1,0', '+1,1,1,4']);
    expect(await diffOf(TILED_JSON, (tx) => tx.setCell(1, 2, 1, 12))).toEqual([
      '-            1, 2, 1],',
      '+            1, 2, 12],',
    ]);
    expect(await diffOf(ANCIENT, (tx) => tx.setCell(1, 0, 1, 9))).toEqual([
      '-\t\t\t<tile gid="2" />',
      '+\t\t\t<tile gid="9" />',
    ]);
  });

  test('a field changes alone, and its neighbours keep their spelling', async () => {
    expect(await diffOf(PLAIN, (tx) => tx.set(objectRef(2), { y: 7, class: 'A&B' }))).toEqual([
      '-  <object id="2" name="Path" x="1.50" y="2">',
      '+  <object id="2" name="Path" type="A&amp;B" x="1.50" y="7">',
    ]);
    expect(await diffOf(TILED_JSON, (tx) => tx.set(objectRef(1), { rotation: 90 }))).toEqual([
      '+                 "rotation":90,',
    ]);
  });

  test('new records take the file’s indentation and line ends', async () => {
    const diff = await diffOf(PLAIN.replaceAll('\n', '\r\n'), (tx) =>
      setProperty(tx, layerRef(6), 'ySort', true),
    );
    expect(diff).toEqual([
      '- <objectgroup id="6" name="Empty"/>\r',
      '+ <objectgroup id="6" name="Empty">\r',
      '+  <properties>\r',
      '+   <property name="ySort" type="bool" value="true"/>\r',
      '+  </properties>\r',
      '+ </objectgroup>\r',
    ]);
  });

  test('painting outside the chunks adds one of the file’s own size', async () => {
    expect(await diffOf(ENDLESS, (tx) => tx.setCell(1, 5, -3, 4))).toEqual([
      '+   <chunk x="4" y="-4" width="2" height="2">',
      '+0,0,',
      '+0,4',
      '+</chunk>',
    ]);
  });

  test('a layer’s offsets are written as a pair, since Tiled needs both', async () => {
    expect(await diffOf(PLAIN, (tx) => tx.set(layerRef(4), { offsetY: 5 }))).toContain(
      '+  <imagelayer id="4" name="Sky" repeatx="1" offsetx="0" offsety="5">',
    );
  });

  test('a removed layer leaves the comment before it', async () => {
    const diff = await diffOf(PLAIN, (tx) => tx.remove(layerRef(2)));
    expect(diff.filter((line) => line.startsWith('+') || line.includes('<!--'))).toEqual([]);
  });

  test('ids that a file left out are written once their order no longer tells them', async () => {
    const diff = await diffOf(ANCIENT, (tx) => addLayer(tx, 'group', { name: 'g' }, ROOT, 0));
    expect(diff.filter((line) => line.startsWith('+')).join('\n')).toMatch(
      /nextlayerid="4".*\n.*<group id="3".*\n.*<layer id="1".*\n.*<objectgroup id="2"[^\n]*$/,
    );
  });
});

describe('conversion', () => {
  test.each([
    ['a.tmx', RICH],
    ['a.tmx', ANCIENT],
    ['a.tmx', ENDLESS],
    ['a.tmj', TILED_JSON],
  ])('there and back keeps all of %s (%#)', async (path, text) => {
    const scene = await openSample(path, text);
    const other = path === 'a.tmx' ? 'b.tmj' : 'b.tmx';
    const there = await openSample(other, scene.serialize(other));
    const back = await openSample(path, there.serialize(path));
    expect(contentOf(there)).toEqual(contentOf(scene));
    expect(contentOf(back)).toEqual(contentOf(scene));
  });

  test('gives TMJ in the form that Tiled reads, with what Tiled 1.8 cannot see', async () => {
    const map = JSON.parse((await openSample('a.tmx', RICH)).serialize('a.tmj'));
    expect(map).toMatchObject({ type: 'map', class: 'Level', weather: 'rain', infinite: false });
    expect(map.properties).toMatchObject([
      { name: 'notes', type: 'string', value: 'Two lines,\n<café> & more' },
      { type: 'class', propertytype: 'Stats', value: { icon: 'art/kit.png', speed: 3 } },
      { value: [{ type: 'object', value: 2 }, { value: [{ type: 'bool', value: true }] }] },
    ]);
    expect(map.tilesets[1]).toMatchObject({
      transformations: { hflip: true, vflip: false },
      tiles: [{ x: 32, height: 16, transparentcolor: '#ff00ff' }, { class: 'Torch' }],
    });
    expect(map.layers[1].layers[0]).toMatchObject({ mode: 'add', compression: 'zlib' });
    expect(map.layers[2].objects[3]).toEqual({ id: 4, template: 'art/crate.tx', x: 96, y: 32 });
    expect(map.layers[2].objects[4]).toMatchObject({ capsule: true, opacity: 0.5, class: 'Pond' });
  });

  test('spells out what only old TMX leaves implied', async () => {
    const old = ANCIENT.replace('name="a"', 'gid="1"').replace(
      '</map>',
      '<imagelayer x="5" y="7"/></map>',
    );
    const { layers } = JSON.parse((await openSample('a.tmx', old)).serialize('a.tmj'));
    expect(layers[1].objects[0]).toMatchObject({ gid: 1, width: 64, height: 64 });
    expect(layers[2]).toMatchObject({ offsetx: 5, offsety: 7 });
  });

  test('into another folder rebases every path, and nothing else', async () => {
    const text = (await openSample('a.tmx', RICH)).serialize('deep/er/b.tmx');
    expect(text).toBe(RICH.replaceAll(/"(art|out)\//g, '"../../$1/'));
  });

  test('refuses a name that tells no format, and text that XML cannot hold', async () => {
    const scene = await openSample('a.tmj', TILED_JSON);
    expect(() => scene.serialize('b.png')).toThrow(
      'b.png: the name of a map must end in .tmx or .tmj',
    );
    scene.edit('Rename', (tx) => tx.set(objectRef(1), { name: 'bell\u0007' }));
    expect(() => scene.serialize('b.tmx')).toThrow(/b.tmx: XML cannot hold a control character/);
  });
});

describe('the version stamp', () => {
  const stamp = '<property name="isorama" type="int" value="1"/>';

  test('comes with the first node, and goes when that is undone', async () => {
    const scene = await openSample('a.tmx', ENDLESS);
    scene.edit('Paint', (tx) => tx.setCell(1, 0, 0, 1));
    expect(scene.serialize()).not.toContain('isorama');
    scene.edit('Add', (tx) => addObject(tx, 3, { class: 'Unit' }));
    expect(scene.serialize()).toContain(stamp);
    expect(scene.serialize()).toContain('<object id="1" type="Unit" x="0" y="0"/>');
    scene.history.goTo(0);
    expect(scene.serialize()).toBe(ENDLESS);
  });

  test('is not added to a file that is only converted', async () => {
    expect((await openSample('a.tmx', RICH)).serialize('b.tmj')).not.toContain('isorama');
  });
});
