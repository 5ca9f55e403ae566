import {
  allObjects,
  NODE_TYPES,
  objectAnchor,
  readProperties,
  type Scene,
  type TilePoint,
} from '@isorama/scene';

/** Where the scene's first Camera that is not hidden looks, if it has one. */
export function startingViewOf(scene: Scene): { at: TilePoint; zoom: number } | undefined {
  for (const source of allObjects(scene.map)) {
    const object = scene.resolve(source);
    if (object.type !== 'Camera' || !object.visible) continue;
    const { zoom } = readProperties(NODE_TYPES.Camera.schema, object.properties).values;
    return { at: objectAnchor(object), zoom: Number(zoom) };
  }
  return undefined;
}
