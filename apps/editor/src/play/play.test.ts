import { Match } from '@isorama/match';
import { compile, objectRef } from '@isorama/scene';
import { expect, test } from 'vitest';
import { objectNamed, openEditor, starterProject } from '../model/starter.testkit';
import { addObjectNode } from '../nodes/edits';
import { startingViewOf } from './starting-view';
import { unitNamesOf } from './unit-names';

test('each unit that a match starts with is listed under the name of its own node', async () => {
  const { scene, tab } = await openEditor(starterProject());
  for (const type of ['Unit', 'Building', 'Label', 'Unit'] as const) addObjectNode(tab, type);
  const level = await compile(scene);
  const { observation } = new Match({ level }).sim;
  const names = [...unitNamesOf(level)];
  expect(names.map(([, name]) => name)).toEqual(['Survivor', 'Unit', 'Unit 2']);
  expect(names).toEqual(names.map(([id]) => [id, observation.unit(id)?.node?.name]));
});

test('the main scene starts at its Camera, unless that is hidden', async () => {
  const { scene } = await openEditor(starterProject());
  expect(startingViewOf(scene)).toEqual({ at: { x: 14.5, y: 14.5 }, zoom: 0.5 });
  scene.edit('Hide', (tx) =>
    tx.set(objectRef(objectNamed(scene, 'Camera').id), { visible: false }),
  );
  expect(startingViewOf(scene)).toBeUndefined();
});
