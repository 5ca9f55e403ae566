import { objectRef, startingViewOf } from '@isorama/scene';
import { expect, test } from 'vitest';
import { objectNamed, openEditor, starterProject } from '../model/starter.testkit';

test('the main scene starts at its Camera, unless that is hidden', async () => {
  const { scene } = await openEditor(starterProject());
  expect(startingViewOf(scene)).toEqual({ at: { x: 14.5, y: 14.5 }, zoom: 0.5 });
  scene.edit('Hide', (tx) =>
    tx.set(objectRef(objectNamed(scene, 'Camera').id), { visible: false }),
  );
  expect(startingViewOf(scene)).toBeUndefined();
});
