import { objectRef, planRecut, planRemoval, renamingTileset, type Cut } from '@isorama/scene';
import { expect, test } from 'vitest';
import { closeTab, saveScene } from '../files/saving';
import { answer, lastMessage, openEditor } from '../model/starter.testkit';
import { openTilesetTab, type TilesetTab } from '../model/tileset-tab';
import { editEverywhere } from '../tiles/holders';
import { addImages, createCollection } from '../tiles/loose-images';
import { extractTileset } from './extract';
import { renumberEverywhere } from './renumbering';
import { mapWith, openSet, picturesOf, png, sheetWith } from './tileset.testkit';

const HALVES = { tileWidth: 8, tileHeight: 16, margin: 0, spacing: 0 };
const OTHER =
  '<tileset firstgid="9" name="other" tilewidth="8" tileheight="8"><image source="other.png"/></tileset>';
const FLIPPED = 0x80000000;

/** A sheet of 4 × 2 tiles, which an open map, a closed one, a template and a rule all use. */
const PROJECT = {
  'set.png': png(64, 32),
  'other.png': png(16, 8),
  'set.tsx':
    sheetWith(`<tile id="5" type="Wall"><animation><frame tileid="6" duration="9"/></animation></tile>
    <wangsets><wangset name="w" type="edge" tile="5"><wangcolor name="c" color="#ff0000" tile="7"/>
    <wangtile tileid="7" wangid="1,0,0,0,0,0,0,0"/></wangset></wangsets>`),
  'level.tmx': mapWith(
    `<tileset firstgid="1" source="set.tsx"/>${OTHER}`,
    `1,${6 + FLIPPED},8,10`,
    '<object id="1" gid="6" x="0" y="0" width="32" height="32"/><object id="2" template="box.tx" x="0" y="0"/>',
  ),
  'maps/shut.tmx': mapWith(
    '<tileset firstgid="1" source="../set.tsx"/><tileset firstgid="9" source="../set.tsx"/>',
    '6,14,0,0',
  ),
  'box.tx':
    '<template><tileset firstgid="1" source="set.tsx"/><object gid="7" width="16" height="16"/></template>',
  'isorama.json': '{"nav":[{"tileset":"set","tile":7,"is":"solid"}]}',
};

const recut = (tab: TilesetTab, cut: Cut) =>
  renumberEverywhere(tab, 'Re-cut', () => planRecut(tab.tileset, cut, 'picture'));
const unsavedIn = ({ editor }: TilesetTab) =>
  editor.disk.state
    .getState()
    .unsaved.map(({ path }) => path)
    .sort();

test('a re-cut keeps the pictures of every map, and is undone and saved as one', async () => {
  const { editor, files, scene, tab } = await openSet(PROJECT);
  const before = picturesOf(scene);
  await recut(tab, HALVES);
  const all = ['box.tx', 'isorama.json', 'level.tmx', 'maps/shut.tmx', 'set.tsx'];
  expect([picturesOf(scene), unsavedIn(tab)]).toEqual([before, all]);
  expect(scene.tilesets.map(({ firstGid, tileset }) => [firstGid, tileset.span])).toEqual([
    [9, 2],
    [11, 16],
  ]);
  expect([1, 2].map((id) => scene.resolve(scene.object(id)!))).toMatchObject([
    { width: 16, height: 32, tile: { id: 10, class: 'Wall', animation: [{ tileId: 12 }] } },
    { width: 8, height: 16, tile: { id: 12 } },
  ]);
  expect(tab.tileset.wangSets).toMatchObject([
    { tile: 10, colors: [{ tile: 14 }], tiles: [{ tileId: 14 }] },
  ]);
  expect(scene.settings.rules).toMatchObject([{ tile: 14 }]);

  tab.document.history.undo();
  expect([picturesOf(scene), unsavedIn(tab)]).toEqual([before, []]);
  scene.history.redo();
  await saveScene(editor, tab.document);
  expect(unsavedIn(tab)).toEqual([]);
  expect(picturesOf((await openEditor(files, [], 'level.tmx')).scene)).toEqual(before);
  const shut = (await openEditor(files, [], 'maps/shut.tmx')).scene;
  expect(picturesOf(shut)).toEqual(['set.png 16,16', 'set.png 16,16', '-', '-']);
});

