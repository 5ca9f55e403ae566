import type { Point } from '../grid/cell';
import { isReachable } from '../search/find-path';
import type { Floors, Landing } from './floors';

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
  const leadsThere = (at: Point) =>
    (at.floor ?? 0) === floor && isReachable(floors.grid(floor), at, to, size);
  return leadsThere(from) || arrivalsFrom(floors, from, size).some(leadsThere);
}
