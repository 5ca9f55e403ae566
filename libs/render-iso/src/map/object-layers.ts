import {
  expandInstance,
  unionOf,
  type MapObject,
  type ObjectLayer,
  type Placement,
  type Rect,
  type SceneObject,
  type Touched,
} from '@isorama/scene';
import { joinsFigures, isMarker, NOTHING, type Draughtsman, type Drawing } from './drawing';

/** An instanced scene, as the layer that holds it needs to know it. */
export interface Inner {
  readonly bounds: Rect;
}

export interface Entry<T extends Inner> {
  readonly id: number;
  readonly object: SceneObject;
  readonly drawing: Drawing;
  readonly marker: boolean;
  /** The scenes that it places, nested ones included. */
  readonly inner: readonly T[];
  readonly bounds: Rect | undefined;
}

/** A layer's objects that show something, in the order that Tiled draws them. */
export interface Entries<T extends Inner> {
  readonly pictures: readonly Entry<T>[];
  /** Those that are sorted with the figures. */
  readonly nodes: readonly Entry<T>[];
}

/** Keeps each object's drawing until that object changes. */
export class ObjectLayers<T extends Inner> {
  private readonly entries = new Map<number, Entry<T>>();
  private readonly layers = new Map<number, Entries<T>>();

  constructor(
    private readonly resolve: (object: MapObject) => SceneObject,
    private readonly draughtsman: Draughtsman,
    /** Absent inside an instance, as the outermost one lists every scene within it. */
    private readonly place?: (placement: Placement) => T,
  ) {}

  update(touched: Touched): void {
    if (touched.structure) this.entries.clear();
    for (const id of touched.objects) this.entries.delete(id);
    if (touched.objects.size > 0 || touched.layers.size > 0) this.layers.clear();
  }

  entryOf(object: MapObject): Entry<T> {
    let entry = this.entries.get(object.id);
    if (!entry) this.entries.set(object.id, (entry = this.create(object)));
    return entry;
  }

  /** With `ghosts` as if they had been added last. */
  of(layer: ObjectLayer, ghosts?: readonly Entry<T>[]): Entries<T> {
    let entries = this.layers.get(layer.id);
    if (!entries) {
      entries = arrange(
        layer,
        layer.objects.map((object) => this.entryOf(object)),
      );
      this.layers.set(layer.id, entries);
    }
    return ghosts ? arrange(layer, [...entries.pictures, ...entries.nodes, ...ghosts]) : entries;
  }

  create(source: MapObject): Entry<T> {
    const object = this.resolve(source);
    const drawing = object.visible ? this.draughtsman.draw(object) : NOTHING;
    const { place } = this;
    const placements =
      place && object.visible && object.type === 'Instance' ? expandInstance(object) : [];
    const inner = place ? placements.filter(({ visible }) => visible).map(place) : [];
    const bounds = inner.reduce((all, one) => unionOf(all, one.bounds), drawing.bounds);
    return { id: source.id, object, drawing, marker: isMarker(object), inner, bounds };
  }
}

function arrange<T extends Inner>(layer: ObjectLayer, all: readonly Entry<T>[]): Entries<T> {
  const shown = all.filter(({ bounds }) => bounds);
  if (layer.drawOrder === 'topdown') shown.sort((a, b) => a.object.y - b.object.y);
  return {
    pictures: shown.filter(({ object }) => !joinsFigures(object)),
    nodes: shown.filter(({ object }) => joinsFigures(object)),
  };
}
