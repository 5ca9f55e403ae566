import { isWorldPath, moveSystem, removeSystem, renameSystem } from '@isorama/scene';
import { expect, test } from 'vitest';
import { Editor } from '../model';
import { startRecovery } from '../model/memory-drafts.testkit';
import { MemoryProject } from '../model/memory-project.testkit';
import { copyScene, createGalaxy } from './edits';

const SIZE = { width: 4, height: 2, tilewidth: 10, tileheight: 10 };
const MAP = JSON.stringify({ type: 'map', orientation: 'orthogonal', ...SIZE, layers: [] });
const RECIPE = {
  seed: '1',
  shape: 'ring',
  count: 9,
  density: 'dense',
  scenes: ['maps/a.tmj'],
} as const;

function editorOn(files: MemoryProject) {
  const open = async ({ project }: Editor, path: string) => ({
    path,
    document: await project.openWorld(path),
  });
  return new Editor(files, [{ views: [{ matches: isWorldPath, component: () => null, open }] }]);
}

async function newGalaxy() {
  const files = new MemoryProject({ 'maps/a.tmj': MAP });
  const editor = editorOn(files);
  await createGalaxy(editor, 'space/new.world', RECIPE);
  return { files, editor, world: await editor.project.openWorld('space/new.world') };
}

test('a new galaxy is saved and opened, and a system can be given a scene of its own', async () => {
  const { files, editor, world } = await newGalaxy();
  expect([editor.document, world.dirty, world.history.canUndo]).toEqual([world, false, false]);
  expect(JSON.parse(files.text(world.path)).maps[8].fileName).toBe('../maps/a.tmj');

  const names = world.systems.map(({ name }) => name);
  await copyScene(editor, { world }, 3, 'maps/own.tmj');
  await editor.disk.save(world);
  const { systems } = await editorOn(files).project.openWorld(world.path);
  expect(systems.map(({ name }) => name)).toEqual(names);
  expect([systems[3].path, files.text('maps/own.tmj')]).toEqual(['maps/own.tmj', MAP]);
});

test('unsaved edits to a world come back after a crash', async () => {
  const { files, editor, world } = await newGalaxy();
  const drafts = {};
  const { recovery } = await startRecovery(editor, drafts);
  world.edit('Remove', (tx) => removeSystem(tx, 2));
  recovery.flush();
  world.edit('Rename', (tx) => renameSystem(tx, 5, 'Far Reach'));
  world.edit('Move', (tx) => moveSystem(tx, 4, { x: -7, y: 7 }));
  recovery.flush();

  const next = editorOn(files);
  await startRecovery(next, drafts);
  expect(next.document?.serialize()).toBe(world.serialize());
  expect(next.disk.state.getState().unsaved).toEqual([next.document]);
});
