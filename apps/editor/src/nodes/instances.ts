import {
  addInstance,
  allObjects,
  expandInstance,
  floorPoint,
  isSettingsFile,
  isWorldPath,
  makeLocal,
  objectAnchor,
  objectRef,
  referencesOf,
  selectionToScene,
  setOverride,
  writtenReferences,
  type Json,
  type MapObject,
  type Transaction,
  type Region,
  type Scene,
  type SceneObject,
} from '@isorama/scene';
import { saveDocuments } from '../files/saving';
import { usersOf } from '../files/users';
import { stemOf, type Editor, type SceneTab } from '../model';
import { listOf, numberNodes, titleOf } from '../model/names';
import { centreCellOf, layerForObjects } from './edits';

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

/** Whether another scene may hold overrides of this one's nodes. Without the server, it may. */
async function isInstanced(editor: Editor, { path }: Scene): Promise<boolean> {
  const users = await usersOf(editor, path).catch(() => undefined);
  return (
    users?.followers.some((one) => !isSettingsFile(one.path) && !isWorldPath(one.path)) ?? true
  );
}

export async function makeSelectionLocal(tab: SceneTab, editor: Editor): Promise<void> {
  const instances = selectedInstances(tab);
  const options = { isInstanced: await isInstanced(editor, tab.scene) };
  const layers = tab.scene.edit('Make local', (tx) =>
    instances.map(({ id }) => makeLocal(tx, id, options)),
  );
  tab.select({ layers });
}

/** The objects on unlocked layers that stand in these cells. */
function objectsIn(scene: Scene, area: Region): number[] {
  return allObjects(scene.map).flatMap((object) => {
    const inside = area.has(floorPoint(objectAnchor(scene.resolve(object))));
    const layer = scene.layerOf(object.id);
    return inside && layer && !scene.layerState(layer).locked ? object.id : [];
  });
}

/**
 * The references that an instance of these objects would cut, such as `door of Switch`. Links and
 * nodes' own references cross its edge both ways, and any other that is no class's member leads out.
 */
function referencesCutBy(scene: Scene, ids: ReadonlySet<number>): string[] {
  const kept = writtenReferences(scene).filter(
    ({ owner, link, classes }) => ids.has(owner) || (link ?? classes),
  );
  const names = new Set(kept.map(({ owner, property }) => `${owner} ${property.name}`));
  return allObjects(scene.map).flatMap((object) =>
    referencesOf(scene, object)
      .filter(
        ({ id, name }) => ids.has(id) !== ids.has(object.id) && !names.has(`${object.id} ${name}`),
      )
      .map(({ name }) => `${name} of ${titleOf(scene.resolve(object))}`),
  );
}

/** Moves objects and tiles into a new scene, and leaves an instance of it in their place. */
export async function saveSelectionAsScene(
  editor: Editor,
  tab: SceneTab,
  path: string,
  area?: Region,
) {
  const chosen = tab.selection.objects;
  const objects = chosen.size === 0 && area ? objectsIn(tab.scene, area) : chosen;
  const options = { isInstanced: await isInstanced(editor, tab.scene) };
  const cut = referencesCutBy(tab.scene, new Set(objects));
  const { scene, instanceId } = await selectionToScene(tab.scene, { objects, area }, path, options);
  if (cut.length > 0)
    editor.output.warn(
      `These cannot refer to an object of another scene, and have lost theirs: ${listOf(cut)}.`,
    );
  tab.select({ objects: [instanceId] });
  await saveDocuments(editor, [scene]);
}
