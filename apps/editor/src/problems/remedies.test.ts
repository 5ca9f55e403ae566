import { allLayers, allObjects, checkScene, objectRef, type Scene } from '@isorama/scene';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { saveScene } from '../files/saving';
import { MemoryProject } from '../model/memory-project.testkit';
import { answer, ARENA, lastMessage, openEditor, starterProject } from '../model/starter.testkit';
import { nextToRedo, nextToUndo } from '../model/undo';
import { locateFile } from './locate';
import { mendSheet } from './renumber';

const png = (width: number, height: number) => PNG.sync.write(new PNG({ width, height }));
const GRID = 'orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8"';
const STAMP = '<properties><property name="isorama" type="int" value="1"/></properties>';
const FLIPPED = 2 ** 31;
const list = (value: string, more = '') =>
  `<properties><property name="picture1" value="${value}"/>${more}</properties>`;

/** It was three tiles by two. */
const SHEET = `name="set" tilewidth="8" tileheight="8" tilecount="6" columns="3">
 <image source="set.png" width="24" height="16"/>
 <tile id="0"><animation><frame tileid="3" duration="9"/><frame tileid="5" duration="9"/></animation></tile>
 <tile id="3" type="Furniture">${list('3,4h,-,1')}</tile>
 <tile id="4" probability="0.5"/>
 <wangsets><wangset name="w" type="corner" tile="4"><wangcolor name="c" color="#ff0000" tile="3" probability="1"/>
  <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="5" wangid="0,1,0,0,0,0,0,0"/></wangset></wangsets>
</tileset>`;
const map = (tileset: string) => `<map ${GRID}>${STAMP}<tileset firstgid="1" ${tileset}
 <tileset firstgid="7" source="next.tsx"/>
 <layer id="1" width="4" height="1"><data encoding="csv">2,${FLIPPED + 5},6,7</data></layer>
 <objectgroup id="2"><object id="1" gid="5"/><object id="2" template="chair.tx"/><object id="3" gid="6"/></objectgroup></map>`;

const resizedProject = (columns: number) =>
  new MemoryProject({
    'isorama.json': '{"nav":[{"tileset":"set","tile":4,"is":"solid"}]}',
    'set.png': png(8 * columns, 16),
    'set.tsx': `<tileset ${SHEET}`,
    'next.png': png(8, 8),
    'next.tsx': `<tileset name="next" tilewidth="8" tileheight="8"><image source="next.png"/>
      <tile id="0" type="Furniture">${list('4', '<property name="picture1.tileset" value="set.tsx"/>')}</tile></tileset>`,
    'chair.tx': `<template><tileset firstgid="1" source="set.tsx"/><object gid="5"/></template>`,
    'open.tmx': map('source="set.tsx"/>'),
    'shut.tmx': map('source="set.tsx"/>'),
    'own.tmx': map(SHEET).replace('template="chair.tx"', 'gid="5"'),
  });

const problemsIn = async (scene: Scene) =>
  (await checkScene(scene)).map((one) => ({ ...one, scenePath: scene.path }));
const resizedIn = async (scene: Scene) =>
  (await problemsIn(scene)).filter(({ code }) => code === 'resized-image');
const mend = async (editor, scene, choice) =>
  Promise.all([mendSheet(editor, (await resizedIn(scene))[0]), answer(editor, choice)]);
const unsaved = (editor) =>
  editor.disk.state
    .getState()
    .unsaved.map(({ path }) => path)
    .sort();

/** The column and row of each cell's picture, and then each object's. */
function picturesOf(scene: Scene) {
  const place = (tile) =>
    tile ? `${tile.tileset.data.name} ${tile.image.x / 8},${tile.image.y / 8}` : '-';
  const gids = [...allLayers(scene.map)[0].cells.read({ x: 0, y: 0, width: 4, height: 1 })];
  return [
    ...gids.map((gid) => place(scene.tile(gid)) + (gid >= FLIPPED ? ' flipped' : '')),
    ...allObjects(scene.map).map((object) => place(scene.resolve(object).tile)),
  ].join('; ');
}
const WIDENED = 'set 1,0; set 1,1 flipped; set 2,1; next 0,0; set 1,1; set 1,1; set 2,1';

test('a widened sheet is renumbered in every file that uses it, open or not', async () => {
  const files = resizedProject(5);
  const { editor, scene } = await openEditor(files, [], 'open.tmx');
  expect(await resizedIn(scene)).toMatchObject([
    { file: 'set.tsx', message: expect.stringContaining('is 40×16, not the recorded 24×16') },
  ]);
  await mend(editor, scene, 'Renumber');
  expect(editor.project.documents().map(({ history }) => history.steps.length)).toEqual(
    Array(6).fill(1),
  );
  await saveScene(editor, scene);

  for (const path of ['open.tmx', 'shut.tmx']) {
    const { scene: saved } = await openEditor(files, [], path);
    expect([picturesOf(saved), await resizedIn(saved)]).toEqual([WIDENED, []]);
    const [next, set] = saved.tilesets.map(({ tileset }) => tileset);
    expect(set.tile(0)!.animation.map(({ tileId }) => tileId)).toEqual([5, 7]);
    expect(set.tile(5)!.properties.value('picture1')).toBe('5,6h,-,1');
    expect(next.tile(0)!.properties.value('picture1')).toBe('6');
    expect([set.tile(4)!.probability, set.tile(6)!.probability]).toEqual([1, 0.5]);
    expect(set.wangSets).toMatchObject([
      { tile: 6, colors: [{ tile: 5 }], tiles: [{ tileId: 6 }, { tileId: 7 }] },
    ]);
    expect(saved.settings.rules[0].tile).toBe(6);
  }
});

