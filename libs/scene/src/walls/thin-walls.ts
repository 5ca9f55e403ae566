import { CUT, FAR, GROUND, SOLID, type DraftGrid } from './draft-grid';

/** The cells around one, in order, so that each is beside the one before. Even ones share its sides. */
const RING = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];
const SIDES = RING.filter((_, index) => index % 2 === 0);
/** So few cells inside an outline are the inside of a thing, and not a room. */
const MOST_HOLLOW_CELLS = 8;

/** What making a cell solid would do, from least to worst. */
const Harm = { none: 0, fillsCorridor: 1, closesPassage: 2 };

/**
 * A wall between two cells is played as a solid cell on one side of it. That is the side that the
 * wall is nearer to, unless a solid cell there would shut a doorway or a corridor.
 */
export function settleCuts(grid: DraftGrid): void {
  const { cells, area } = grid;
  const ways = new Ways(grid);
  for (let place = 0; grid.hasCuts && place < cells.length; place++) {
    if (!(cells[place] & (CUT.x | CUT.y))) continue;
    const [x, y] = [area.x + (place % area.width), area.y + Math.floor(place / area.width)];
    for (const axis of ['x', 'y'] as const) {
      const next = place + grid.stepOf(axis);
      if (!(cells[place] & CUT[axis]) || (cells[place] | cells[next]) & SOLID) continue;
      const [dx, dy] = axis === 'x' ? [1, 0] : [0, 1];
      const harmOf = (far: boolean) =>
        far ? ways.harmOfBlocking(x + dx, y + dy, dx, dy) : ways.harmOfBlocking(x, y, -dx, -dy);
      const nearer = (cells[place] & FAR[axis]) !== 0;
      const harm = harmOf(nearer);
      const far = harm !== Harm.none && harmOf(!nearer) < harm ? !nearer : nearer;
      grid.add(far ? next : place, SOLID, grid.causeOfCut(place, axis));
    }
  }
}

/** Where a unit could step, if thin walls were as thin as they are drawn. */
class Ways {
  constructor(private readonly grid: DraftGrid) {}

  /** `awayX` and `awayY` lead away from the wall. */
  harmOfBlocking(x: number, y: number, awayX: number, awayY: number): number {
    const { grid } = this;
    const behind = grid.placeOf(x + awayX, y + awayY);
    // The strip between a wall and the edge of the world is no corridor.
    if (behind < 0 || !(grid.cells[behind] & GROUND)) return Harm.none;
    const isNarrow = !this.#canStep(x, y, awayX, awayY);
    const harm = this.#joinsSides(x, y)
      ? Harm.closesPassage
      : isNarrow
        ? Harm.fillsCorridor
        : Harm.none;
    return harm !== Harm.none && this.#isHollow(x, y) ? Harm.none : harm;
  }

  #canStep(x: number, y: number, dx: number, dy: number): boolean {
    const { cells } = this.grid;
    const [from, to] = [this.grid.placeOf(x, y), this.grid.placeOf(x + dx, y + dy)];
    if (from < 0 || to < 0 || (cells[from] | cells[to]) & SOLID) return false;
    return !(cells[Math.min(from, to)] & (dx === 0 ? CUT.y : CUT.x));
  }

  /** Whether some of a cell's neighbours have no way to each other but through it, close by. */
  #joinsSides(x: number, y: number): boolean {
    const linked = RING.map(([ax, ay], index) => {
      const [bx, by] = RING[(index + 1) % RING.length];
      return this.#canStep(x + ax, y + ay, bx - ax, by - ay);
    });
    // Each stretch of the ring between two breaks is one group of neighbours.
    const start = linked.indexOf(false) + 1;
    let [groups, reached] = [0, false];
    for (let i = 0; i < RING.length; i++) {
      const index = (start + i) % RING.length;
      reached ||= index % 2 === 0 && this.#canStep(x, y, RING[index][0], RING[index][1]);
      if (linked[index]) continue;
      groups += Number(reached);
      reached = false;
    }
    return groups > 1;
  }

  #isHollow(x: number, y: number): boolean {
    const found = new Map([[this.grid.placeOf(x, y), [x, y]]]);
    for (const [atX, atY] of found.values()) {
      for (const [dx, dy] of SIDES) {
        if (this.#canStep(atX, atY, dx, dy))
          found.set(this.grid.placeOf(atX + dx, atY + dy), [atX + dx, atY + dy]);
      }
      if (found.size > MOST_HOLLOW_CELLS) return false;
    }
    return true;
  }
}
