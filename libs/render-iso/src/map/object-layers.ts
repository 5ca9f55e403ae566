import {
  expandInstance,
  groundAnchor,
  unionOf,
  type MapObject,
  type ObjectLayer,
  type Placement,
  type Point,
  type Rect,
  type SceneObject,
  type Touched,
} from '@isorama/scene';
import { isMarker, joinsFigures, type DrawingFactory } from './drawing';
import type { Drawing } from './parts';

/** An instanced scene, as the layer that holds it needs to know it. */
export interface Inner {
  readonly bounds: Rect;
}

/** An object that shows something, with the world box that it shows in. */
export interface Entry<T extends Inner> {
  readonly id: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** What a top-down layer is ordered by. */
  readonly y: number;
  /** Where it stands, in tiles. */
  readonly at: Point;
  readonly opacity: number;
  /** `furniture` takes in instances. It and `markers` are sorted with the figures. */
  readonly kind: 'pictures' | 'furniture' | 'markers';
  readonly drawing: Drawing;
  /** The scenes that it places, nested ones included. */
  readonly inner: readonly T[];
}

/** A layer's entries, in the order that Tiled draws them. */
export type Entries<T extends Inner> = Record<Entry<T>['kind'] | 'all', Entry<T>[]> & {
  inner: T[];
};

/** Keeps each object's drawing until that object changes. */
export class ObjectLayers<T extends Inner> {
  private readonly entries = new Map<number, Entry<T> | null>();
  private readonly layers = new Map<number, Entries<T>>();

  constructor(
    private readonly resolve: (object: MapObject) => SceneObject,
    private readonly drawingFactory: DrawingFactory,
    /** Absent inside an instance, as the outermost one lists every scene within it. */
    private readonly place?: (placement: Placement) => T,
  ) {}

  update(touched: Touched): void {
    if (touched.structure) this.entries.clear();
    for (const id of touched.objects) this.entries.delete(id);
    if (touched.objects.size > 0 || touched.layers.size > 0) this.layers.clear();
  }

  entryOf(object: MapObject): Entry<T> | null {
    let entry = this.entries.get(object.id);
    if (entry === undefined) this.entries.set(object.id, (entry = this.create(object)));
    return entry;
  }

  /** With `ghosts` as if they had been added last. */
  of(layer: ObjectLayer, ghosts?: readonly Entry<T>[]): Entries<T> {
    let entries = this.layers.get(layer.id);
    if (!entries) {
      const all = layer.objects.map((object) => this.entryOf(object)).filter((one) => one !== null);
      this.layers.set(layer.id, (entries = arrange(layer, all)));
    }
    return ghosts ? arrange(layer, [...entries.all, ...ghosts]) : entries;
  }

  /** Null if it shows nothing. */
  create(source: MapObject): Entry<T> | null {
    const object = this.resolve(source);
    if (!object.visible) return null;
    const drawing = this.drawingFactory.draw(object);
    const inner =
      this.place && object.type === 'Instance'
        ? expandInstance(object)
            .filter(({ visible }) => visible)
            .map(this.place)
        : [];
    const box = inner.reduce((all, one) => unionOf(all, one.bounds), drawing.bounds);
    if (!box) return null;
    return {
      id: source.id,
      left: box.x,
      top: box.y,
      right: box.x + box.width,
      bottom: box.y + box.height,
      y: object.y,
      at: groundAnchor(object),
      opacity: object.opacity,
      kind: isMarker(object) ? 'markers' : joinsFigures(object) ? 'furniture' : 'pictures',
      drawing,
      inner,
    };
  }
}

function arrange<T extends Inner>(layer: ObjectLayer, all: Entry<T>[]): Entries<T> {
  if (layer.drawOrder === 'topdown') all.sort((a, b) => a.y - b.y);
  const entries: Entries<T> = { all, pictures: [], furniture: [], markers: [], inner: [] };
  for (const entry of all) {
    entries[entry.kind].push(entry);
    if (entry.inner.length > 0) entries.inner.push(...entry.inner);
  }
  return entries;
}
