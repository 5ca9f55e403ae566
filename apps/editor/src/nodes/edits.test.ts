import {
  allLayers,
  allObjects,
  layerRef,
  objectAt,
  objectRef,
  ROOT,
  setOverride,
} from '@isorama/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOfNewPath, freeScenePath, typedPath } from '../files/scene-path';
import { setLocked } from '../model/locks';
import {
  ARENA,
  layerNamed,
  objectNamed,
  openEditor,
  starterProject,
} from '../model/starter.testkit';
import { problemsOf } from '../problems/problems';
import { objectRow, sceneRows } from '../scene-tree/scene-rows';
import { toolboxOf } from '../toolbox';
import { cut, duplicate, paste } from '../tools/clipboard';
import { dropFile } from '../tools/objects/drop';
import {
  addLayerNode,
  addObjectNode,
  childRefsOf,
  deleteSelection,
  moveNodes,
  selectedNodes,
  shiftSelection,
} from './edits';
import { instanceScene, makeSelectionLocal, saveSelectionAsScene } from './instances';
import { createScene } from './new-scene';

const ROOM = {
  orientation: 'isometric',
  width: 4,
  height: 4,
  tileWidth: 128,
  tileHeight: 64,
  infinite: false,
} as const;

test('dropped nodes land together, in their order, before the row that they were dropped on', async () => {
  const { scene, tab } = await openEditor(starterProject());
  const parent = layerRef(layerNamed(scene, 'Actors').id);
  const idsIn = () => childRefsOf(scene, parent).map(({ id }) => id);
  const before = idsIn();
  const everyId = allObjects(scene.map).map(({ id }) => id);
  fc.assert(
    fc.property(fc.subarray(everyId, { minLength: 1 }), fc.nat(before.length), (moving, index) => {
      tab.select({ objects: moving.toReversed() });
      moveNodes(scene, selectedNodes(tab), parent, index);
      const staying = (ids: number[]) => ids.filter((id) => !moving.includes(id));
      expect(idsIn()).toEqual([
        ...staying(before.slice(0, index)),
        ...moving,
        ...staying(before.slice(index)),
      ]);
      scene.history.goTo(0);
    }),
  );
});

test('Move Up moves a block as one, and stops at the top', async () => {
  const { scene, tab } = await openEditor(starterProject());
  const order = () =>
    childRefsOf(scene, ROOT)
      .map(({ id }) => id)
      .slice(0, 4);
  const [a, b, c, d] = order();
  tab.select({ layers: [b, c] });
  shiftSelection(tab, -1);
  shiftSelection(tab, -1);
  expect(order()).toEqual([b, c, a, d]);
  shiftSelection(tab, 1);
  expect([order(), scene.history.position]).toEqual([[a, b, c, d], 2]);
});

test('a new layer goes into the selected group, and deleting the group takes what is selected in it', async () => {
  const { scene, tab } = await openEditor(starterProject());
  const count = allLayers(scene.map).length;
  addLayerNode(tab, 'group');
  addLayerNode(tab, 'objectgroup');
  addObjectNode(tab, 'Zone');
  const group = layerNamed(scene, 'Group');
  expect(allObjects({ layers: [group] }).map(({ name }) => name)).toEqual(['Zone']);
  tab.select({ layers: [group.id], objects: tab.selection.objects });
  deleteSelection(tab);
  expect([allLayers(scene.map).length, tab.selection.objects.size]).toEqual([count, 0]);
});

test('a locked layer keeps its objects, and a locked object stays', async () => {
  const { scene, tab } = await openEditor(starterProject());
  scene.edit('Lock', (tx) => tx.set(layerRef(layerNamed(scene, 'Actors').id), { locked: true }));
  tab.select({ objects: [objectNamed(scene, 'Survivor').id] });
  expect(() => deleteSelection(tab)).toThrow('The layer "Actors" is locked.');
  addObjectNode(tab, 'Unit');
  expect(scene.layerOf(objectNamed(scene, 'Unit').id)!.name).toBe('Objects');
  setLocked(scene, tab.selection, true);
  expect(() => deleteSelection(tab)).toThrow('"Unit" is locked.');
  setLocked(scene, tab.selection, false);
  expect(objectNamed(scene, 'Unit').properties).toEqual([]);
});

