import { addInstance, objectRef, setProperty, type Scene } from '@isorama/scene';
import { ProjectError } from '@isorama/project-files';
import { expect, test, vi } from 'vitest';
import { closeTab, saveScene, saveSceneAs } from '../files/saving';
import type { Editor } from './editor';
import {
  answer,
  ARENA,
  lastMessage,
  objectNamed,
  openEditor,
  starterProject,
} from './starter.testkit';
import { goToStep, nextToUndo, stepsOf } from './undo';

const rename = (scene: Scene, from: string, name: string) =>
  scene.edit('Rename', (tx) => tx.set(objectRef(objectNamed(scene, from).id), { name }));
const popupsOf = ({ output }: Editor) => output.state.getState().popups.map(({ text }) => text);
const until = (check: () => void) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

function editTileset(scene: Scene) {
  const { document, tiles } = scene.tilesets[0].tileset;
  document.edit('Set nav', (tx) => setProperty(tx, tiles[0].ref, 'nav', 'slow'));
  return document;
}

test('a save writes the scene and the tilesets edited with it, and no other file', async () => {
  const files = starterProject();
  const { editor, scene } = await openEditor(files);
  const write = vi.spyOn(files, 'write');
  await saveScene(editor, scene);
  expect(write).not.toHaveBeenCalled();

  rename(scene, 'Survivor', 'Ada');
  const tileset = editTileset(scene);
  await saveScene(editor, scene);
  expect(write.mock.calls.map(([path]) => path)).toEqual([tileset.path, ARENA]);
  await editor.disk.compare();
  expect(editor.disk.state.getState().unsaved).toEqual([]);
  expect(scene.history.canUndo).toBe(true);
});

test('undo passes through a scene’s edits and its tilesets’ in the order they were made', async () => {
  const { scene } = await openEditor(starterProject());
  rename(scene, 'Survivor', 'Ada');
  const tileset = editTileset(scene);
  rename(scene, 'Ada', 'Grace');
  expect(stepsOf(scene).map(({ name }) => name)).toEqual(['Rename', 'Set nav', 'Rename']);
  nextToUndo(scene)!.history.undo();
  expect(nextToUndo(scene)).toBe(tileset);
  goToStep(scene, 0);
  expect([scene.dirty, tileset.dirty]).toEqual([false, false]);
  goToStep(scene, 2);
  expect([objectNamed(scene, 'Ada').name, tileset.dirty]).toEqual(['Ada', true]);
});

test('a file changed outside reloads, if nothing is unsaved', async () => {
  const files = starterProject();
  const { scene } = await openEditor(files);
  files.put(ARENA, files.text(ARENA).replace('"Survivor"', '"From Tiled"'));
  await until(() => expect(objectNamed(scene, 'From Tiled')).toBeDefined());
});

test.each([
  ['Load from disk', 'Theirs', 'Mine'],
  ['Keep my version', 'Mine', 'Theirs'],
])(
  'when both sides changed it asks, and "%s" leaves %s and keeps a copy of %s',
  async (choice, name, loser) => {
    const files = starterProject();
    const { editor, scene } = await openEditor(files);
    rename(scene, 'Survivor', 'Mine');
    files.put(ARENA, files.text(ARENA).replace('"Survivor"', '"Theirs"'));
    expect(await answer(editor, choice)).toBe(`${ARENA} changed on disk`);
    await editor.disk.save(scene);
    expect(objectNamed(scene, name)).toBeDefined();
    expect(files.text(ARENA)).toContain(`"${name}"`);
    expect(files.text((await files.keptCopies())[0].file)).toContain(`"${loser}"`);
  },
);

test.each(['Load from disk', 'Overwrite'])(
  '"%s" does nothing if no copy can be kept',
  async (choice) => {
    const files = starterProject();
    const { editor, scene } = await openEditor(files);
    rename(scene, 'Survivor', 'Mine');
    files.contents.set(ARENA, Buffer.from(files.text(ARENA).replace('"Survivor"', '"Theirs"')));
    vi.spyOn(files, 'keep').mockRejectedValue(new ProjectError('refused', 'No room.'));
    await Promise.all([saveScene(editor, scene), answer(editor, choice)]);
    expect(popupsOf(editor)).toEqual(['No room.']);
    expect([scene.serialize().includes('"Mine"'), files.text(ARENA).includes('"Theirs"')]).toEqual([
      true,
      true,
    ]);
  },
);

