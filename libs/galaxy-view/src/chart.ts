import type { Point, Rect, System } from '@isorama/scene';
import Flatbush from 'flatbush';

/** The side of a map whose world does not state its size, until its scene has loaded. */
const GUESSED_PX = 1024;
/** In a galaxy, most systems are this many of their own widths from the next. */
const APART = { stated: 3, guessed: 16 };
const SAMPLES = 64;

export const middleOf = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const sideOf = ({ width, height }: Rect): number => Math.max(width, height);

/** 0 for a point inside. */
export function distanceTo({ x, y, width, height }: Rect, point: Point): number {
  const dx = Math.max(x - point.x, 0, point.x - x - width);
  return Math.hypot(dx, Math.max(y - point.y, 0, point.y - y - height));
}

/** Where a world's systems lie, indexed so that a question costs no more than its answer. */
export class Chart {
  /** In the world's pixels, for each system. */
  readonly boxes: Rect[];
  readonly bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Whether its systems are far apart, as opposed to maps that lie side by side. */
  readonly isGalaxy: boolean;
  private readonly index?: Flatbush;

  constructor(
    readonly systems: readonly System[],
    /** The picture of a scene that has loaded, which beats the size that the world states. */
    measured: (path: string) => Rect | undefined,
  ) {
    this.boxes = systems.map(({ path, x, y, width, height }) => {
      const picture = measured(path);
      if (picture) return { ...picture, x: x + picture.x, y: y + picture.y };
      const sizeOf = (stated: number) => (stated > 0 ? stated : GUESSED_PX);
      return { x, y, width: sizeOf(width), height: sizeOf(height) };
    });
    if (systems.length > 0) {
      const index = (this.index = new Flatbush(systems.length));
      for (const { x, y, width, height } of this.boxes) index.add(x, y, x + width, y + height);
      index.finish();
      const { minX, minY, maxX, maxY } = index;
      this.bounds = { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
    }

    let votes = 0;
    for (let at = 0; at < systems.length; at += Math.ceil(systems.length / SAMPLES)) {
      const middle = middleOf(this.boxes[at]);
      const [next] = this.index?.neighbors(middle.x, middle.y, 1, Infinity, (i) => i !== at) ?? [];
      const isSized = systems[at].width > 0 || measured(systems[at].path);
      const apart = sideOf(this.boxes[at]) * (isSized ? APART.stated : APART.guessed);
      votes += next !== undefined && distanceTo(this.boxes[next], middle) > apart ? 1 : -1;
    }
    this.isGalaxy = votes >= 0;
  }

  /** Those that touch a rectangle, in the world's order. */
  within({ x, y, width, height }: Rect): Uint32Array {
    return new Uint32Array(this.index?.search(x, y, x + width, y + height) ?? []).sort();
  }

  /** The nearest within `reach`. Where boxes overlap, as isometric maps' do, the one it is deepest in. */
  nearest(point: Point, reach: number): number | undefined {
    const offCentre = (index: number) => {
      const { x, y, width, height } = this.boxes[index];
      return Math.abs((point.x - x) / width - 0.5) + Math.abs((point.y - y) / height - 0.5);
    };
    const over = this.within({ ...point, width: 0, height: 0 });
    const under = over.sort((a, b) => offCentre(a) - offCentre(b) || b - a).at(0);
    return under ?? this.index?.neighbors(point.x, point.y, 1, reach).at(0);
  }
}
