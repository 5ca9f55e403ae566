import { readProperties, type NavKind } from '@isorama/sim-core/level';
import { quote } from '@isorama/sim-core/text';
import type { Layer } from '../model/types';
import { navProperty } from '../nodes/scene-properties';
import type { PropertySet } from '../scene/property-set';
import type { Scene } from '../scene/scene';
import { flagIn, flagSense, namesCollision } from './conventions';

/** What some properties say of walking, by `nav` or by a flag. */
export interface Statement {
  /** `passable` is a flag that does not block. Undefined where the value is bad. */
  readonly says?: NavKind | 'passable';
  /** Such as `has collides = true`, or what is wrong with the value. */
  readonly reason: string;
  /** The name of the property. */
  readonly property: string;
}

export function navStatement(properties: PropertySet): Statement | undefined {
  if (!properties.get('nav')) return undefined;
  const { values, faults } = readProperties(navProperty, properties);
  if (faults.length > 0) return { reason: faults[0].message, property: 'nav' };
  return values.nav && { says: values.nav, reason: `has nav = ${values.nav}`, property: 'nav' };
}

export function flagStatement(properties: PropertySet, bare: boolean): Statement | undefined {
  const flag = flagIn(properties, bare);
  if (!flag) return undefined;
  const [property, { value }] = [flag.property.name.trim(), flag.property];
  if (flag.blocks === undefined)
    return { reason: `${property} must be true or false, not ${quote(value)}`, property };
  const reason = value === '' ? `has the property ${property}` : `has ${property} = ${value}`;
  return { says: flag.blocks ? 'solid' : 'passable', reason, property };
}

/** What a layer, or the nearest group around it that says anything, makes of all that is in it. */
export interface LayerVerdict extends Omit<Statement, 'property'> {
  readonly layer: Layer;
  /** It says so by its name or its class, so its tiles are markers and not scenery. */
  readonly named: boolean;
}

/** `layers` is a layer, then each group around it. */
export function layerVerdict(scene: Scene, layers: readonly Layer[]): LayerVerdict | undefined {
  for (const layer of layers) {
    const properties = scene.propertiesOf(layer);
    const stated = navStatement(properties) ?? flagStatement(properties, false);
    // That a layer is walkable does not say that every tile in it is.
    const onlyWalkable = stated?.says === 'passable' && flagSense(stated.property) === false;
    if (stated) return onlyWalkable ? undefined : { ...stated, layer, named: false };
    const byName = namesCollision(layer.name);
    const blocks = byName ?? namesCollision(layer.class);
    if (blocks === undefined) continue;
    const reason =
      byName === undefined
        ? `has the class ${layer.class}`
        : `is named for ${blocks ? '' : 'no '}collision`;
    return { says: blocks ? 'solid' : 'passable', reason, layer, named: true };
  }
  return undefined;
}
