import { resolveFurniture } from '../furniture/layout';
import type { TilePoint } from '../geometry/grid';
import { objectAnchor, settle } from '../geometry/objects';
import { isRemoved, type Placement } from '../instances/placements';
import { allLayers } from '../model/tree';
import { readProperties, type PropertyFault } from '../nodes/describe';
import { NODE_TYPES } from '../nodes/node-types';
import { placeProperties } from '../nodes/scene-properties';
import type { SceneObject } from '../scene/scene-object';
import { isSolid } from './nav-grid';

/** An object as a match would see it. */
export interface PlacedNode {
  readonly object: SceneObject;
  readonly placement: Placement;
  /** Its anchor, or furniture's pivot, in the open scene's tiles. */
  readonly position: TilePoint;
  readonly values: Readonly<Record<string, unknown>>;
  readonly faults: readonly PropertyFault[];
}

type Reading = Pick<PlacedNode, 'position' | 'values' | 'faults'>;
const readings = new WeakMap<SceneObject, Reading>();

/**
 * The nodes, and the other objects with a `nav`. Hiding a marker only tidies the editor, so a hidden
 * node still plays; hidden furniture and instances shape the ground, and go as hidden tiles do.
 */
export function nodesOf(placements: readonly Placement[]): PlacedNode[] {
  const nodes: PlacedNode[] = [];
  for (const placement of placements.filter(({ visible }) => visible)) {
    const { scene, offset } = placement;
    for (const layer of allLayers(scene.map)) {
      if (layer.type !== 'objectgroup') continue;
      const [solid, { visible }] = [isSolid(scene, layer), scene.layerState(layer)];
      for (const source of layer.objects) {
        const object = placement.resolve(source);
        const shapesGround = !object.type || object.type === 'Furniture';
        if ((!object.type && !object.properties.get('nav')) || isRemoved(object)) continue;
        if (shapesGround && !solid && !(visible && object.visible)) continue;
        const { position: own, values, faults } = read(object);
        const position = placement.parent
          ? settle({ x: own.x + offset.x, y: own.y + offset.y })
          : own;
        nodes.push({ object, placement, position, values, faults });
      }
    }
  }
  return nodes;
}

function read(object: SceneObject): Reading {
  let reading = readings.get(object);
  if (reading) return reading;
  if (object.type === 'Furniture') {
    const { pivot, values, faults, facing } = resolveFurniture(object);
    reading = { position: pivot, values: { ...values, angle: facing }, faults };
  } else {
    const schema = object.type ? NODE_TYPES[object.type].schema : placeProperties;
    reading = { position: objectAnchor(object), ...readProperties(schema, object.properties) };
  }
  readings.set(object, reading);
  return reading;
}
