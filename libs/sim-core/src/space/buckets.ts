import type { Units } from '../state/units';

/** In squares, squared. It keeps rounding from losing a unit at the very edge of the range. */
const SLACK = 1e-4;

/** Takes the units that a search meets. Its range may shrink as it does. */
export interface Finder {
  rangeSquared: number;
  offer(slot: number, squared: number): void;
}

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

  /** Sorts the first `count` of `slots` into squares of side `side`, by their `x` unless given others. */
  fill(units: Units, slots: Int32Array, count: number, side: number, unitX = units.x): void {
    this.reserve(count);
    this.perUnit = 1 / side;
    const { start, keys, mask, slot, key, x, y } = this;
    const { y: unitY } = units;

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

  /**
   * Offers the units near a point: those in its own square, and then in rows outward, as far as the
   * range still reaches. False if a scan would be quicker.
   */
  search(x: number, y: number, found: Finder): boolean {
    const { stride, perUnit } = this;
    const farthest = Math.ceil(Math.sqrt(found.rangeSquared) * perUnit);
    // Wider than this, it would wrap around the table and meet a unit twice.
    if (2 * farthest + 2 > stride) return false;

    const middle = this.keyAt(x, y);
    const inX = x * perUnit - Math.floor(x * perUnit);
    const inY = y * perUnit - Math.floor(y * perUnit);
    this.offerSpan(middle, 1, x, y, found);
    for (let turn = 0; turn <= 2 * farthest; turn++) {
      const row = turn & 1 ? (turn + 1) >> 1 : 0 - (turn >> 1);
      const gap = row > 0 ? row - inY : row < 0 ? inY - row - 1 : 0;
      const spare = found.rangeSquared * perUnit * perUnit - gap * gap + SLACK;
      if (spare < 0) continue;
      const half = Math.sqrt(spare);
      const left = Math.max(-farthest, Math.floor(inX - half));
      const right = Math.min(farthest, Math.floor(inX + half));
      this.offerSpan(middle + row * stride + left, (row === 0 ? 0 : right + 1) - left, x, y, found);
      if (row === 0) this.offerSpan(middle + 1, right, x, y, found);
    }
    return true;
  }

  private offerSpan(bucket: number, length: number, x: number, y: number, found: Finder): void {
    const { start, count, x: unitX, y: unitY } = this;
    const first = bucket & this.mask;
    for (let at = start[first], end = start[first + length]; at < end; at++) {
      const index = at < count ? at : at - count;
      const dx = unitX[index] - x;
      const dy = unitY[index] - y;
      if (dx * dx + dy * dy <= found.rangeSquared) found.offer(this.slot[index], dx * dx + dy * dy);
    }
  }

  private keyAt(x: number, y: number): number {
    const column = Math.floor(x * this.perUnit) | 0;
    const row = Math.floor(y * this.perUnit) | 0;
    return (Math.imul(row, this.stride) + column) & this.mask;
  }

  private reserve(count: number): void {
    this.count = count;
    // The table's shape depends on the count alone, since it decides the order of sums.
    const size = Math.max(64, 2 << (32 - Math.clz32(count)));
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
