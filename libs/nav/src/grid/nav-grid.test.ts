import { expect, test } from 'vitest';
import { Cell, findPath, isReachable, NavGrid, nearestOpen } from '../index';
import { copyOf, drawGrid, forAllDice } from '../reference.testkit';

test('starts open, and is solid outside', () => {
  const grid = new NavGrid(2, 1, { x: -3, y: -1 });
  expect([-4, -3, -2, -1].map((x) => grid.get(x, -1))).toEqual([2, 0, 0, 2]);
  expect([grid.get(-3, 0), grid.get(2 ** 32 - 3, -1)]).toEqual([Cell.Solid, Cell.Solid]);
});

test('a grid with no cells has no paths', () => {
  const grid = new NavGrid(0, 0);
  expect(findPath(grid, { x: 0, y: 0 }, { x: 0, y: 0 }, { nearest: true })).toBeNull();
  expect(nearestOpen(grid, 0, 0)).toBeNull();
});

test('the version rises with a change, and only then', () => {
  const grid = new NavGrid(2, 2);
  const changes = (edit: () => void) => {
    const { version } = grid;
    edit();
    return grid.version > version;
  };
  expect(changes(() => grid.set(0, 0, Cell.Open))).toBe(false);
  expect(changes(() => grid.write(grid.read()))).toBe(false);
  expect(changes(() => grid.set(0, 0, Cell.Slow))).toBe(true);
  expect(changes(() => grid.setCost(0, 0, 1.1))).toBe(true);
  expect(changes(() => grid.setCost(0, 0, 1.1))).toBe(false);
  expect(changes(() => grid.resize({ x: 0, y: 0, width: 3, height: 2 }))).toBe(true);
});

test('copies what it is given and what it gives', () => {
  const cells = Buffer.from([9, 0, 1]).subarray(1);
  const grid = new NavGrid(2, 1, { cells });
  cells[0] = grid.read().cells[1] = Cell.Solid;
  expect([...grid.cells]).toEqual([Cell.Open, Cell.Slow]);
});

test('write overwrites a rectangle, and searches see it', () => {
  const grid = new NavGrid(3, 2, { x: -1 });
  const ends = [
    { x: -1, y: 0 },
    { x: 1, y: 1 },
  ] as const;
  expect(isReachable(grid, ...ends)).toBe(true);
  grid.write({ x: 0, y: 0, width: 1, height: 2, cells: Uint8Array.of(2, 1) });
  expect([...grid.cells]).toEqual([0, 2, 0, 0, 1, 0]);
  expect(isReachable(grid, ...ends)).toBe(false);
});

test('resize keeps the cells and costs that overlap, in place', () => {
  forAllDice(100, (dice) => {
    const before = dice.grid(8, { costly: true });
    const grid = copyOf(before);
    const { x, y } = dice.cellIn(grid, 10);
    grid.resize({ x, y, width: 1 + dice.below(20), height: 1 + dice.below(20) }, Cell.Slow);
    for (let i = 0; i < 30; i++) {
      const at = dice.cellIn(grid);
      const isOld =
        at.x >= before.x &&
        at.x < before.x + before.width &&
        at.y >= before.y &&
        at.y < before.y + before.height;
      expect(grid.get(at.x, at.y)).toBe(isOld ? before.get(at.x, at.y) : Cell.Slow);
      expect(grid.getCost(at.x, at.y)).toBe(before.getCost(at.x, at.y));
    }
  });
});

test.each<[string, (grid: NavGrid) => unknown]>([
  ['width must be a whole number', () => new NavGrid(-1, 1)],
  ['height must be a whole number', () => new NavGrid(1, NaN)],
  ['at most', () => new NavGrid(100_000, 100_000)],
  ['needs 4 values', () => new NavGrid(2, 2, { cells: new Uint8Array(3) })],
  ['Uint8Array', () => new NavGrid(1, 1, { cells: [0.5] as never })],
  ['not 4', () => new NavGrid(1, 1, { cells: Uint8Array.of(4) })],
  ['not true', (grid) => grid.set(0, 0, true as never)],
  ['(2, 0) is outside', (grid) => grid.set(2, 0, Cell.Solid)],
  ['whole numbers', (grid) => grid.get(0.5, 0)],
  ['cost must be from 1', (grid) => grid.setCost(0, 0, 0.5)],
  ['is outside', (grid) => grid.write({ ...drawGrid('##').read(), x: 1 })],
  ['x must be a whole number', (grid) => grid.resize({ x: 0.5, y: 0, width: 1, height: 1 })],
])('refuses bad input, changing nothing: %s', (message, misuse) => {
  const grid = new NavGrid(2, 2);
  expect(() => misuse(grid)).toThrow(message);
  expect(grid.read()).toEqual(new NavGrid(2, 2).read());
});

test('nearestOpen searches a long, thin, solid grid to its end', () => {
  const grid = new NavGrid(3, 200_000, { cells: new Uint8Array(600_000).fill(Cell.Solid) });
  grid.set(2, 199_999, Cell.Open);
  expect(nearestOpen(grid, 0, 0)).toEqual({ x: 2.5, y: 199_999.5 });
});

test('nearestOpen finds the nearest centre of an open cell within the distance', () => {
  forAllDice(400, (dice) => {
    const grid = dice.grid(9);
    const cell = dice.cellIn(grid, 3);
    const [x, y, max] = [cell.x + dice.fraction(), cell.y + dice.fraction(), 1 + dice.below(6)];
    const gaps = Array.from(grid.cells, (kind, i) => {
      const centre = [grid.x + (i % grid.width), grid.y + Math.floor(i / grid.width)];
      return kind === Cell.Open ? Math.hypot(centre[0] + 0.5 - x, centre[1] + 0.5 - y) : Infinity;
    });
    const found = nearestOpen(grid, x, y, max);
    if (Math.min(...gaps) > max) return expect(found).toBeNull();
    expect(grid.get(found!.x - 0.5, found!.y - 0.5)).toBe(Cell.Open);
    expect(Math.hypot(found!.x - x, found!.y - y)).toBeCloseTo(Math.min(...gaps), 9);
  });
});
