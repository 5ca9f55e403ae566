import {
  addObject,
  allObjects,
  draftObject,
  objectAt,
  objectRef,
  setReference,
  type SceneObject,
} from '@isorama/scene';
import { labelOf } from '@isorama/ui/labels';
import { plus } from '../geometry/plane';
import type { SceneTab } from '../model';
import { freeName } from '../model/names';
import { layerForObjects } from '../nodes/edits';
import { roleOf } from '../nodes/roles';
import { wiringOf } from '../nodes/wiring';

function selectedObjects({ scene, selection }: SceneTab): SceneObject[] {
  const keys = selection.parts ?? [...selection.objects].map(String);
  return keys.flatMap((key) => objectAt(scene, key) ?? []);
}

const allSelected = (tab: SceneTab, test: (object: SceneObject) => boolean) =>
  tab.selection.objects.size > 0 && selectedObjects(tab).every(test);

export const canVary = (tab: SceneTab) =>
  !tab.scene.settings.game?.missingPackOf('Variant') &&
  allSelected(tab, ({ type }) => type === 'Unit' || type === 'Spawner');

/** Adds a Variant beside the selected Units and Spawners, makes it theirs, and selects it. */
export function addVariant(tab: SceneTab): void {
  const { scene } = tab;
  const users = selectedObjects(tab);
  const beside = wiringOf(scene).tileOf(users[0]);
  const name = freeName(`${labelOf(roleOf(users[0]).role)} variant`, allObjects(scene.map));
  const draft = draftObject(scene, { class: 'Variant', name, at: plus(beside, { x: 1, y: -1 }) });
  const id = scene.edit('New variant', (tx) => {
    const made = addObject(tx, layerForObjects(tx, tab), draft);
    for (const { key } of users) setReference(tx, key, 'variant', `${made}`);
    return made;
  });
  tab.select({ objects: [id] });
}

export const canTurnInto = (tab: SceneTab, type: 'Door' | 'Switch') =>
  !tab.selection.parts &&
  tab.scene.settings.nodeTypeOf(type) !== undefined &&
  !tab.scene.settings.game?.missingPackOf(type) &&
  allSelected(tab, (object) => object.shape === 'tile' && object.type !== type);

/** Makes the selected tile objects into nodes that keep their pictures. */
export function turnInto(tab: SceneTab, type: 'Door' | 'Switch'): void {
  const { scene } = tab;
  const objects = selectedObjects(tab);
  scene.edit(`Turn into ${type}`, (tx) => {
    for (const { id, name } of objects)
      tx.set(objectRef(id), { class: type, name: name || freeName(type, allObjects(scene.map)) });
  });
}
