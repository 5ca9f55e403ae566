import type { Scene } from '../scene/scene';
import type { SceneObject } from '../scene/scene-object';
import { expandInstance } from './placements';

/** The object with a key such as `12`, or `7/12` inside an instance. */
export function objectAt(scene: Scene, key: string): SceneObject | undefined {
  const object = scene.object(parseInt(key));
  const outer = object && scene.resolve(object);
  if (!outer || !key.includes('/')) return outer;
  const slash = key.lastIndexOf('/');
  const placement = expandInstance(outer).find((one) => one.key === key.slice(0, slash));
  const inner = placement?.scene.object(Number(key.slice(slash + 1)));
  return inner && placement?.resolve(inner);
}

/** `7/3/12` is the object `3/12` within the open scene's object 7. */
export function splitKey(key: string): { id: number; inner?: string } {
  const [id, ...rest] = key.split('/');
  return { id: Number(id), ...(rest.length > 0 && { inner: rest.join('/') }) };
}

export const joinKey = (id: number | string, inner?: string) =>
  inner ? `${id}/${inner}` : `${id}`;
