import type { Rect } from './plane';
import type { Layer, MapObject } from './types';

/** Every layer under `parent`, bottom first, each group before what it holds. */
export function allLayers(parent: { readonly layers: readonly Layer[] }): Layer[] {
  return parent.layers.flatMap((layer) =>
    layer.type === 'group' ? [layer, ...allLayers(layer)] : [layer],
  );
}

export function allObjects(parent: { readonly layers: readonly Layer[] }): MapObject[] {
  return allLayers(parent).flatMap((layer) => (layer.type === 'objectgroup' ? layer.objects : []));
}

/** The least rectangle around both. */
export function unionOf(a: Rect | undefined, b: Rect): Rect {
  if (!a) return b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}
