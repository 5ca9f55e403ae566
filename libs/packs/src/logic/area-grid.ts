import type { Point } from '@isorama/sim-core';

export interface Circle {
  middle: Point;
  radius: number;
}

/** Finds the circles that hold a point, in a time that does not grow with their number. */
export class AreaGrid<Item extends Circle> {
  private readonly left: number;
  private readonly top: number;
  private readonly columns: number;
  private readonly perUnit: number;
  /** Where each bucket begins in `circles`. The last entry is where they end. */
  private readonly starts: Int32Array;
  /** Runs of x, y, squared radius and index. Packed, since thousands of objects would miss the cache. */
  private readonly circles: Float64Array;

  constructor(private readonly items: readonly Item[]) {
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
    // Rounding may put the lowest edge one row further on.
    const rows = Math.floor(height / side) + 2;
    const buckets = Array.from({ length: this.columns * rows }, (): number[] => []);
    items.forEach((item, index) => this.add(buckets, item, index));
    this.starts = new Int32Array(buckets.length + 1);
    buckets.forEach(({ length }, index) => (this.starts[index + 1] = this.starts[index] + length));
    this.circles = Float64Array.from(buckets.flat());
  }

  /** In the order that they were given. */
  forEachAt(x: number, y: number, visit: (item: Item) => void): void {
    const { columns, starts, circles } = this;
    const column = Math.floor((x - this.left) * this.perUnit);
    const index = Math.floor((y - this.top) * this.perUnit) * columns + column;
    if (!(column >= 0 && column < columns && index >= 0 && index < starts.length - 1)) return;
    for (let at = starts[index]; at < starts[index + 1]; at += 4) {
      const dx = x - circles[at];
      const dy = y - circles[at + 1];
      if (dx * dx + dy * dy <= circles[at + 2]) visit(this.items[circles[at + 3]]);
    }
  }

  private add(buckets: number[][], { middle, radius }: Item, index: number): void {
    const span = (from: number) =>
      [from - radius, from + radius].map((at) => Math.max(0, Math.floor(at * this.perUnit)));
    const [[left, right], [top, bottom]] = [span(middle.x - this.left), span(middle.y - this.top)];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= Math.min(right, this.columns - 1); column++)
        buckets[row * this.columns + column].push(middle.x, middle.y, radius * radius, index);
    }
  }
}