test.each([
  ['own.tmx', 5, WIDENED],
  ['open.tmx', 2, WIDENED.replaceAll('set 2,1', '-')],
])('%s, with %i columns, keeps the pictures that are left', async (path, columns, expected) => {
  const { editor, scene } = await openEditor(resizedProject(columns), [], path);
  await mend(editor, scene, 'Renumber');
  expect(picturesOf(scene)).toBe(expected);
  const { data } = scene.resolve(scene.object(1)!).tile!.tileset;
  expect(data).toMatchObject({ columns, imageWidth: 8 * columns, tileCount: 2 * columns });
});

test('undoing, redoing or discarding a renumbering in one file does so in all', async () => {
  const { editor, scene } = await openEditor(resizedProject(5), [], 'open.tmx');
  await mend(editor, scene, 'Cancel');
  expect(unsaved(editor)).toEqual([]);
  await mend(editor, scene, 'Renumber');
  const all = unsaved(editor);
  nextToUndo(scene)!.history.undo();
  expect(unsaved(editor)).toEqual([]);
  nextToRedo(scene)!.history.redo();
  expect([unsaved(editor), picturesOf(scene)]).toEqual([all, WIDENED]);
  await editor.disk.revert(scene);
  expect(unsaved(editor)).toEqual([]);

  await mend(editor, scene, 'Renumber');
  const shut = await editor.project.openScene('shut.tmx');
  shut.edit('Rename', (tx) => tx.set(objectRef(1), { name: 'later' }));
  nextToUndo(scene)!.history.undo();
  expect(lastMessage(editor)).toContain('cannot be undone while there are later edits in shut.tmx');
  expect([shut.object(1)!.name, picturesOf(scene)]).toEqual(['later', WIDENED]);
  await editor.disk.revert(scene);
  expect([unsaved(editor), picturesOf(scene)]).toEqual([all, WIDENED]);
});

test('Keep Numbers records the size and nothing else', async () => {
  const { editor, scene } = await openEditor(resizedProject(5), [], 'open.tmx');
  await mend(editor, scene, 'Keep Numbers');
  expect([unsaved(editor), await resizedIn(scene)]).toEqual([['set.tsx'], []]);
});

test('locating one missing file finds those that moved with it, and keeps every tile', async () => {
  const files = starterProject();
  for (const [path, bytes] of [...files.contents]) {
    if (!path.startsWith('art/')) continue;
    files.delete(path);
    files.put(`assets/${path}`, bytes);
  }
  const before = files.text(ARENA);
  const { editor, scene } = await openEditor(files);
  await locateFile(editor, await problemsIn(scene), 'art/trees.tsj', 'assets/art/trees.tsj');
  expect(await checkScene(scene)).toEqual([]);
  expect(scene.serialize()).toBe(before.replaceAll('../art/', '../assets/art/'));
  nextToUndo(scene)!.history.undo();
  expect(scene.serialize()).toBe(before);
});

test('images, templates, scripts and instanced scenes can each be located', async () => {
  const named = (name: string, value: string) =>
    `<properties><property name="${name}" value="${value}"/></properties>`;
  const files = new MemoryProject({
    'map.tmx': `<map ${GRID}><tileset firstgid="1" source="set.tsx"/><objectgroup>
      <object id="1" template="C:/Users/Zoë/game/things/a.tx"/>
      <object id="2" type="Unit">${named('script', 'old.ts')}</object>
      <object id="3" type="Instance">${named('scene', 'C:/Users/Zoë/game/rooms/a.tmx')}</object></objectgroup></map>`,
    'set.tsx': `<tileset tilewidth="8" tileheight="8"><image source="old.png"/></tileset>`,
    'things/a.tx': '<template><object/></template>',
    'rooms/a.tmx': `<map ${GRID}/>`,
    'new.ts': 'export default function* () {}',
    'new.png': png(8, 8),
  });
  const { editor, scene } = await openEditor(files, [], 'map.tmx');
  const left = [];
  for (const [from, to] of [
    ['C:/Users/Zoë/game/things/a.tx', 'things/a.tx'],
    ['old.ts', 'new.ts'],
    ['old.png', 'new.png'],
  ]) {
    await locateFile(editor, await problemsIn(scene), from, to);
    left.push((await problemsIn(scene)).flatMap(({ missing }) => missing ?? []).join());
  }
  expect(left).toEqual(['old.png,old.ts', 'old.png', '']);
});
