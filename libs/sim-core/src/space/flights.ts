import { isOnFlight, type Floors, type Landing } from '@isorama/nav';
import type { TilePoint } from '../level';

/** The plane wraps around a table of 128×128 cells. */
const keyOf = (x: number, y: number) => ((Math.floor(y) & 127) << 7) | (Math.floor(x) & 127);

/** Finds the stairs at a position, in tiles, in a time that does not grow with their number. */
export class Flights {
  /** By cell, whatever its floor: the first landing of each flight that passes near it. */
  private readonly near: (Landing[] | undefined)[];

  constructor(private readonly floors: Floors) {
    this.near = new Array(floors.landings.length > 0 ? keyOf(-1, -1) + 1 : 0).fill(undefined);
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

  /** A quick test: where it is false, no flight is at a position. */
  mayBeAt({ x, y }: TilePoint): boolean {
    return this.near[keyOf(x, y)] !== undefined;
  }

  /** Of a flight that a position is on or beside: the nearer of the ends that are on its floor. */
  at(tile: TilePoint): Landing | undefined {
    const near = this.near[keyOf(tile.x, tile.y)];
    return near && this.nearestEnd(near, tile);
  }

  /** Whether two positions are on or beside one flight, which is not shut. */
  joins(a: TilePoint, b: TilePoint): boolean {
    const { floors } = this;
    const near = this.near[keyOf(a.x, a.y)];
    if (!near || !this.mayBeAt(b)) return false;
    for (const first of near)
      if (isOnFlight(floors, first, a) && isOnFlight(floors, first, b)) return floors.isOpen(first);
    return false;
  }

  private nearestEnd(flights: readonly Landing[], tile: TilePoint): Landing | undefined {
    let nearest: Landing | undefined;
    let least = Infinity;
    for (const first of flights) {
      if (!isOnFlight(this.floors, first, tile)) continue;
      for (let index = first.index; index <= first.index + 1; index++) {
        const end = this.floors.landings[index];
        const distance = Math.abs(end.x + 0.5 - tile.x) + Math.abs(end.y + 0.5 - tile.y);
        if (end.floor !== (tile.floor ?? 0) || distance >= least) continue;
        nearest = end;
        least = distance;
      }
    }
    return nearest;
  }

  private add(key: number, landing: Landing): void {
    const landings = (this.near[key] ??= []);
    if (landings.at(-1) !== landing) landings.push(landing);
  }
}