test('instances follow their source, keep their overrides, and report cycles and orphans', async () => {
  const { editor, scene, tab } = await openEditor(starterProject());
  await createScene(editor, 'room.tmj', ROOM, scene);
  const room = editor.tab!;
  expect([room.scene.history.canUndo, room.scene.tilesets.length]).toEqual([
    false,
    scene.tilesets.length,
  ]);
  addObjectNode(room, 'Pickup');
  const inner = objectNamed(room.scene, 'Pickup').id;

  await instanceScene(editor, tab, 'room.tmj');
  const [instance] = tab.selection.objects;
  const key = `${instance}/${inner}`;
  scene.edit('Override', (tx) => setOverride(tx, instance, `${inner}`, 'kind', 'gold'));
  room.scene.edit('Rename', (tx) => tx.set(objectRef(inner), { name: 'Hoard' }));
  expect([objectAt(scene, key)!.name, objectAt(scene, key)!.properties.value('kind')]).toEqual([
    'Hoard',
    'gold',
  ]);
  const filtered = sceneRows(scene, 'hOaRd');
  expect(filtered.childrenOf(filtered.parentOf(objectRow(instance))!)).toEqual([
    objectRow(instance),
  ]);
  expect(filtered.childrenOf(objectRow(instance))).toEqual([objectRow(key)]);
  await expect(instanceScene(editor, room, ARENA)).rejects.toThrow(/itself/);

  await makeSelectionLocal(tab, editor);
  expect(scene.resolve(objectNamed(scene, 'Hoard')).properties.value('kind')).toBe('gold');
  scene.history.undo();
  deleteSelection(room);
  const problems = problemsOf(editor);
  await problems.checkProject();
  const orphan = problems.state.getState().elsewhere!.find(({ code }) => code.includes('orphan'))!;
  await problems.goTo(orphan);
  expect([editor.tab, [...tab.selection.objects]]).toEqual([tab, [instance]]);
});

test('instances of one scene, and copies of nodes, are numbered; labels keep their name', async () => {
  const { editor, scene, tab } = await openEditor(starterProject());
  await createScene(editor, 'room.tmj', ROOM, scene);
  const box = toolboxOf(editor, tab);
  const before = allObjects(scene.map).map(({ id }) => id);
  await instanceScene(editor, tab, 'room.tmj');
  await dropFile(box, 'room.tmj', { at: scene.grid.tileToScreen({ x: 5, y: 5 }) });
  duplicate(box);
  cut(box);
  paste(box);
  paste(box);
  addObjectNode(tab, 'Label');
  duplicate(box);
  const added = allObjects(scene.map).filter(({ id }) => !before.includes(id));
  expect(added.map(({ name }) => name)).toEqual([
    'room',
    'room 2',
    'room 3',
    'room 4',
    'Label',
    'Label',
  ]);
});

test('a selection saved as a scene is on disk, and stands where it stood', async () => {
  const files = starterProject();
  const { editor, scene, tab } = await openEditor(files);
  tab.select({ objects: [objectNamed(scene, 'Seat').id] });
  await saveSelectionAsScene(editor, tab, 'rooms/nook.tmj');
  expect(files.text('rooms/nook.tmj')).toContain('"Seat"');
  const rows = sceneRows(scene, '');
  expect(rows.childrenOf(objectRow([...tab.selection.objects][0])).map(rows.nameOf)).toEqual([
    'Seat',
  ]);
});

test('a typed scene path is tidied, or refused with the reason', async () => {
  const { editor } = await openEditor(starterProject());
  expect([' ./rooms\\café ', 'a.TMX'].map((typed) => typedPath(typed, 'level.tmj'))).toEqual([
    'rooms/café.tmj',
    'a.TMX',
  ]);
  const faultOf = (typed: string) => faultOfNewPath(editor, typedPath(typed, 'level.tmj'));
  expect(faultOf('rooms/café')).toBeUndefined();
  expect(faultOf('Scenes/ARENA')).toContain('already exists');
  expect(faultOf('../out')).toContain('inside the project');
  expect(faultOf('rooms/')).toContain('Type a name');
  expect(faultOf('what?')).toContain('cannot hold');
  expect(freeScenePath(editor, 'scenes/arena')).toBe('scenes/arena-2.tmj');
});
