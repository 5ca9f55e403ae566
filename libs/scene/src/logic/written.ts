import { describeProperties } from '@isorama/sim-core/level';
import { findName } from '@isorama/sim-core/text';
import { presentKey } from '../instances/moved-nodes';
import { joinKey, objectAt, splitKey } from '../instances/object-at';
import { allObjects } from '../model/tree';
import type { Property } from '../model/types';
import type { Scene } from '../scene/scene';
import type { SceneObject } from '../scene/scene-object';
import { parseLinkName, type LinkName } from './link-names';

/** A property of a scene's file that names an object by its id or its key. It may not be in play. */
export interface WrittenReference {
  /** The id of the object that it is written on. */
  readonly owner: number;
  readonly property: Property;
  /** Whose property it is, and its name there. For an override, that is a node within the owner. */
  readonly holder: string;
  readonly name: string;
  readonly target: string;
  readonly link?: LinkName;
  /** There if it is a node's own reference, such as `route`: the classes that it may mean. */
  readonly classes?: readonly string[];
}

export const isKey = (text: string): boolean => /^\d[\d/]*$/.test(text);

/** `12.route` is the property `route` of the object 12 within an instance. */
export function splitOverride(written: string): { key?: string; name: string } {
  const [, key, name = written] = /^(\d[\d/]*)\.(.+)$/.exec(written) ?? [];
  return { key, name };
}

/** The properties that an object's node type, role or class describes as references. */
export function referenceFieldsOf(object: SceneObject) {
  const described = describeProperties(object.scene.settings.schemaOf(object));
  return described.flatMap(({ name, classes }) => (classes ? { name, classes } : []));
}

function classesOf(holder: SceneObject | undefined, name: string) {
  const fields = holder ? referenceFieldsOf(holder) : [];
  return fields.find((field) => findName(name, [field.name]))?.classes;
}

export function writtenReferences(scene: Scene): WrittenReference[] {
  const present = (key: string) => {
    const { id, inner } = splitKey(key);
    const instance = inner && scene.object(id);
    return instance ? joinKey(id, presentKey(scene.resolve(instance), inner)) : key;
  };
  return allObjects(scene.map).flatMap(({ id: owner, properties }) =>
    properties.flatMap((property) => {
      const { type, value } = property;
      const typed = type === 'object' || type === 'string' ? `${value}`.trim() : '';
      if (!isKey(typed) || typed === '0') return [];
      const { key, name } = splitOverride(property.name);
      const holder = present(joinKey(owner, key));
      const link = parseLinkName(name);
      const classes = link ? undefined : classesOf(objectAt(scene, holder), name);
      if (type !== 'object' && !link && !classes) return [];
      const target = present(joinKey(typed, link?.inner));
      return { owner, property, holder, name, target, link, classes };
    }),
  );
}
