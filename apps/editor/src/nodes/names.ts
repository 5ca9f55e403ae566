import type { SceneObject } from '@isorama/scene';

/** An object's name, or for one that has none, what it is and its id. */
export function titleOf({ name, class: className, shape, id }: SceneObject): string {
  return name || `${className || shape[0].toUpperCase() + shape.slice(1)} ${id}`;
}
