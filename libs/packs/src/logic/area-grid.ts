import type { Point } from '@isorama/sim-core';

export interface Circle {
  middle: Point;
  radius: number;
}

const NONE: readonly never[] = [];

/** Finds the circles that may hold a point, in a time that does not grow with their number. */
export class AreaGrid<Item extends Circle> {
  private readonly left: number;
  private readonly top: number;
  private readonly columns: number;
  private readonly perUnit: number;
  private readonly buckets: (Item[] | undefined)[];

  constructor(items: readonly Item[]) {
    let [left, top, right, bottom, covered] = [Infinity, Infinity, -Infinity, -Infinity, 0];
    for (const { middle, radius } of items) {
      [left, right] = [Math.min(left, middle.x - radius), Math.max(right, middle.x + radius)];
      [top, bottom] = [Math.min(top, middle.y - radius), Math.max(bottom, middle.y + radius)];
      covered += 4 * radius * radius;
    }
    // About sixteen buckets a circle, however they are spread and however they overlap.
    const most = 16 * items.length;
    const [width, height] = items.length > 0 ? [right - left, bottom - top] : [0, 0];
    const side =
      Math.max(Math.sqrt((width * height + covered) / most), (width + height) / most) || 1;
    [this.left, this.top, this.perUnit] = [left, top, 1 / side];
    this.columns = Math.floor(width / side) + 1;
    this.buckets = new Array(this.columns * (Math.floor(height / side) + 1)).fill(undefined);
    for (const item of items) this.add(item);
  }

  /** In the order that they were given. */
  at(x: number, y: number): readonly Item[] {
    const column = Math.floor((x - this.left) * this.perUnit);
    const index = Math.floor((y - this.top) * this.perUnit) * this.columns + column;
    const isInside =
      column >= 0 && column < this.columns && index >= 0 && index < this.buckets.length;
    return (isInside && this.buckets[index]) || NONE;
  }

  private add(item: Item): void {
    const { middle, radius } = item;
    const span = (from: number) =>
      [from - radius, from + radius].map((at) => Math.max(0, Math.floor(at * this.perUnit)));
    const [[left, right], [top, bottom]] = [span(middle.x - this.left), span(middle.y - this.top)];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= Math.min(right, this.columns - 1); column++)
        (this.buckets[row * this.columns + column] ??= []).push(item);
    }
  }
}
