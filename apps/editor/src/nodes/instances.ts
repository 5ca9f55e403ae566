import {
  addInstance,
  allObjects,
  expandInstance,
  makeLocal,
  objectAnchor,
  objectRef,
  selectionToScene,
  setOverride,
  type Json,
  type MapObject,
  type Transaction,
  type Rect,
  type Scene,
  type SceneObject,
} from '@isorama/scene';
import { saveDocuments } from '../files/saving';
import { stemOf, type Editor, type SceneTab } from '../model';
import { inRect } from '../tiles/geometry/lattice';
import { centreCellOf, layerForObjects } from './edits';
import { numberNodes } from './names';

export function selectedInstances({ scene, selection }: SceneTab): SceneObject[] {
  return [...selection.objects].flatMap((id) => {
    const object = scene.object(id);
    const resolved = object && scene.resolve(object);
    return resolved?.type === 'Instance' ? resolved : [];
  });
}

/** The objects directly inside an instance, with its overrides applied. */
export function partsOf(instance: SceneObject): SceneObject[] {
  const [placement] = expandInstance(instance);
  return placement ? allObjects(placement.scene.map).map((one) => placement.resolve(one)) : [];
}

/** The object with a key such as `12`, or `7/12` inside an instance. */
export function objectAt(scene: Scene, key: string): SceneObject | undefined {
  const object = scene.object(parseInt(key));
  const outer = object && scene.resolve(object);
  if (!outer || !key.includes('/')) return outer;
  const slash = key.lastIndexOf('/');
  const placement = expandInstance(outer).find((one) => one.key === key.slice(0, slash));
  const inner = placement?.scene.object(Number(key.slice(slash + 1)));
  return inner && placement?.resolve(inner);
}

export type ObjectFields = Partial<Omit<MapObject, 'id'>>;

/** Sets fields of an object. Inside an instance they become its overrides, such as `12.@name`. */
export function setObjectFields(tx: Transaction<Scene>, key: string, fields: ObjectFields): void {
  const [id, ...inner] = key.split('/');
  if (inner.length === 0) return tx.set(objectRef(Number(id)), fields);
  for (const [field, value] of Object.entries(fields)) {
    setOverride(tx, Number(id), inner.join('/'), `@${field}`, value as Json | undefined);
  }
}

/** Puts another scene with its middle on a cell, or else in the middle of the view. */
export async function instanceScene(
  editor: Editor,
  tab: SceneTab,
  path: string,
  centre = centreCellOf(tab),
): Promise<void> {
  const source = await editor.project.openScene(path);
  const { x, y, width, height } = source.bounds();
  const corner = { x: centre.x - x - (width >> 1), y: centre.y - y - (height >> 1) };
  const objects = tab.scene.edit(`Instance ${stemOf(path)}`, (tx) => {
    const ids = [addInstance(tx, layerForObjects(tx, tab), source, corner)];
    numberNodes(tx, ids);
    return ids;
  });
  tab.select({ objects });
}

export function makeSelectionLocal(tab: SceneTab): void {
  const instances = selectedInstances(tab);
  tab.select({
    layers: tab.scene.edit('Make local', (tx) => instances.map(({ id }) => makeLocal(tx, id))),
  });
}

/** The objects on unlocked layers that stand in these cells. */
function objectsIn(scene: Scene, area: Rect): number[] {
  return allObjects(scene.map).flatMap((object) => {
    const inside = inRect(area, objectAnchor(scene.resolve(object)));
    const layer = scene.layerOf(object.id);
    return inside && layer && !scene.layerState(layer).locked ? object.id : [];
  });
}

/** Moves objects and tiles into a new scene, and leaves an instance of it in their place. */
export async function saveSelectionAsScene(
  editor: Editor,
  tab: SceneTab,
  path: string,
  area?: Rect,
) {
  const chosen = tab.selection.objects;
  const objects = chosen.size === 0 && area ? objectsIn(tab.scene, area) : chosen;
  const { scene, instanceId } = await selectionToScene(tab.scene, { objects, area }, path);
  tab.select({ objects: [instanceId] });
  await saveDocuments(editor, [scene]);
}
