import { Cell, type Point } from '../grid/cell';
import type { WalkMap } from '../grid/walk-map';

/**
 * Which cells one query can get to, worked out from the map's regions with no search.
 *
 * Slow cells under the unit at its start and goal are open to this query alone. The spots that this
 * frees belong to no region, and may join several.
 */
export class Reach {
  /** Spots that are blocked in the map but free to this query. */
  readonly freed: number[] = [];
  readonly #map: WalkMap;
  readonly #from: Point;
  readonly #regions: number[] = [];
  readonly #reachedFreed: number[] = [];

  /** Both points are in grid coordinates, and no solid cell is under the unit at `from`. */
  constructor(map: WalkMap, from: Point, to: Point) {
    this.#map = map;
    this.#from = from;
    for (const end of [from, to]) if (!this.#isFree(end)) this.#freeAround(end, from, to);
    if (this.#isFree(from)) this.#regions.push(this.#regionAt(this.spotOf(from)));
    else this.#reachedFreed.push(this.spotOf(from));
    if (this.freed.length > 0) this.#spreadThroughFreed();
  }

  spotOf({ x, y }: Point): number {
    return (y - this.#map.originY) * this.#map.stride + x - this.#map.originX;
  }

  has(cell: Point): boolean {
    if (!this.#isInside(cell)) return false;
    const spot = this.spotOf(cell);
    return this.#isFree(cell)
      ? this.#regions.includes(this.#regionAt(spot))
      : this.#reachedFreed.includes(spot);
  }

  /** The reachable cell nearest to `to` in a straight line; of equals, the nearest to the start. */
  nearestTo(to: Point): Point {
    const map = this.#map;
    const { rows, originX, originY } = map;
    let best = this.#from;
    let bestSquared = squaredDistance(best, to);
    const consider = (x: number, y: number) => {
      const cell = { x: x + originX, y: y + originY };
      const squared = squaredDistance(cell, to);
      const lead =
        bestSquared - squared ||
        squaredDistance(best, this.#from) - squaredDistance(cell, this.#from);
      if (lead <= 0) return;
      best = cell;
      bestSquared = squared;
    };
    for (const spot of this.#reachedFreed) consider(map.xOf(spot), map.yOf(spot));

    const toX = to.x - originX;
    const toY = to.y - originY;
    /** False once this row, and so each one beyond it, is too far away. */
    const scanRow = (y: number) => {
      const spare = bestSquared - (y - toY) * (y - toY);
      if (y < 1 || y > map.grid.height || spare < 0) return false;
      const halfWidth = Math.ceil(Math.sqrt(spare));
      const end = Math.min(toX + halfWidth + 1, map.stride);
      for (let x = rows.nextFree(y, Math.max(toX - halfWidth, 1), end); x < end;) {
        const runEnd = rows.runEnd(y, x);
        if (this.#regions.includes(map.regions.at(x, y))) consider(clamp(toX, x, runEnd - 1), y);
        x = rows.nextFree(y, runEnd, end);
      }
      return true;
    };
    const middle = clamp(toY, 1, map.grid.height);
    for (let away = 0, more = true; more; away++) {
      const moreAbove = scanRow(middle - away);
      more = scanRow(middle + away + 1) || moreAbove;
    }
    return best;
  }

  #freeAround(end: Point, from: Point, to: Point): void {
    const { grid, size } = this.#map;
    if (!this.#isInside(end, size)) return;
    const isUnder = (unit: Point, x: number, y: number) =>
      x >= unit.x && y >= unit.y && x < unit.x + size && y < unit.y + size;
    const fits = (left: number, top: number) => {
      for (let y = top; y < top + size; y++) {
        for (let x = left; x < left + size; x++) {
          const cell = grid.get(x, y);
          if (cell >= Cell.Solid) return false;
          if (cell === Cell.Slow && !isUnder(from, x, y) && !isUnder(to, x, y)) return false;
        }
      }
      return true;
    };
    for (let y = end.y - size + 1; y < end.y + size; y++) {
      for (let x = end.x - size + 1; x < end.x + size; x++) {
        if (this.#isFree({ x, y }) || !fits(x, y)) continue;
        const spot = this.spotOf({ x, y });
        if (!this.freed.includes(spot)) this.freed.push(spot);
      }
    }
  }

  #spreadThroughFreed(): void {
    const map = this.#map;
    const regions = this.#regions;
    const reached = this.#reachedFreed;
    for (let known = 0; known < regions.length + reached.length;) {
      known = regions.length + reached.length;
      for (const spot of this.freed) {
        const sides = [spot - 1, spot + 1, spot - map.stride, spot + map.stride];
        const beside = sides
          .filter((side) => map.isFree(map.xOf(side), map.yOf(side)))
          .map((side) => this.#regionAt(side));
        if (!reached.includes(spot)) {
          const touches =
            beside.some((region) => regions.includes(region)) ||
            sides.some((side) => reached.includes(side));
          if (!touches) continue;
          reached.push(spot);
        }
        for (const region of beside) if (!regions.includes(region)) regions.push(region);
      }
    }
  }

  #regionAt(spot: number): number {
    return this.#map.regions.at(this.#map.xOf(spot), this.#map.yOf(spot));
  }

  /** Whether a square of this size has a cell in the grid. */
  #isInside({ x, y }: Point, size = 1): boolean {
    const { grid } = this.#map;
    return (
      x + size > grid.x && y + size > grid.y && x < grid.x + grid.width && y < grid.y + grid.height
    );
  }

  #isFree(cell: Point): boolean {
    const map = this.#map;
    return this.#isInside(cell) && map.isFree(cell.x - map.originX, cell.y - map.originY);
  }
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}
