import {
  objectRef,
  overrideName,
  renameProperty,
  setOverride,
  setProperty,
  type Json,
  type PropertySet,
  type PropertyType,
  type Ref,
  type Scene,
  type SceneObject,
  type Transaction,
} from '@isorama/scene';

/** Something with properties. The inspector edits several as one. */
export interface Subject {
  properties: PropertySet;
  /** An object's. */
  key?: string;
  /** Whether a property is set here, and is not from a tile, a template or an instanced scene. */
  sets(name: string): boolean;
  /** Undefined reverts it. */
  set(tx: Transaction, name: string, value: Json | undefined, type?: PropertyType): void;
  /** Absent where the names belong to another scene. */
  rename?(tx: Transaction, from: string, to: string): void;
}

/** A map, a layer, an object or a tile. */
export function subjectOf(ref: Ref, properties: PropertySet): Subject {
  return {
    properties,
    sets: (name) => properties.get(name)?.origin === 'own',
    set: (tx, name, value, type) => setProperty(tx, ref, name, value, type),
    rename: (tx, from, to) => renameProperty(tx, ref, from, to),
  };
}

/** An object of `scene`, or one inside an instance, whose changes are that instance's overrides. */
export function subjectOfObject(scene: Scene, { key, properties }: SceneObject): Subject {
  const [id, ...path] = key.split('/');
  if (path.length === 0) return { ...subjectOf(objectRef(Number(id)), properties), key };
  const inner = path.join('/');
  const instance = scene.object(Number(id));
  const holds = (name: string) => {
    const resolved = instance && scene.resolve(instance);
    return resolved?.properties.get(overrideName(resolved, inner, name))?.origin === 'own';
  };
  return {
    key,
    properties,
    sets: holds,
    set: (tx, name, value, type) =>
      setOverride(tx as Transaction<Scene>, Number(id), inner, name, value, type),
  };
}

/** Stands for a value that differs across a selection. */
export const MIXED = null;

/** The value that all of `items` have, if they agree. */
export function shared<Item, Value>(items: readonly Item[], read: (item: Item) => Value) {
  const first = read(items[0]);
  const text = typeof first === 'object' && JSON.stringify(first);
  const same = (value: Value) =>
    value === first || (text !== false && JSON.stringify(value) === text);
  return items.every((item) => same(read(item))) ? first : MIXED;
}
