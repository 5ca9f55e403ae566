import fc from 'fast-check';
import { expect } from 'vitest';
import { Cell, NavGrid, type Path, type Point } from './index';

/** `#` is solid, `s` slow, a digit an open cell of that cost, and anything else open. */
export function drawGrid(...rows: string[]): NavGrid {
  const grid = new NavGrid(rows[0].length, rows.length);
  rows.forEach((row, y) =>
    [...row].forEach((mark, x) => {
      grid.set(x, y, mark === '#' ? Cell.Solid : mark === 's' ? Cell.Slow : Cell.Open);
      if (Number(mark) > 0) grid.setCost(x, y, Number(mark));
    }),
  );
  return grid;
}

export function copyOf(grid: NavGrid): NavGrid {
  return new NavGrid(grid.width, grid.height, grid.read());
}

/** Seeded choices. A whole grid from one seed is far quicker than a fast-check value per cell. */
export class Dice {
  constructor(private state: number) {}

  fraction(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) | 0;
    return (Math.imul(this.state ^ (this.state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  cellIn(grid: NavGrid, margin = 0): Point {
    return {
      x: grid.x - margin + this.below(grid.width + 2 * margin),
      y: grid.y - margin + this.below(grid.height + 2 * margin),
    };
  }

  /** Scattered cells and a few straight walls, at any origin. */
  grid(maxSide: number, { costly = false } = {}): NavGrid {
    const origin = { x: this.below(21) - 10, y: this.below(21) - 10 };
    const grid = new NavGrid(1 + this.below(maxSide), 1 + this.below(maxSide), origin);
    const density = [0, 0.02, 0.1, 0.25, 0.45][this.below(5)];
    for (let i = 0; i < grid.width * grid.height * density; i++) {
      const { x, y } = this.cellIn(grid);
      grid.set(x, y, this.below(3) === 0 ? Cell.Slow : Cell.Solid);
    }
    for (let walls = this.below(maxSide / 3); walls > 0; walls--) {
      const at = this.cellIn(grid);
      const axis = this.below(2) === 0 ? 'x' : 'y';
      for (let left = this.below(maxSide); left > 0; left--, at[axis]++) {
        if (grid.get(at.x, at.y) === Cell.Open) grid.set(at.x, at.y, Cell.Solid);
      }
    }
    for (let i = 0; costly && i < (grid.width * grid.height) / 2; i++) {
      const { x, y } = this.cellIn(grid);
      grid.setCost(x, y, 1 + this.below(20) / 4);
    }
    return grid;
  }

  edit(grid: NavGrid): void {
    const { x, y } = this.cellIn(grid);
    grid.set(x, y, grid.get(x, y) === Cell.Open ? ((1 + this.below(2)) as Cell) : Cell.Open);
  }
}

export function forAllDice(numRuns: number, check: (dice: Dice) => void): void {
  const seeds = fc.noBias(fc.noShrink(fc.integer()));
  fc.assert(
    fc.property(seeds, (seed) => void check(new Dice(seed))),
    { numRuns },
  );
}

/** The rules of walking for one query, written for clarity alone. */
export class Reference {
  constructor(
    private grid: NavGrid,
    private from: Point,
    private to: Point,
    private size = 1,
  ) {}

  fits(left: number, top: number): boolean {
    const { grid, from, to, size } = this;
    for (let y = top; y < top + size; y++) {
      for (let x = left; x < left + size; x++) {
        const cell = grid.get(x, y);
        if (cell === Cell.Open) continue;
        const isUnder = (end: Point) =>
          x >= end.x && x < end.x + size && y >= end.y && y < end.y + size;
        if (cell >= Cell.Solid || !(isUnder(from) || isUnder(to))) return false;
      }
    }
    return true;
  }

  stepCost(x: number, y: number, dx: number, dy: number): number {
    const allowed = this.fits(x + dx, y + dy) && this.fits(x + dx, y) && this.fits(x, y + dy);
    return allowed ? Math.sqrt(dx * dx + dy * dy) * this.grid.getCost(x + dx, y + dy) : Infinity;
  }

  /** Plain Dijkstra: every reachable cell with its cost, cheapest first. */
  reachable(): (Point & { cost: number })[] {
    const { grid, from } = this;
    const settled = [];
    const best = new Float64Array(grid.width * grid.height).fill(Infinity);
    const indexOf = (x: number, y: number) => (y - grid.y) * grid.width + x - grid.x;
    const open = this.fits(from.x, from.y) ? [{ x: from.x, y: from.y, cost: 0 }] : [];
    best[indexOf(from.x, from.y)] = 0;
    while (open.length > 0) {
      let cheapest = 0;
      for (let i = 1; i < open.length; i++) if (open[i].cost < open[cheapest].cost) cheapest = i;
      const [at] = open.splice(cheapest, 1);
      if (at.cost > best[indexOf(at.x, at.y)]) continue;
      settled.push(at);
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          const cost = at.cost + this.stepCost(at.x, at.y, dx, dy);
          if (!(cost < best[indexOf(at.x + dx, at.y + dy)] - 1e-9)) continue;
          best[indexOf(at.x + dx, at.y + dy)] = cost;
          open.push({ x: at.x + dx, y: at.y + dy, cost });
        }
      }
    }
    return settled;
  }

  /** Walks a path step by step, checks its form and its figures, and gives its cost. */
  walk({ points, ...stated }: Path): number {
    expect(points[0]).toEqual(this.from);
    let { x, y } = this.from;
    let [length, cost, heading] = [0, 0, 0];
    for (const point of points.slice(1)) {
      const [dx, dy] = [Math.sign(point.x - x), Math.sign(point.y - y)];
      if (dy * 3 + dx === heading || (dx === 0 && dy === 0)) expect.fail('This is no turn.');
      heading = dy * 3 + dx;
      for (; (x !== point.x || y !== point.y) && cost < Infinity; x += dx, y += dy) {
        length += Math.hypot(dx, dy);
        cost += this.stepCost(x, y, dx, dy);
      }
    }
    expect(stated.cost ?? stated.length).toBeCloseTo(cost, 5);
    expect(stated.length).toBeCloseTo(length, 8);
    return cost;
  }
}
