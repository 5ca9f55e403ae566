import { expect, test } from 'vitest';
import { castRay, Cell, findPath, hasLineOfSight, isWalkClear, smoothPath } from '../index';
import type { NavGrid, Point } from '../index';
import { drawGrid, forAllDice, type Dice } from '../reference.testkit';

/** When a moving square first overlaps a cell, by clipping the line to the widened cell. */
function entryTime(from: Point, to: Point, radius: number, cell: Point): number {
  let [enter, leave] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const edges = [cell[axis] - radius, cell[axis] + 1 + radius];
    const times = edges.map((edge) => (edge - from[axis]) / (to[axis] - from[axis]));
    enter = Math.max(enter, Math.min(...times));
    leave = Math.min(leave, Math.max(...times));
  }
  return enter < leave - 1e-9 ? enter : Infinity;
}

/** Every cell of one kind, with the solid ring outside the grid. */
function cellsOf(grid: NavGrid, kind: Cell): Point[] {
  const cells = [];
  for (let y = grid.y - 1; y <= grid.y + grid.height; y++) {
    for (let x = grid.x - 1; x <= grid.x + grid.width; x++) {
      if (grid.get(x, y) === kind) cells.push({ x, y });
    }
  }
  return cells;
}

function positionIn(grid: NavGrid, dice: Dice): Point {
  const { x, y } = dice.cellIn(grid);
  return { x: x + dice.fraction(), y: y + dice.fraction() };
}

const holds = (cell: Point, { x, y }: Point) =>
  cell.x === Math.floor(x) && cell.y === Math.floor(y);

test('rays stop where geometry says', () => {
  forAllDice(2000, (dice) => {
    const grid = dice.grid(12);
    const [a, b] = [positionIn(grid, dice), positionIn(grid, dice)];
    const hit = Math.min(...cellsOf(grid, Cell.Solid).map((cell) => entryTime(a, b, 0, cell)));
    expect(castRay(grid, a.x, a.y, b.x, b.y)).toBeCloseTo(Math.min(hit, 1), 9);
    expect(hasLineOfSight(grid, a.x, a.y, b.x, b.y)).toBe(hit === Infinity);
    expect(hasLineOfSight(grid, b.x, b.y, a.x, a.y)).toBe(hit === Infinity);
  });
});

test('walks are clear where geometry says', () => {
  forAllDice(4000, (dice) => {
    const grid = dice.grid(10);
    const [a, b, radius] = [positionIn(grid, dice), positionIn(grid, dice), dice.below(4) * 0.15];
    const meets = (from: Point, to: Point, size: number, cell: Point) =>
      entryTime(from, to, size, cell) < Infinity;
    const crosses = (seat: Point) =>
      meets(a, a, radius, seat) || meets(b, b, radius, seat)
        ? meets(a, b, 0, seat) && !holds(seat, a) && !holds(seat, b)
        : meets(a, b, radius, seat);
    const blocked =
      cellsOf(grid, Cell.Solid).some((wall) => meets(a, b, radius, wall)) ||
      cellsOf(grid, Cell.Slow).some(crosses);
    expect(isWalkClear(grid, a.x, a.y, b.x, b.y, radius)).toBe(!blocked);
  });
});

test('sight grazes a corner that a walk may not cut, and neither squeezes between two', () => {
  const diagonal = [0.5, 0.5, 1.5, 1.5] as const;
  expect(hasLineOfSight(drawGrid('.#', '..'), ...diagonal)).toBe(true);
  expect(isWalkClear(drawGrid('.#', '..'), ...diagonal)).toBe(false);
  expect(isWalkClear(drawGrid('..', 's.'), ...diagonal)).toBe(false);
  expect(castRay(drawGrid('.#', '#.'), ...diagonal)).toBe(0.5);
});

test('a body flush with the walls of a corridor can walk along it', () => {
  const grid = drawGrid('####', '....', '####');
  expect(isWalkClear(grid, 0.3, 1.3, 3.7, 1.7, 0.3)).toBe(true);
  expect(isWalkClear(grid, 0.3, 1.29, 3.7, 1.7, 0.3)).toBe(false);
});

test.each([hasLineOfSight, castRay, isWalkClear])('%o ends on any input', (check) => {
  const grid = drawGrid('..', '..');
  expect(Number(check(grid, 0.5, 0.5, 1e300, -1e300))).toBeCloseTo(0);
  expect(Number(check(grid, -1e15, 0.5, 0.5, 0.5))).toBe(0);
  expect(() => check(grid, 0.5, 0.5, NaN, 1)).toThrow(/finite/);
  expect(() => check(grid, Infinity, 0.5, 1, 1)).toThrow(RangeError);
});

test('smoothing keeps the ends, and never clips a wall or crosses a seat', () => {
  let dropped = 0;
  forAllDice(600, (dice) => {
    const grid = dice.grid(20);
    const [from, to, radius] = [dice.cellIn(grid), dice.cellIn(grid), dice.below(3) * 0.24];
    const points = findPath(grid, from, to)?.points ?? [];
    const smooth = smoothPath(grid, points, radius);
    expect([smooth[0], smooth.at(-1)]).toEqual([points[0], points.at(-1)]);
    dropped += points.length - smooth.length;
    const seats = cellsOf(grid, Cell.Slow).filter((seat) => !holds(seat, from) && !holds(seat, to));
    const obstacles = [...seats, ...cellsOf(grid, Cell.Solid)];
    const centres = smooth.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
    centres.slice(1).forEach((end, i) => {
      expect(
        obstacles.find((cell) => entryTime(centres[i], end, radius, cell) <= 1),
      ).toBeUndefined();
    });
  });
  expect(dropped).toBeGreaterThan(100);
});

test('smoothing does not cut across the costly ground that a path avoids', () => {
  const grid = drawGrid('.999.', '.....');
  const { points } = findPath(grid, { x: 0, y: 0 }, { x: 4, y: 0 })!;
  expect(smoothPath(grid, points)).toEqual(points);
});
