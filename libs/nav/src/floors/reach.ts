import type { Point } from '../grid/cell';
import { isReachable, regionAt } from '../search/find-path';
import { MOST_FLOOR, type Floors, type Landing } from './floors';

/** The landings at which one who sets out from a cell can step off stairs, with no search. */
export function arrivalsFrom(floors: Floors, from: Point, size: number): Landing[] {
  const arrivals: Landing[] = [];
  const isTaken = new Uint8Array(floors.landings.length);
  const takeStairsNear = (at: Point) => {
    const grid = floors.grid(at.floor);
    for (const landing of floors.landingsOn(at.floor)) {
      if (isTaken[landing.index] || !isReachable(grid, at, landing, size)) continue;
      isTaken[landing.index] = 1;
      if (floors.isOpen(landing)) arrivals.push(floors.otherEnd(landing));
    }
  };
  takeStairsNear(from);
  // One whose own stairs have been taken lies in a region that has been looked at.
  for (const arrival of arrivals) if (!isTaken[arrival.index]) takeStairsNear(arrival);
  return arrivals;
}

/** Whether `findPathAcross` would find a path. A fraction stands for the cell it is in. */
export function isReachableAcross(floors: Floors, from: Point, to: Point, size = 1): boolean {
  const { floor = 0 } = to;
  const [start, end] =
    size === 1 ? [regionAcross(floors, from), regionAcross(floors, to)] : [-1, -1];
  if (start >= 0 && end >= 0) return start === end;
  const leadsThere = (at: Point) =>
    (at.floor ?? 0) === floor && isReachable(floors.grid(floor), at, to, size);
  return leadsThere(from) || arrivalsFrom(floors, from, size).some(leadsThere);
}

/** Which regions the stairs join, at one version of the grids: each leads to a lower one. */
const joined = new WeakMap<Floors, { version: number; lower: Map<number, number> }>();

/** As `regionAt`: two open cells share it just if a walk joins them, by any stairs. Others have −1. */
export function regionAcross(floors: Floors, at: Point): number {
  const { version, landings } = floors;
  let known = joined.get(floors);
  if (known?.version !== version) {
    joined.set(floors, (known = { version, lower: new Map() }));
    for (const landing of landings) {
      if (landing.index % 2 === 1 || !floors.isOpen(landing)) continue;
      const [a, b] = [landing, floors.otherEnd(landing)].map((end) => regionAcross(floors, end));
      if (a !== b) known.lower.set(Math.max(a, b), Math.min(a, b));
    }
  }
  const { floor = 0 } = at;
  const own = regionAt(floors.grid(floor), at);
  if (own < 0) return own;
  let region = own * (2 * MOST_FLOOR + 1) + floor + MOST_FLOOR;
  for (let next: number | undefined = region; next !== undefined; next = known.lower.get(next))
    region = next;
  return region;
}