test('a kept tileset is restored within its scene, even after its file is gone', async () => {
  const files = starterProject();
  const { editor, scene } = await openEditor(files);
  const { path } = editTileset(scene);
  files.put(path, `${files.text(path)}\n`);
  await answer(editor, 'Load from disk');
  await editor.disk.compare();
  files.delete(path);

  const later = await openEditor(files);
  await Promise.all([
    later.editor.kept.getBack((await files.keptCopies())[0]),
    answer(later.editor, 'Restore'),
  ]);
  expect(later.scene.tilesets[0].tileset.tiles[0].properties.value('nav')).toBe('slow');
  await saveScene(later.editor, later.scene);
  expect(files.text(path)).toContain('"slow"');
});

test('a second tab cannot overwrite the first without being asked', async () => {
  const files = starterProject();
  const [first, second] = [await openEditor(files), await openEditor(files)];
  rename(first.scene, 'Survivor', 'First');
  rename(second.scene, 'Survivor', 'Second');
  await first.editor.disk.save(first.scene);
  await answer(second.editor, 'Decide later');

  const refused = second.editor.disk.save(second.scene);
  await answer(second.editor, 'Decide later');
  expect([await refused, files.text(ARENA).includes('"First"')]).toEqual([false, true]);

  const forced = second.editor.disk.save(second.scene);
  await answer(second.editor, 'Overwrite');
  expect(await forced).toBe(true);
  await until(() => expect(objectNamed(first.scene, 'Second')).toBeDefined());
});

test('a file that is damaged or deleted outside stays open, and can be saved back', async () => {
  const files = starterProject();
  const whole = files.text(ARENA);
  const { editor, scene } = await openEditor(files);
  files.put(ARENA, whole.slice(0, 500));
  await until(() => expect(lastMessage(editor)).toContain(ARENA));
  expect(objectNamed(scene, 'Survivor')).toBeDefined();
  const repair = editor.disk.save(scene);
  await answer(editor, 'Overwrite');
  await repair;
  expect(files.text(ARENA)).toBe(whole);

  files.delete(ARENA);
  await until(() => expect(lastMessage(editor)).toContain('is gone from the disk'));
  await saveScene(editor, scene);
  expect(files.text(ARENA)).toBe(whole);
});

test('a file that vanishes and comes back, as in a checkout, reloads with no question', async () => {
  const files = starterProject();
  const whole = files.text(ARENA);
  const { editor, scene } = await openEditor(files);
  files.delete(ARENA);
  await until(() => expect(editor.disk.isUnsaved(scene)).toBe(true));
  files.put(ARENA, whole);
  await until(() => expect(editor.disk.isUnsaved(scene)).toBe(false));
});

test('a missing tileset loads when it arrives', async () => {
  const files = starterProject();
  const tileset = files.text('art/trees.tsj');
  files.contents.delete('art/trees.tsj');
  const { scene } = await openEditor(files);
  expect(scene.problems).toHaveLength(1);
  files.put('art/trees.tsj', tileset);
  await until(() => expect(scene.problems).toEqual([]));
});

test('a failed save says so, and the tab stays open and unsaved', async () => {
  const files = starterProject();
  const { editor, scene, tab } = await openEditor(files);
  rename(scene, 'Survivor', 'Ada');
  vi.spyOn(files, 'write').mockRejectedValue(new ProjectError('offline', 'No server.'));
  await Promise.all([closeTab(editor, tab), answer(editor, 'Save')]);
  expect(lastMessage(editor)).toBe(`Cannot save ${ARENA}. No server.`);
  expect([editor.tab, scene.dirty]).toEqual([tab, true]);

  await Promise.all([closeTab(editor, tab), answer(editor, 'Discard')]);
  await editor.open('SCENES/Arena.tmj');
  expect(editor.tab!.path).toBe(ARENA);
  expect(objectNamed(editor.tab!.scene, 'Survivor')).toBeDefined();
});

