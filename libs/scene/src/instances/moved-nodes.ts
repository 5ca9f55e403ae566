import { LIMITS } from '../format/limits';
import { findProperty } from '../model/property-list';
import type { Scene } from '../scene/scene';
import type { SceneObject } from '../scene/scene-object';

// An override names a node by its key, which changes when the node goes into an instance or comes
// out of one. Its scene then notes the move, so the levels that hold overrides need no edit, and
// undoing the move cannot leave one of them behind.

/** The map property that lists them, oldest first: `12=30/1 5/3=41`. */
export const MOVED_NODES = 'movedNodes';

export type NodeMove = readonly [from: string, to: string];

export function movesOf({ map }: Scene): NodeMove[] {
  const text = `${findProperty(map.properties, MOVED_NODES)?.value ?? ''}`;
  const pairs = text.split(/\s+/).filter((pair) => /^\d[\d/]*=\d[\d/]*$/.test(pair));
  return pairs.map((pair) => pair.split('=') as [string, string]);
}

export const formatMoves = (moves: readonly NodeMove[]) =>
  moves.map((move) => move.join('=')).join(' ');

/** The present key, within an instance, of the node that an override names as `key`. */
export function presentKey(instance: SceneObject, key: string, depth = 0): string {
  const path = depth < LIMITS.instanceDepth && instance.properties.path('scene');
  const scene = path && instance.scene.project.use(instance.scene, 'map', path).value;
  if (!scene) return key;
  for (const [from, to] of scene.object(parseInt(key)) ? [] : movesOf(scene)) {
    if (`${key}/`.startsWith(`${from}/`)) key = to + key.slice(from.length);
  }
  const [id, ...rest] = key.split('/');
  const inner = rest.length > 0 && scene.object(Number(id));
  return inner ? `${id}/${presentKey(scene.resolve(inner), rest.join('/'), depth + 1)}` : key;
}
