import { Cell, type Point } from '../grid/cell';
import { checkCellPosition, checkCost, checkWhole } from '../grid/checks';
import { NavGrid } from '../grid/nav-grid';
import { Gaps } from './gaps';

/** A way between two cells, up and down: stairs, a ramp or a ladder. */
export interface Stairs {
  from: Point;
  to: Point;
  /** How many times costlier it is than a level walk of its length: 1 to 255. Default 1. */
  cost?: number;
}

/** One end of a flight of stairs: a cell, with what it takes to get from there to the other end. */
export interface Landing extends Point {
  floor: number;
  /** Flight `n` has the landings `2n` and `2n + 1`. */
  index: number;
  length: number;
  /** Its length times the flight's own cost. */
  cost: number;
}

export const MOST_FLOOR = 127;
const MOST_STAIRS = 4096;
const NONE: readonly Landing[] = [];
const NO_GRID = new NavGrid(0, 0);

/** Grids that lie over each other, and the stairs between them. Edit the grids at any time. */
export class Floors {
  /** Lowest first. */
  readonly numbers: readonly number[];
  readonly landings: readonly Landing[];
  readonly #lowest: number;
  /** These three are by height above the lowest floor. */
  readonly #grids: NavGrid[];
  readonly #gaps: Gaps[];
  readonly #landingsOn: Landing[][];

  constructor(grids: Iterable<readonly [number, NavGrid]>, stairs: readonly Stairs[] = []) {
    const byFloor = new Map(grids);
    for (const floor of byFloor.keys()) checkWhole('floor', floor, -MOST_FLOOR, MOST_FLOOR);
    checkWhole('The number of stairs', stairs.length, 0, MOST_STAIRS);
    this.numbers = [...byFloor.keys()].sort((a, b) => a - b);
    this.#lowest = this.numbers.at(0) ?? 0;
    const span = (this.numbers.at(-1) ?? 0) - this.#lowest + 1;
    this.#grids = Array.from(
      { length: span },
      (_, up) => byFloor.get(this.#lowest + up) ?? NO_GRID,
    );
    this.#gaps = this.#grids.map((grid) => new Gaps(grid));
    this.landings = stairs.flatMap(landingsOf);
    this.#landingsOn = this.#grids.map((_, up) =>
      this.landings.filter(({ floor }) => floor === this.#lowest + up),
    );
  }

  /** Rises with each change to any of its grids. */
  get version(): number {
    let sum = 0;
    for (const grid of this.#grids) sum += grid.version;
    return sum;
  }

  /** A floor that does not exist has a grid with no cells. */
  grid(floor = 0): NavGrid {
    const up = floor - this.#lowest;
    return up >= 0 && up < this.#grids.length ? this.#grids[up] : NO_GRID;
  }

  /** @internal Whether the box that two positions span has a gap on a floor. */
  hasGapBetween(from: Point, to: Point, floor: number): boolean {
    const up = floor - this.#lowest;
    if (!(up >= 0 && up < this.#gaps.length)) return true;
    return this.#gaps[up].hasAnyBetween(from.x, from.y, to.x, to.y);
  }

  landingsOn(floor = 0): readonly Landing[] {
    const up = floor - this.#lowest;
    return up >= 0 && up < this.#grids.length ? this.#landingsOn[up] : NONE;
  }

  otherEnd(landing: Landing): Landing {
    return this.landings[landing.index ^ 1];
  }

  /** A flight is shut while either of its ends is not an open cell. */
  isOpen(landing: Landing): boolean {
    const other = this.otherEnd(landing);
    return (
      this.grid(landing.floor).get(landing.x, landing.y) === Cell.Open &&
      this.grid(other.floor).get(other.x, other.y) === Cell.Open
    );
  }
}

/** A floor counts as one cell of height, and no flight is shorter than a step. */
function landingsOf({ from, to, cost = 1 }: Stairs, flight: number): Landing[] {
  checkCost(cost);
  const [a, b] = [from, to].map(({ x, y, floor = 0 }) => {
    checkCellPosition(x, y);
    checkWhole('floor', floor, -MOST_FLOOR, MOST_FLOOR);
    return { x, y, floor };
  });
  const [dx, dy, rise] = [b.x - a.x, b.y - a.y, b.floor - a.floor];
  const length = Math.max(1, Math.sqrt(dx * dx + dy * dy + rise * rise));
  return [a, b].map((end, side) => ({
    ...end,
    index: 2 * flight + side,
    length,
    cost: length * cost,
  }));
}

/** Whether a position lies in a cell, on its floor. */
export const isInCellOf = (at: Point, cell: Point): boolean =>
  Math.floor(at.x) === cell.x &&
  Math.floor(at.y) === cell.y &&
  (at.floor ?? 0) === (cell.floor ?? 0);

/** Whether a position is on a flight, or beside it, on the floor of either end. */
export function isOnFlight(floors: Floors, landing: Landing, at: Point): boolean {
  const other = floors.otherEnd(landing);
  const { floor = 0 } = at;
  if (floor !== landing.floor && floor !== other.floor) return false;
  const runX = other.x - landing.x;
  const runY = other.y - landing.y;
  const x = at.x - 0.5 - landing.x;
  const y = at.y - 0.5 - landing.y;
  const share = Math.min(1, Math.max(0, (x * runX + y * runY) / (runX * runX + runY * runY || 1)));
  const asideX = x - runX * share;
  const asideY = y - runY * share;
  // As far as the corner of an end's cell, from where one may set out.
  return asideX * asideX + asideY * asideY <= 0.5;
}
