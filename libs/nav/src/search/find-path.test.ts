import { describe, expect, test } from 'vitest';
import { Cell, findPath, isReachable, NavGrid, type PathOptions, type Point } from '../index';
import { copyOf, drawGrid, forAllDice, Reference, type Dice } from '../reference.testkit';

const at = (x: number, y: number) => ({ x, y });
const apart = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

function expectOptimal(grid: NavGrid, from: Point, to: Point, options: PathOptions = {}): void {
  const { size, range = 0, nearest } = options;
  const reference = new Reference(grid, from, to, size);
  const cells = reference.reachable();
  const best = cells.find((cell) => apart(cell, to) <= range);
  const path = findPath(grid, from, to, options);
  if (range === 0) expect(isReachable(grid, from, to, size)).toBe(best !== undefined);
  if (!best && (!nearest || cells.length === 0)) return expect(path).toBeNull();

  const end = path!.points.at(-1)!;
  const leastGap = Math.min(...cells.map((cell) => apart(cell, to)));
  expect(apart(end, to)).toBeLessThanOrEqual(best ? range : leastGap);
  expect(path!.partial).toBe(best ? undefined : true);
  const expected = best ?? cells.find((cell) => apart(cell, end) === 0)!;
  expect(reference.walk(path!)).toBeCloseTo(expected.cost, 6);
}

function anyOptions(dice: Dice): PathOptions {
  return {
    size: [1, 1, 2, 3][dice.below(4)],
    range: [0, 0, 1, 1.5, 4.2, 9][dice.below(6)],
    nearest: dice.below(2) === 0,
    // A bound that is never met, which takes another kind of search.
    maxWork: dice.below(4) === 0 ? 1e9 : Infinity,
  };
}

function resizeAtRandom(grid: NavGrid, dice: Dice): void {
  const side = (length: number) => Math.max(1, length + dice.below(9) - 3);
  const [x, y] = [grid.x + dice.below(7) - 4, grid.y + dice.below(7) - 4];
  grid.resize({ x, y, width: side(grid.width), height: side(grid.height) }, dice.below(3) as Cell);
}

describe('against plain Dijkstra', () => {
  test('on grids wider than a word of bits', () => {
    forAllDice(120, (dice) => {
      const grid = dice.grid(72);
      for (let i = 0; i < 4; i++) expectOptimal(grid, dice.cellIn(grid), dice.cellIn(grid));
    });
  });

  test('with every option, between edits and growth', () => {
    forAllDice(300, (dice) => {
      const grid = dice.grid(dice.below(4) === 0 ? 40 : 12, { costly: dice.below(5) === 0 });
      for (let i = 0; i < 16; i++) {
        expectOptimal(grid, dice.cellIn(grid), dice.cellIn(grid, dice.below(2)), anyOptions(dice));
        for (let edits = dice.below(6); edits > 0; edits--) dice.edit(grid);
        if (dice.below(10) === 0) resizeAtRandom(grid, dice);
      }
    });
  });

  test('between slow cells that are close together', () => {
    forAllDice(1500, (dice) => {
      const grid = dice.grid(6);
      const [from, to] = [dice.cellIn(grid), dice.cellIn(grid)];
      for (const { x, y } of [from, to, dice.cellIn(grid)]) grid.set(x, y, Cell.Slow);
      expectOptimal(grid, from, to, { size: 1 + dice.below(2), nearest: dice.below(2) === 0 });
    });
  });

  test('regions stay right through hundreds of edits', () => {
    forAllDice(40, (dice) => {
      const grid = dice.grid(40);
      for (let i = 0; i < 400; i++) {
        dice.edit(grid);
        const [from, to] = [dice.cellIn(grid), dice.cellIn(grid)];
        expect(isReachable(grid, from, to)).toBe(isReachable(copyOf(grid), from, to));
      }
    });
  });
});

