import {
  allLayers,
  boundsOf,
  objectOutline,
  type Grid,
  type Layer,
  type Rect,
  type Scene,
  type SceneObject,
  type ScreenPoint,
} from '@isorama/scene';
import type { SceneTab } from '../model';
import { hasLock } from '../model/locks';
import { plus } from './plane';

/** An object where it lies in the map's picture, with its layer's offset applied. */
export interface Figure {
  object: SceneObject;
  offset: ScreenPoint;
  outline: readonly ScreenPoint[];
  bounds: Rect;
  /** The object's own lock, as opposed to its layer's. */
  locked: boolean;
}

export interface LayerFigures {
  layer: Layer & { type: 'objectgroup' };
  locked: boolean;
  floor: number;
  figures: readonly Figure[];
}

const byObject = new WeakMap<SceneObject, Figure & { grid: Grid }>();
const byScene = new WeakMap<
  Scene,
  { version: number; solo: unknown; view: unknown; layers: LayerFigures[] }
>();

export function offsetOf(scene: Scene, layer: Layer | undefined): ScreenPoint {
  const state = layer && scene.layerState(layer);
  return { x: state?.offsetX ?? 0, y: state?.offsetY ?? 0 };
}

export function figureFor(object: SceneObject, offset: ScreenPoint): Figure {
  const { grid } = object.scene;
  const known = byObject.get(object);
  if (known?.grid === grid && known.offset.x === offset.x && known.offset.y === offset.y) {
    return known;
  }
  const outline = objectOutline(object).map((corner) => plus(corner, offset));
  const figure = {
    object,
    offset,
    outline,
    bounds: boundsOf(outline),
    locked: hasLock(object),
    grid,
  };
  byObject.set(object, figure);
  return figure;
}

export function figureOf(scene: Scene, id: number): Figure | undefined {
  const object = scene.object(id);
  return object && figureFor(scene.resolve(object), offsetOf(scene, scene.layerOf(id)));
}

/** Every object that a tab shows, by layer, bottom first. `scene` may be an earlier copy of its own. */
export function visibleFigures(tab: SceneTab, scene = tab.scene): readonly LayerFigures[] {
  const [known, { solo, floorView }] = [byScene.get(scene), tab.state.getState()];
  const view = tab.cut ?? floorView;
  if (known?.version === scene.version && known.solo === solo && known.view === view)
    return known.layers;
  const layers = allLayers(scene.map).flatMap((layer) => {
    if (layer.type !== 'objectgroup' || !tab.shows(layer, scene)) return [];
    const { locked } = scene.layerState(layer);
    const offset = offsetOf(scene, layer);
    const figures = layer.objects
      .map((object) => figureFor(scene.resolve(object), offset))
      .filter(({ object }) => object.visible);
    return [{ layer, locked, floor: scene.floors.ofLayer(layer), figures }];
  });
  byScene.set(scene, { version: scene.version, solo, view, layers });
  return layers;
}

/** Those of `ids` that the mouse may change: all that are not locked, nor on a locked layer. */
export function unlockedFigures(scene: Scene, ids: Iterable<number>): Figure[] {
  const layers = new Map<Layer | undefined, ScreenPoint | undefined>();
  return [...ids].flatMap((id) => {
    const [object, layer] = [scene.object(id), scene.layerOf(id)];
    if (!object || !layer) return [];
    if (!layers.has(layer)) {
      layers.set(layer, scene.layerState(layer).locked ? undefined : offsetOf(scene, layer));
    }
    const offset = layers.get(layer);
    const figure = offset && figureFor(scene.resolve(object), offset);
    return figure && !figure.locked ? [figure] : [];
  });
}

/** The place that its x and y name, which is also what it rotates about. */
export function originOf({ object, offset }: Figure): ScreenPoint {
  return plus(object.scene.grid.objectToScreen(object), offset);
}

const PICTURED_TYPES = new Set<unknown>([
  'Unit',
  'Furniture',
  'Pickup',
  'Building',
  'Door',
  'Switch',
  'Exit',
]);

/** Whether the stage draws it. The viewport draws the rest as outlines and markers. */
export function isPictured({ shape, type }: SceneObject): boolean {
  return shape === 'tile' || shape === 'text' || (shape === 'point' && PICTURED_TYPES.has(type));
}

export const hasCorners = ({ shape }: SceneObject) => shape === 'polygon' || shape === 'polyline';

/** Whether it stands on the ground, so that it has no rotation or size of its own on screen. */
export function stands({ shape, type }: SceneObject): boolean {
  return shape === 'point' || type === 'Furniture' || type === 'Instance';
}

/** "Move Captain", or "Move 3 objects". */
export function editName(verb: string, figures: readonly Figure[]): string {
  if (figures.length !== 1) return `${verb} ${figures.length} objects`;
  const { name, class: className } = figures[0].object;
  return `${verb} ${name || className || 'object'}`;
}
