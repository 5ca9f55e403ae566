import { InputError } from '@isorama/sim-core/error';
import type { z } from 'zod';
import { objectRef, type Ref } from '../document/ops';
import type { Transaction } from '../document/transaction';
import { ANGLES } from '../furniture/notation';
import { expandInstance, overrideName } from '../instances/placements';
import { findProperty, withProperty } from '../model/property-list';
import type { HasProperties, Json, PropertyType } from '../model/types';
import { NODE_TYPES } from '../nodes/node-types';
import {
  groupProperties,
  layerProperties,
  mapProperties,
  placeProperties,
} from '../nodes/scene-properties';
import { unsourced, type PropertySet } from '../scene/property-set';
import { Scene } from '../scene/scene';
import { poseObject } from './poses';
import { describedType, withValue } from './property-values';
import type { SceneTransaction } from './tilesets';

/**
 * Sets a custom property, or removes it for `undefined`. Its type is `type`, or else the one that
 * its node type gives, or else the one it had. A path is as written: see `relativePath`.
 */
export function setProperty(
  tx: Transaction,
  ref: Ref,
  name: string,
  value: Json | undefined,
  type?: PropertyType,
): void {
  const schema = schemaOf(tx, ref);
  const angle = ANGLES.find((angle) => angle === value);
  const turns = name === 'angle' && angle !== undefined && schema === NODE_TYPES.Furniture.schema;
  if (turns && ref.type === 'object' && tx.document instanceof Scene) {
    return poseObject(tx as SceneTransaction, ref.id, { angle });
  }
  const wanted = type ?? describedType(schema, name);
  const own = propertiesAt(tx, ref);
  // A first value takes its spelling, its type and its enum or class from the one that it overrides.
  const inherited = findProperty(own, name) ? undefined : inheritedAt(tx, ref)?.get(name);
  const list = inherited ? withProperty(own, unsourced(inherited)) : own;
  const [{ path, settings }, old] = [tx.document, findProperty(list, name)];
  const stated = findProperty(own, name)?.value;
  const written =
    old && settings && value !== undefined
      ? settings.classes.shorten({ ...old, value, file: path, origin: 'own' }, stated)
      : value;
  tx.set(ref, { properties: withValue(list, name, written, wanted, settings?.classes.membersOf) });
}

const propertiesAt = (tx: Transaction, ref: Ref) => (tx.get(ref) as HasProperties).properties;

function inheritedAt(tx: Transaction, ref: Ref): PropertySet | undefined {
  const { document } = tx;
  if (ref.type === 'tile') return document.settings?.propertiesOf(tx.get(ref).class, 'tile');
  if (!(document instanceof Scene) || ref.type === 'tileset') return undefined;
  if (ref.type === 'object') return document.resolve(tx.get(ref)).properties;
  return document.propertiesOf(ref.type === 'layer' ? tx.get(ref) : undefined);
}

export function renameProperty(tx: Transaction, ref: Ref, from: string, to: string): void {
  const properties = propertiesAt(tx, ref);
  const old = findProperty(properties, from);
  if (!old) throw new InputError(`There is no property "${from}" to rename.`);
  const others = properties.filter((property) => property !== old);
  if (findProperty(others, to)) throw new InputError(`There is already a property "${to}".`);
  tx.set(ref, { properties: withProperty(others, { ...old, name: to }) });
}

/**
 * Overrides a property of an object inside an instance, or one of `@name`, `@x`, `@y`, `@visible`
 * and `@removed`. `key` is the object's within the instance: `12`, or `7/3` in a nested one.
 */
export function setOverride(
  tx: SceneTransaction,
  instanceId: number,
  key: string,
  name: string,
  value: Json | undefined,
  wanted?: PropertyType,
): void {
  const ref = objectRef(instanceId);
  const path = [instanceId, ...key.split('/')];
  const id = Number(path.pop());
  const instance = tx.document.resolve(tx.get(ref));
  const placements = expandInstance(instance);
  const placement = placements.find((one) => one.key === path.join('/'));
  const object = placement?.scene.object(id);
  const inner = object && placement?.resolve(object);
  const schema = tx.document.settings.schemaOf(inner ?? {});
  const type = wanted ?? describedType(schema, name) ?? inner?.properties.get(name)?.type;
  setProperty(
    tx,
    ref,
    overrideName(instance, key, name),
    value,
    /^@[xy]$/.test(name) ? 'float' : type,
  );
}

function schemaOf(tx: Transaction, ref: Ref): z.ZodObject | undefined {
  const { document } = tx;
  if (ref.type === 'layer') return tx.get(ref).type === 'group' ? groupProperties : layerProperties;
  if (ref.type === 'object' || ref.type === 'tile') {
    const resolves = ref.type === 'object' && document instanceof Scene;
    const record = resolves ? document.resolve(tx.get(ref)) : { class: tx.get(ref).class };
    return document.settings?.schemaOf(record) ?? placeProperties;
  }
  return ref.type === 'root' && document instanceof Scene ? mapProperties : undefined;
}
