import { boundsOf, type Furniture, type MapObject, type Rect, type Scene } from '@isorama/scene';
import type { Figure } from '../match/figures';
import type { DrawingFactory } from './drawing';
import { withGhosts, type CellSource, type GhostCell } from './ghost-cells';
import type { Entry, Inner, ObjectLayers } from './object-layers';
import type { Drawing } from './parts';

/** Things that are not in the scene, drawn exactly as if they were. */
export interface Ghosts {
  /** They replace what their cells hold. */
  cells?: readonly GhostCell[];
  /** One whose layer does not exist yet is sorted with the figures. */
  objects?: readonly { layerId: number; object: MapObject }[];
  /** As `layOutFurniture` gives it. */
  furniture?: readonly Furniture[];
  figures?: readonly Figure[];
}

/** Ghosts made ready to draw, by layer id. */
export interface Haunting<T extends Inner> {
  /** `cells` is the layer with them painted in, and `alone` is only them. */
  readonly tiles: Map<number, { cells: CellSource; alone: CellSource; area: Rect }>;
  readonly objects: Map<number, Entry<T>[]>;
  readonly furniture: readonly Drawing[];
  /** Objects that have no layer. */
  readonly loose: Entry<T>[];
}

export function prepareGhosts<T extends Inner>(
  { cells = [], objects = [], furniture = [] }: Ghosts,
  scene: Scene,
  layers: ObjectLayers<T>,
  drawingFactory: DrawingFactory,
): Haunting<T> {
  const haunting: Haunting<T> = {
    tiles: new Map(),
    objects: new Map(),
    loose: [],
    furniture: furniture.map((one) => drawingFactory.furniture(one)),
  };
  for (const layerId of new Set(cells.map((cell) => cell.layerId))) {
    const layer = scene.layer(layerId);
    if (layer?.type !== 'tilelayer') continue;
    const own = cells.filter((cell) => cell.layerId === layerId);
    const box = boundsOf(own);
    haunting.tiles.set(layerId, {
      cells: withGhosts(layer.cells, own),
      alone: withGhosts(undefined, own),
      area: { ...box, width: box.width + 1, height: box.height + 1 },
    });
  }
  for (const { layerId, object } of objects) {
    const entry = layers.create(object);
    if (!entry) continue;
    if (scene.layer(layerId)?.type !== 'objectgroup') haunting.loose.push(entry);
    else haunting.objects.set(layerId, [...(haunting.objects.get(layerId) ?? []), entry]);
  }
  return haunting;
}