test('gives turning points, with both ends', () => {
  const path = findPath(drawGrid('...', '##.', '...'), at(0, 0), at(0, 2));
  expect(path).toEqual({ points: [at(0, 0), at(2, 0), at(2, 2), at(0, 2)], length: 6 });
});

test.each(['.', 's'])('a 1×1 grid of "%s" has a path of one point', (mark) => {
  expect(findPath(drawGrid(mark), at(0, 0), at(0, 0))).toEqual({ points: [at(0, 0)], length: 0 });
});

test('walks between neighbouring seats, but not through one', () => {
  const grid = drawGrid('sss');
  expect(findPath(grid, at(0, 0), at(1, 0))?.length).toBe(1);
  expect(findPath(grid, at(0, 0), at(2, 0))).toBeNull();
});

test('goes around costly ground, until its costs are gone', () => {
  const grid = drawGrid('.9.', '...');
  expect(findPath(grid, at(0, 0), at(2, 0))?.points).toEqual([at(0, 0), at(1, 1), at(2, 0)]);
  grid.setCost(1, 0, 1);
  expect(findPath(grid, at(0, 0), at(2, 0))).toEqual({ points: [at(0, 0), at(2, 0)], length: 2 });
});

test('maxWork gives up, or with nearest gives the way so far', () => {
  const grid = drawGrid('.#...#...', '.#.#.#.#.', '...#...#.');
  const [from, to] = [at(0, 0), at(8, 2)];
  expect(findPath(grid, from, to, { maxWork: 3 })).toBeNull();
  const path = findPath(grid, from, to, { maxWork: 3, nearest: true })!;
  expect(path.partial).toBe(true);
  expect(new Reference(grid, from, to).walk(path)).toBeGreaterThan(0);
  expect(findPath(grid, from, to, { maxWork: 30 })).toEqual(findPath(grid, from, to));
});

test('a grid answers as a fresh copy does, whatever it has been through', () => {
  forAllDice(12, (dice) => {
    const grid = dice.grid(70);
    for (let i = 0; i < 500; i++) {
      const [from, to] = [dice.cellIn(grid), dice.cellIn(grid)];
      const options = dice.below(3) > 0 ? {} : { ...anyOptions(dice), maxWork: dice.below(40) };
      const path = findPath(grid, from, to, options);
      if (i % 5 === 0) expect(path).toEqual(findPath(copyOf(grid), from, to, options));
      if (i % 7 === 0) dice.edit(grid);
    }
  });
});

test('the options that once asked for that are still accepted', () => {
  const { width, height, cells } = drawGrid('.#.', '...').read();
  const [forGrid, forPath] = [
    { cells, repeatable: true },
    { size: 1, algorithm: 'jps' },
  ];
  expect(findPath(new NavGrid(width, height, forGrid), at(0, 0), at(2, 0), forPath)?.length).toBe(
    4,
  );
});

describe('bad input', () => {
  const grid = new NavGrid(4, 4);

  test.each([at(-1, 0), at(0, 4), at(1e9, 0), at(-1e300, 1e300)])('%o is outside', (outside) => {
    expect(findPath(grid, outside, at(0, 0), { nearest: true })).toBeNull();
    expect(findPath(grid, at(0, 0), outside)).toBeNull();
    expect(findPath(grid, at(1, 1), outside, { nearest: true })?.partial).toBe(true);
  });

  test.each([0.5, NaN, Infinity, undefined, '1'])('%s is no coordinate', (bad) => {
    expect(() => findPath(grid, at(bad as number, 0), at(0, 0))).toThrow(/whole numbers/);
    expect(() => findPath(grid, at(0, 0), at(0, bad as number))).toThrow(RangeError);
  });

  test.each([{ size: 0 }, { size: 1.5 }, { range: -1 }, { maxWork: NaN }])(
    '%o is refused by name',
    (options) => {
      const find = () => findPath(grid, at(0, 0), at(1, 1), options);
      expect(find).toThrow(Object.keys(options)[0]);
    },
  );
});
