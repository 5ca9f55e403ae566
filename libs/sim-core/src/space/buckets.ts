import type { Units } from '../state/units';
import type { Nearest } from './nearest';

/**
 * Units sorted by the square that they stand in. The plane wraps around a table sized by their
 * number, so cost is independent of the map, and far squares can share a bucket: check distances.
 */
export class Buckets {
  count = 0;
  /** By sorted index. */
  slot = new Int32Array(0);
  key = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  /**
   * Bucket `k` holds the sorted indexes from `start[k]` up to `start[k + 1]`. It runs two rows past
   * the table's end, where indexes go on from `count`: take `count` off those.
   */
  start = new Int32Array(0);
  /** Buckets from one row of squares to the next. */
  stride = 0;
  mask = 0;

  private keys = new Int32Array(0);
  private perUnit = 0;

  /** Sorts the first `count` of `slots` into squares of side `side`. */
  fill(units: Units, slots: Int32Array, count: number, side: number): void {
    this.reserve(count);
    this.perUnit = 1 / side;
    const { start, keys, mask, slot, key, x, y } = this;
    const { x: unitX, y: unitY } = units;

    start.fill(0);
    for (let index = 0; index < count; index++) {
      keys[index] = this.keyAt(unitX[slots[index]], unitY[slots[index]]);
      start[keys[index]]++;
    }
    for (let bucket = 1; bucket <= mask; bucket++) start[bucket] += start[bucket - 1];
    for (let index = count - 1; index >= 0; index--) {
      const sorted = --start[keys[index]];
      slot[sorted] = slots[index];
      key[sorted] = keys[index];
      x[sorted] = unitX[slots[index]];
      y[sorted] = unitY[slots[index]];
    }
    for (let bucket = mask + 1; bucket < start.length; bucket++) {
      start[bucket] = count + start[bucket - mask - 1];
    }
  }

  /** Offers the units near a point, in rings of squares outward. False if a scan would be quicker. */
  search(x: number, y: number, found: Pick<Nearest, 'rangeSquared' | 'offer'>): boolean {
    const { start, stride, mask, count, perUnit } = this;
    const lastRing = () => Math.ceil(Math.sqrt(found.rangeSquared) * perUnit);
    // Wider than this, rings would wrap around the table and meet a unit twice.
    if (2 * lastRing() + 2 > stride) return false;

    const middle = this.keyAt(x, y);
    for (let ring = 0; ring <= lastRing(); ring++) {
      for (let row = -ring; row <= ring; row++) {
        const isEdge = row === -ring || row === ring;
        for (let column = -ring; column <= (isEdge ? -ring : ring); column += 2 * ring + +isEdge) {
          const first = (middle + row * stride + column) & mask;
          const end = start[first + (isEdge ? 2 * ring + 1 : 1)];
          for (let at = start[first]; at < end; at++) {
            const index = at < count ? at : at - count;
            const dx = this.x[index] - x;
            const dy = this.y[index] - y;
            if (dx * dx + dy * dy <= found.rangeSquared)
              found.offer(this.slot[index], dx * dx + dy * dy);
          }
        }
      }
    }
    return true;
  }

  private keyAt(x: number, y: number): number {
    const column = Math.floor(x * this.perUnit) | 0;
    const row = Math.floor(y * this.perUnit) | 0;
    return (Math.imul(row, this.stride) + column) & this.mask;
  }

  private reserve(count: number): void {
    this.count = count;
    // The table's shape depends on the count alone, since it decides the order of sums.
    const size = Math.max(256, 2 << (32 - Math.clz32(count)));
    if (size - 1 === this.mask) return;
    this.mask = size - 1;
    this.stride = Math.floor(Math.sqrt(size));
    this.start = new Int32Array(size + 2 * this.stride);
    this.keys = new Int32Array(size / 2);
    this.slot = new Int32Array(size / 2);
    this.key = new Int32Array(size / 2);
    this.x = new Float64Array(size / 2);
    this.y = new Float64Array(size / 2);
  }
}
