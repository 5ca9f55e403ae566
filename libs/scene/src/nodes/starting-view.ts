import { readProperties } from '@isorama/sim-core/level';
import { onFloor } from '../floors/placed-floors';
import type { TilePoint } from '../geometry/grid';
import { objectAnchor } from '../geometry/objects';
import { allObjects } from '../model/tree';
import type { Scene } from '../scene/scene';
import { NODE_TYPES } from './node-types';

/** Where the scene's first Camera that is not hidden looks, if it has one. */
export function startingViewOf(scene: Scene): { at: TilePoint; zoom: number } | undefined {
  for (const source of allObjects(scene.map)) {
    const object = scene.resolve(source);
    if (object.type !== 'Camera' || !object.visible) continue;
    const { zoom } = readProperties(NODE_TYPES.Camera.schema, object.properties).values;
    return {
      at: onFloor(objectAnchor(object), scene.floors.ofObject(object.id)),
      zoom: Number(zoom),
    };
  }
  return undefined;
}
