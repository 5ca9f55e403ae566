import type { LevelStairs, TilePoint } from '@isorama/sim-core/level';
import { cellKey } from '../map/neighbours';

/** In cells. Ends that are further apart than this have no art between them. */
const LONGEST = 64;

/** The centres of the cells at the two ends of some stairs. */
export interface Flight {
  readonly low: TilePoint;
  readonly high: TilePoint;
}

/** A scene's stairs, and the cells of each lower floor that they pass over, which hold their art. */
export class Flights {
  readonly all: readonly Flight[];
  private readonly cells = new Map<number, Flight>();

  constructor(stairs: readonly LevelStairs[]) {
    this.all = stairs.flatMap(({ from, to }) => {
      const rise = (to.floor ?? 0) - (from.floor ?? 0);
      return rise === 0 ? [] : rise > 0 ? { low: from, high: to } : { low: to, high: from };
    });
    for (const flight of this.all) {
      const { low, high } = flight;
      const steps = Math.max(Math.abs(high.x - low.x), Math.abs(high.y - low.y), 1);
      // What lies under the upper end holds the floor up, and is no part of the stairs.
      for (let step = 0; step < Math.min(steps, LONGEST); step++) {
        const [x, y] = [high.x - low.x, high.y - low.y].map((way) => (way * step) / steps);
        this.cells.set(cellKey(low.x + x, low.y + y, low.floor), flight);
      }
    }
  }

  over(floor: number, x: number, y: number): Flight | undefined {
    return this.cells.size > 0 ? this.cells.get(cellKey(x, y, floor)) : undefined;
  }
}
