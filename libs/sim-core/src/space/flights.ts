import { isOnFlight, type Floors, type Landing } from '@isorama/nav';
import type { Point } from './points';

const NONE: readonly Landing[] = [];
const keyOf = (x: number, y: number) => (Math.floor(y) << 15) ^ Math.floor(x);

/** Finds the stairs at a position, in tiles, in a time that does not grow with their number. */
export class Flights {
  /** By cell, whatever its floor: the first landing of each flight that passes near it. */
  private readonly near = new Map<number, Landing[]>();

  constructor(private readonly floors: Floors) {
    for (const landing of floors.landings.filter(({ index }) => index % 2 === 0)) {
      const end = floors.otherEnd(landing);
      const steps = Math.ceil(landing.length);
      for (let step = 0; step <= steps; step++) {
        const x = landing.x + 0.5 + ((end.x - landing.x) * step) / steps;
        const y = landing.y + 0.5 + ((end.y - landing.y) * step) / steps;
        for (let around = 0; around < 9; around++)
          this.add(keyOf(x + (around % 3) - 1, y + Math.floor(around / 3) - 1), landing);
      }
    }
  }

  /** Of a flight that a position is on or beside: the nearer of the ends that are on its floor. */
  at(tile: Point): Landing | undefined {
    let nearest: Landing | undefined;
    let least = Infinity;
    for (const first of this.near.get(keyOf(tile.x, tile.y)) ?? NONE) {
      if (!isOnFlight(this.floors, first, tile)) continue;
      for (const end of [first, this.floors.otherEnd(first)]) {
        const distance = Math.abs(end.x + 0.5 - tile.x) + Math.abs(end.y + 0.5 - tile.y);
        if (end.floor === (tile.floor ?? 0) && distance < least) [nearest, least] = [end, distance];
      }
    }
    return nearest;
  }

  private add(key: number, landing: Landing): void {
    const landings = this.near.get(key);
    if (!landings) this.near.set(key, [landing]);
    else if (landings.at(-1) !== landing) landings.push(landing);
  }
}
