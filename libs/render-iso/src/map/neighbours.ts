import type { Point } from '@isorama/scene';

/** The depths that a figure in a cell beside furniture must keep within. */
export interface DepthLimit extends Point {
  least: number;
  most: number;
}

/** One number for the cell that a place is in. */
export const cellKey = (x: number, y: number, floor = 0) =>
  (Math.floor(y) << 16) + Math.floor(x) + floor * 2 ** 33;

/**
 * A Z-bias moves a layer of furniture most of the way to the next cell. Someone who walks close by
 * would pass through it, so beside furniture it is the cell that decides, not the exact place.
 */
export class Neighbours {
  private readonly limits = new Map<number, { least: number; most: number }>();

  /** `offset` is in tiles, and `depthShift` is the depth that goes with it. */
  add(limits: readonly DepthLimit[], offset: Point, depthShift: number, floor = 0): void {
    for (const { x, y, least, most } of limits) {
      const key = cellKey(x + offset.x, y + offset.y, floor);
      const known = this.limits.get(key);
      if (known) {
        known.least = Math.max(known.least, least + depthShift);
        known.most = Math.min(known.most, most + depthShift);
      } else {
        this.limits.set(key, { least: least + depthShift, most: most + depthShift });
      }
    }
  }

  /** The depth to draw a figure at. Figures that are moved keep their order among themselves. */
  settle(tileX: number, tileY: number, depth: number, floor = 0): number {
    const limit = this.limits.size > 0 ? this.limits.get(cellKey(tileX, tileY, floor)) : undefined;
    if (!limit) return depth;
    if (depth < limit.least + MARGIN) return limit.least + MARGIN + (depth - limit.least) * SQUEEZE;
    if (depth > limit.most - MARGIN) return limit.most - MARGIN + (depth - limit.most) * SQUEEZE;
    return depth;
  }
}

const MARGIN = 0.06;
const SQUEEZE = 0.02;
