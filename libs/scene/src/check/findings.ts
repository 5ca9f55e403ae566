import { InputError } from '@isorama/sim-core/error';
import { objectAnchor } from '../geometry/objects';
import type { Placement } from '../instances/placements';
import type { Layer } from '../model/types';
import { asSentence, type Problem } from '../scene/problem';
import { labelOf, type SceneObject } from '../scene/scene-object';

export const error = (code: string, message: string): Finding => ({
  severity: 'error',
  code,
  message: asSentence(message),
  node: null,
});

export const ORIGIN = { offset: { x: 0, y: 0 } };

export function about(
  object: SceneObject,
  { offset }: Pick<Placement, 'offset'>,
  code: string,
  message: string,
): Finding {
  const { x, y } = objectAnchor(object);
  const position = { x: x + offset.x, y: y + offset.y };
  return { ...error(code, `${labelOf(object)}: ${message}`), node: object.key, position };
}

export const aboutLayer = (layer: Layer) => (code: string, message: string) => ({
  ...error(code, `Layer "${layer.name}": ${message}`),
  layer: layer.id,
});

export function causeOf(thrown: unknown): string {
  if (thrown instanceof InputError) return thrown.message;
  throw thrown;
}

export type Finding = Omit<Problem, 'file'>;