test('a re-cut is not half undone, nor half discarded, once there are later edits', async () => {
  const { editor, scene, sceneTab, tab } = await openSet(PROJECT);
  const before = picturesOf(scene);
  await recut(tab, HALVES);
  scene.edit('Name', (tx) => tx.set(objectRef(1), { name: 'later' }));
  tab.document.history.undo();
  expect(lastMessage(editor)).toContain(
    'cannot be undone while there are later edits in level.tmx',
  );
  expect([tab.tileset.span, picturesOf(scene)]).toEqual([16, before]);

  tab.document.edit('Class', (tx) => tx.set(tab.tileset.tile(0)!.ref, { class: 'Later' }));
  await Promise.all([closeTab(editor, sceneTab), answer(editor, 'Discard')]);
  expect([scene.object(1)!.name, picturesOf(scene)]).toEqual([undefined, before]);
  await saveScene(editor, tab.document);
  expect(unsavedIn(tab)).toEqual([]);
  const { scene: saved } = await openEditor(editor.files, [], 'level.tmx');
  expect(picturesOf(saved)).toEqual(before);
  expect([2].map((id) => saved.resolve(saved.object(id)!).tile!.id)).toEqual([12]);
  expect(saved.settings.rules).toMatchObject([{ tile: 14 }]);
});

test('a re-cut that would lose tiles asks first, and one that cannot reach a map is refused', async () => {
  const { editor, files, scene, tab } = await openSet(PROJECT);
  const narrower = { tileWidth: 16, tileHeight: 16, margin: 0, spacing: 1 };
  expect(await Promise.all([recut(tab, narrower), answer(editor, 'Cancel')])).toEqual([
    false,
    'Re-cut?',
  ]);
  expect(unsavedIn(tab)).toEqual([]);
  await Promise.all([recut(tab, narrower), answer(editor, 'Go Ahead')]);
  expect(picturesOf(scene)).toEqual(['set.png 0,0', '-', '-', 'other.png 8,0']);
  tab.document.history.undo();

  files.put('broken.tmx', '<map><tileset firstgid="1" source="set.tsx"/>');
  await editor.listFiles();
  await expect(recut(tab, HALVES)).rejects.toThrow('broken.tmx cannot be opened');
  expect(unsavedIn(tab)).toEqual([]);
});

test('a renamed tileset keeps its rules', async () => {
  const { editor, scene, tab } = await openSet(PROJECT);
  await editEverywhere(editor, tab.tileset, 'Rename', () => renamingTileset(tab.tileset, 'stone'));
  expect(scene.settings.rules).toMatchObject([{ tileset: 'stone', tile: 7 }]);
});

test('an embedded tileset is re-cut in its tab, and moved to a file with no change to the map', async () => {
  const level = mapWith(
    sheetWith('<tile id="5" type="Wall"/>', 'firstgid="1"') + OTHER,
    '1,6,8,10',
  );
  const { editor, files, scene } = await openSet({ ...PROJECT, 'level.tmx': level });
  const before = picturesOf(scene);
  openTilesetTab(editor, scene.tilesets[0].tileset);
  const tab = editor.state.getState().active as TilesetTab;
  await recut(tab, HALVES);
  expect([tab.title, tab.tileset.tile(10)!.class, picturesOf(scene)]).toEqual([
    'set',
    'Wall',
    before,
  ]);

  await extractTileset(tab);
  expect(editor.state.getState().tabs.map(({ path }) => path)).toEqual([
    'level.tmx',
    'set.tsx',
    'set.tsj',
  ]);
  expect(JSON.parse(files.text('set.tsj'))).toMatchObject({ tilewidth: 8, tiles: [{ id: 10 }] });
  expect([scene.map.tilesets[1], picturesOf(scene)]).toEqual([
    { firstGid: 11, source: 'set.tsj' },
    before,
  ]);
  scene.history.goTo(0);
  expect(scene.serialize()).toBe(level);
});

test('a collection that grows or shrinks leaves the tilesets after it their gids', async () => {
  const pictures = Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.png`, png(8, 8)]));
  const { editor, files } = await openSet({ ...PROJECT, ...pictures });
  await createCollection(editor, 'things', ['b.png', 'a.png']);
  files.put('yard.tmx', mapWith(`<tileset firstgid="7" source="things.tsj"/>${OTHER}`, '7,8,9,10'));
  await editor.listFiles();
  const tab = (await editor.open('things.tsj')) as TilesetTab;
  const added = await addImages(editor, () => tab.tileset, ['c.png', 'a.png']);
  expect(added.map(({ id }) => id)).toEqual([0, 2]);
  const yard = await editor.project.openScene('yard.tmx');
  expect(picturesOf(yard)).toEqual(['a.png 0,0', 'b.png 0,0', 'other.png 0,0', 'other.png 8,0']);
  expect(yard.tile(yard.gidOf(added[1])!)!.image!.path).toBe('c.png');

  const removal = renumberEverywhere(tab, 'Remove', () => planRemoval(tab.tileset, [0]));
  await Promise.all([removal, answer(editor, 'Go Ahead')]);
  expect(picturesOf(yard)).toEqual(['-', 'b.png 0,0', 'other.png 0,0', 'other.png 8,0']);
});
