import { expect, test, vi } from 'vitest';
import { Cell, findPath, NavGrid, type Point } from '../index';
import { copyOf, Dice, forAllDice, Reference } from '../reference.testkit';
import { pathThrough } from '../search/path';
import { CornerIndex } from './corner-index';

function expectShortest(grid: NavGrid, from: Point, to: Point, size = 1): void {
  const path = findPath(grid, from, to, { size });
  const expected = findPath(grid, from, to, { size, algorithm: 'astar' });
  if (!expected) return expect(path).toBeNull();
  expect(path!.points.at(-1)).toEqual(to);
  expect(new Reference(grid, from, to, size).walk(path!)).toBeCloseTo(expected.length, 6);
}

/** Walls with scattered gaps, so that searches are long enough to earn an index. */
function warren(dice: Dice): NavGrid {
  const grid = new NavGrid(90, 70, { x: -40, y: -9 });
  for (let y = grid.y; y < grid.y + grid.height; y++) {
    for (let x = grid.x; x < grid.x + grid.width; x++) {
      const isWall = (x % 9 === 0 && (y + x * 3) % 31 > 3) || dice.below(30) === 0;
      if (isWall) grid.set(x, y, dice.below(4) === 0 ? Cell.Slow : Cell.Solid);
    }
  }
  return grid;
}

test('an index gives shortest paths through any series of edits', () => {
  forAllDice(250, (dice) => {
    const grid = dice.grid(dice.below(3) === 0 ? 48 : 14);
    const map = grid.walkMap(1);
    const index = new CornerIndex(map);
    map.onFlip = (spot) => index.noteFlip(spot);
    while (!index.isBuilt) index.build();
    const spotOf = ({ x, y }: Point) => (y - map.originY) * map.stride + x - map.originX;

    for (let i = 0; i < 80; i++) {
      for (let edits = dice.below(4); edits > 0; edits--) dice.edit(grid);
      const [from, to] = [dice.cellIn(grid), dice.cellIn(grid)];
      const expected = findPath(grid, from, to, { algorithm: 'jps' });
      map.catchUp();
      if (!expected || grid.get(from.x, from.y) || grid.get(to.x, to.y)) continue;
      index.takeInOpenings();
      let found;
      while (typeof (found = index.search(spotOf(from), spotOf(to))) === 'number') {
        index.takeInWall(found, 1 + dice.below(5));
      }
      const walked = new Reference(grid, from, to).walk(pathThrough(map, found));
      expect(walked).toBeCloseTo(expected.length, 6);
    }
  });
});

test.each([1, 2])('a busy grid builds an index, and stays exact for units of size %i', (size) => {
  const searches = vi.spyOn(CornerIndex.prototype, 'search');
  forAllDice(3, (dice) => {
    const grid = warren(dice);
    for (let i = 0; i < 400; i++) {
      expectShortest(grid, dice.cellIn(grid), dice.cellIn(grid), size);
      if (i % 4 === 0) dice.edit(grid);
    }
  });
  expect(searches.mock.calls.length).toBeGreaterThan(100);
  searches.mockRestore();
});

test('a grid that changes faster than its index can follow falls back, and stays exact', () => {
  const dice = new Dice(5);
  const grid = warren(dice);
  const builds = vi.spyOn(CornerIndex.prototype, 'build');
  for (let i = 0; i < 500; i++) {
    expectShortest(grid, dice.cellIn(grid), dice.cellIn(grid));
    // Each round moves many small obstacles.
    for (let moves = i > 60 ? 25 : 0; moves > 0;) {
      const [from, to] = [dice.cellIn(grid), dice.cellIn(grid)];
      if (from.x % 9 === 0 || to.x % 9 === 0 || grid.get(from.x, from.y) === Cell.Open) continue;
      grid.set(from.x, from.y, grid.get(to.x, to.y));
      grid.set(to.x, to.y, Cell.Solid);
      moves--;
    }
  }
  expect(new Set(builds.mock.contexts).size).toBeGreaterThan(1);
  builds.mockRestore();
});

test('naming an algorithm, or bounding the work, keeps a busy grid repeatable', () => {
  const dice = new Dice(6);
  const grid = warren(dice);
  for (let i = 0; i < 200; i++) {
    const [from, to] = [dice.cellIn(grid), dice.cellIn(grid)];
    findPath(grid, from, to);
    const options = i % 2 ? { algorithm: 'jps' as const } : { maxWork: 60, nearest: true };
    expect(findPath(grid, from, to, options)).toEqual(findPath(copyOf(grid), from, to, options));
  }
});
