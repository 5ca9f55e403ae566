import { layerRef, objectRef, setProperty, type Scene, type SceneObject } from '@isorama/scene';

/** Tiled has a lock for layers alone, so an object's is a property. Games use the name `locked`. */
export const LOCK_PROPERTY = 'editorLock';

/** Whether the object itself is locked. Its layer may be locked as well. */
export const hasLock = ({ properties }: SceneObject) => properties.value(LOCK_PROPERTY) === true;

export function setLocked(
  scene: Scene,
  { layers = [], objects = [] }: { layers?: Iterable<number>; objects?: Iterable<number> },
  locked: boolean,
): void {
  scene.edit(locked ? 'Lock' : 'Unlock', (tx) => {
    for (const id of layers) tx.set(layerRef(id), { locked });
    for (const id of objects)
      setProperty(tx, objectRef(id), LOCK_PROPERTY, locked || undefined, 'bool');
  });
}
