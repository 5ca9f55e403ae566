import { Cell, hasSightAcross, type Floors } from '@isorama/nav';
import type { Flights } from './flights';
import type { TilePoint } from '../level';

/** Who sees whom on a ground that has floors, with those on stairs included. */
export class SightAcross {
  /** The ends of the line, in tiles. They are used again, since a crowd asks very often. */
  private readonly a = { x: 0.5, y: 0.5, floor: 0 };
  private readonly b = { x: 0.5, y: 0.5, floor: 0 };

  constructor(
    private readonly floors: Floors,
    private readonly flights: Flights,
    private readonly cellsPerUnit: number,
  ) {}

  /** Between two positions in world units. */
  joins(x0: number, y0: number, floor0: number, x1: number, y1: number, floor1: number): boolean {
    const { a, b, cellsPerUnit, flights } = this;
    a.x = x0 * cellsPerUnit;
    a.y = y0 * cellsPerUnit;
    a.floor = floor0;
    b.x = x1 * cellsPerUnit;
    b.y = y1 * cellsPerUnit;
    b.floor = floor1;
    return flights.mayBeAt(a) || flights.mayBeAt(b)
      ? this.joinsNearStairs()
      : hasSightAcross(this.floors, a, b);
  }

  private joinsNearStairs(): boolean {
    const { a, b } = this;
    this.moveOntoGrid(a);
    this.moveOntoGrid(b);
    // Those on the same stairs see each other, even through a hatch.
    return hasSightAcross(this.floors, a, b) || this.flights.joins(a, b);
  }

  /** One who is on stairs with no floor under them looks from their nearer end. */
  private moveOntoGrid(eye: TilePoint): void {
    if (this.floors.grid(eye.floor).get(Math.floor(eye.x), Math.floor(eye.y)) < Cell.Solid) return;
    const end = this.flights.at(eye);
    if (!end) return;
    eye.x = end.x + 0.5;
    eye.y = end.y + 0.5;
  }
}