test('Save As converts, keeps the tilesets in reach, and leaves the old file alone', async () => {
  const files = starterProject();
  const before = files.text(ARENA);
  const { editor, scene, tab } = await openEditor(files);
  rename(scene, 'Survivor', 'Ada');
  await saveSceneAs(editor, tab, 'copy.tmx');
  expect(editor.state.getState().tabs.map(({ path }) => path)).toEqual(['copy.tmx']);
  expect(files.text('copy.tmx')).toContain('name="Ada"');
  expect(editor.tab!.scene.problems).toEqual([]);
  expect([files.text(ARENA), editor.disk.state.getState().unsaved]).toEqual([before, []]);
});

test('a file that no tab shows is not put back after it is deleted outside', async () => {
  const files = starterProject();
  files.put('scenes/old.tmj', files.text(ARENA));
  const { editor, scene } = await openEditor(files);
  editor.close((await editor.open('scenes/old.tmj'))!);
  files.delete('scenes/old.tmj');
  await editor.disk.compare();
  await saveScene(editor, scene);
  expect([files.contents.has('scenes/old.tmj'), lastMessage(editor)]).toEqual([false, undefined]);
});

const ROOM = 'scenes/room.tmj';

/** The arena, saved with an instance of a room whose file has then gone. */
async function withLostRoom() {
  const files = starterProject();
  const plain = files.text(ARENA);
  files.put(ROOM, plain);
  const { editor, scene, tab } = await openEditor(files);
  const room = await editor.project.openScene(ROOM);
  const layer = scene.layerOf(objectNamed(scene, 'Survivor').id)!;
  scene.edit('Instance', (tx) => addInstance(tx, layer.id, room, { x: 0, y: 0 }));
  await saveScene(editor, scene);
  files.delete(ROOM);
  await editor.disk.compare();
  expect(popupsOf(editor)).toEqual([expect.stringContaining(`${ROOM} is gone`)]);
  return { files, editor, scene, tab, plain };
}

test.each(['the checkout reaches the scene', 'the instance is taken out', 'the scene is closed'])(
  'a room that a checkout removed is not written back once %s',
  async (cause) => {
    const { files, editor, scene, tab, plain } = await withLostRoom();
    if (cause === 'the checkout reaches the scene') files.put(ARENA, plain);
    else if (cause === 'the instance is taken out') scene.history.undo();
    else await closeTab(editor, tab);
    await editor.disk.compare((path) => path === ARENA);
    await saveScene(editor, scene);
    expect([files.contents.has(ROOM), editor.disk.state.getState().unsaved]).toEqual([false, []]);
    expect(popupsOf(editor).join()).not.toContain('is gone');
  },
);

test('a removed room that comes into use again is written back', async () => {
  const { files, editor, scene, plain } = await withLostRoom();
  scene.history.undo();
  scene.history.redo();
  await saveScene(editor, scene);
  expect(files.text(ROOM)).toBe(plain);
});

test('an error goes when its cause does, and never hides a later message', async () => {
  const files = starterProject();
  const whole = files.text(ARENA);
  const { editor, scene } = await openEditor(files);
  files.put(ARENA, '<<<<<<< HEAD');
  await editor.disk.compare();
  const [damaged] = popupsOf(editor);
  for (const text of ['a', 'b', 'c', 'd']) editor.output.error(text);
  expect(popupsOf(editor)).toEqual([damaged, 'b', 'c', 'd']);
  files.put(ARENA, whole);
  await editor.disk.compare();
  expect(popupsOf(editor)).toEqual(['b', 'c', 'd']);

  rename(scene, 'Survivor', 'Ada');
  vi.spyOn(files, 'write').mockRejectedValueOnce(new ProjectError('refused', 'No room.'));
  await saveScene(editor, scene);
  expect(popupsOf(editor)).toContain('No room.');
  await saveScene(editor, scene);
  expect(popupsOf(editor)).not.toContain('No room.');
});
