import type { Terrain, TilePoint } from '@isorama/sim-core';
import { boundsOfFloors, type FloorBounds } from '../floors';

/** Numbers all the cells of all floors, each floor row by row. */
export class CellIndex {
  readonly count: number = 0;
  /** The cells at which stairs begin. */
  readonly landings: ReadonlySet<number>;
  /** Each with the index of its first cell. */
  private readonly floors: (FloorBounds & { first: number })[] = [];

  constructor(terrain: Terrain) {
    for (const bounds of boundsOfFloors(terrain)) {
      this.floors.push({ ...bounds, first: this.count });
      this.count += bounds.width * bounds.height;
    }
    const ends = terrain.stairs.flatMap(({ from, to }) => [from, to]);
    this.landings = new Set(ends.map((end) => this.indexOf(end)));
  }

  floorAt(index: number): FloorBounds & { first: number } {
    let at = this.floors.length - 1;
    while (this.floors[at].first > index) at--;
    return this.floors[at];
  }

  /** Of a point in tiles; −1 if no floor has it. */
  indexOf({ x, y, floor = 0 }: TilePoint): number {
    const own = this.floors.find((each) => each.floor === floor);
    if (!own) return -1;
    const [column, row] = [Math.floor(x) - own.x, Math.floor(y) - own.y];
    const isInside = column >= 0 && row >= 0 && column < own.width && row < own.height;
    return isInside ? own.first + row * own.width + column : -1;
  }
}
