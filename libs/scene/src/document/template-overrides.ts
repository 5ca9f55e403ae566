import { InputError } from '@isorama/sim-core/error';
import type { Size } from '../model/plane';
import type { MapObject } from '../model/types';
import type { Scene } from '../scene/scene';
import { templateOf, type SceneObject } from '../scene/scene-object';
import type { Document } from './document';

/**
 * Tiled overrides a template's size as a whole, and its shape with that shape's corners or text. It
 * drops half of such an override, so this gives the fields that make an object's overrides whole.
 */
export function wholeOverrides(document: Document, object: MapObject): Partial<MapObject> {
  if (!object.template || !isScene(document) || !templateOf(document, object)?.value) return {};
  const { id, x, y, template, gid } = object;
  const inherited = document.resolve({ id, x, y, template, gid, properties: [] });
  return { ...wholeSize(object, inherited), ...wholeShape(object, inherited) };
}

const isScene = (document: Document): document is Scene => document.kind.name === 'map';

function wholeSize({ width, height }: MapObject, inherited: Size): Partial<MapObject> {
  if (!width === !height) return {};
  if (width === inherited.width || height === inherited.height) {
    return { width: undefined, height: undefined };
  }
  // To Tiled, a size with a side of 0 is no size.
  return { width: width || inherited.width || 1, height: height || inherited.height || 1 };
}

function wholeShape(object: MapObject, inherited: SceneObject): Partial<MapObject> {
  if (inherited.shape === 'tile' || !(object.shape || object.points || object.text)) return {};
  const { shape = inherited.shape, points = inherited.points, text = inherited.text } = object;
  if (shape === 'rectangle' && inherited.shape !== 'rectangle') {
    throw new InputError(
      `Object ${object.id} cannot be a rectangle: Tiled would give it the ${inherited.shape} of ` +
        `its template, ${object.template}.`,
    );
  }
  if (shape === 'polygon' || shape === 'polyline') return { shape, points };
  return shape === 'text' ? { shape, text } : {};
}
