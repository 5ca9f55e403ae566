import { Cell, type Point } from '../grid/cell';
import { CLEAR, firstHit, type Obstacles } from '../lines/sight';
import type { Floors } from './floors';

/** What a line meets as it falls through gaps, from the floor where it starts to that where it ends. */
class FallingLine implements Obstacles {
  floors!: Floors;
  /** The floor that it is over, and the one below which it does not fall. */
  floor = 0;
  lowest = 0;

  get(x: number, y: number, isBeside = false): Cell {
    const { floors } = this;
    const bottom = floors.numbers[0];
    let floor = this.floor;
    let cell = cellOn(floors, floor, x, y);
    while (cell === Cell.Gap && floor > bottom) cell = cellOn(floors, --floor, x, y);
    if (!isBeside) this.floor = Math.max(floor, this.lowest);
    return cell === Cell.Gap ? Cell.Solid : cell;
  }
}

function cellOn(floors: Floors, floor: number, x: number, y: number): Cell {
  const grid = floors.grid(floor);
  const column = x - grid.x;
  const row = y - grid.y;
  const isInside = column >= 0 && row >= 0 && column < grid.width && row < grid.height;
  return isInside ? (grid.cells[row * grid.width + column] as Cell) : Cell.Gap;
}

const line = new FallingLine();

function trace(floors: Floors, from: Point, to: Point, lowest: number): number {
  line.floors = floors;
  line.floor = from.floor ?? 0;
  line.lowest = lowest;
  return firstHit(line, from.x, from.y, to.x, to.y);
}

/**
 * Whether two positions on any floors see each other. The line from the higher one falls wherever
 * there is a gap under it, and must get down to the floor of the other. A wall that it is over stops it.
 */
export function hasSightAcross(floors: Floors, a: Point, b: Point): boolean {
  // One fixed direction, so that the answer is the same both ways.
  const order = (b.floor ?? 0) - (a.floor ?? 0) || a.x - b.x || a.y - b.y;
  const from = order < 0 ? a : b;
  const to = order < 0 ? b : a;
  const lowest = to.floor ?? 0;
  const highest = from.floor ?? 0;
  for (let floor = highest; floor > lowest; floor--)
    if (!floors.hasGapBetween(from, to, floor)) return false;
  if (highest === lowest && !floors.hasGapBetween(from, to, lowest))
    return firstHit(floors.grid(lowest), from.x, from.y, to.x, to.y) === CLEAR;
  return trace(floors, from, to, lowest) === CLEAR && line.floor === lowest;
}

/** As `castRay`, level with the floor of `from`. Over a gap, a wall on the floor below stops it. */
export function castRayAcross(floors: Floors, from: Point, to: Point): number {
  return Math.min(trace(floors, from, to, from.floor ?? 0), 1);
}
