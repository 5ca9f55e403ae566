import { objectRef, setProperty, type Scene } from '@isorama/scene';
import { ProjectError } from '@isorama/ui/project';
import { expect, test, vi } from 'vitest';
import { closeTab, saveScene, saveSceneAs } from '../files/saving';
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
  ['Load from disk', 'Theirs'],
  ['Keep my version', 'Mine'],
])('when both sides changed it asks, and "%s" leaves %s', async (choice, name) => {
  const files = starterProject();
  const { editor, scene } = await openEditor(files);
  rename(scene, 'Survivor', 'Mine');
  files.put(ARENA, files.text(ARENA).replace('"Survivor"', '"Theirs"'));
  expect(await answer(editor, choice)).toBe(`${ARENA} changed on disk`);
  await editor.disk.save(scene);
  expect(objectNamed(scene, name)).toBeDefined();
  expect(files.text(ARENA)).toContain(`"${name}"`);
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
