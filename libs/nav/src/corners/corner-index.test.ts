import { expect, test } from 'vitest';
import { Cell, findPath, NavGrid, type PathOptions, type Point } from '../index';
import { copyOf, Dice, forAllDice, Reference } from '../reference.testkit';
import { indexOf } from './corner-index';

/** A bound on the work sends a query to jump point search, which shares no code with the index. */
const BY_JUMPS = { maxWork: 1e9 };

const indexFor = (grid: NavGrid, size = 1) => indexOf(grid.walkMap(size))!;

/** The path is a shortest one, and point for point the one that a grid with no past gives. */
function expectCanonical(grid: NavGrid, from: Point, to: Point, options: PathOptions = {}): void {
  const path = findPath(grid, from, to, options);
  expect(path).toEqual(findPath(copyOf(grid), from, to, options));
  const other = findPath(grid, from, to, { ...options, ...BY_JUMPS });
  if (!other) return expect(path).toBeNull();
  expect(path!.points.at(-1)).toEqual(other.points.at(-1));
  expect(new Reference(grid, from, to, options.size).walk(path!)).toBeCloseTo(other.length, 6);
}

function gridWhere(width: number, height: number, isWall: (x: number, y: number) => boolean) {
  const cells = new Uint8Array(width * height).map((_, i) =>
    isWall(i % width, Math.floor(i / width)) ? Cell.Solid : Cell.Open,
  );
  return new NavGrid(width, height, { cells });
}

/** Walls with scattered gaps, so that searches are long enough to earn landmarks. */
const warren = (dice: Dice) =>
  gridWhere(90, 70, (x, y) => (x % 9 === 0 && (y + x * 3) % 31 > 3) || dice.below(30) === 0);

function addLandmarks(grid: NavGrid, count: number): void {
  const { graph, landmarks } = indexFor(grid);
  graph.linkMore(Infinity);
  while (landmarks.count < count) landmarks.add();
}

test('a path is the same with any part of the index built, through any series of edits', () => {
  forAllDice(150, (dice) => {
    const grid = dice.grid(dice.below(3) === 0 ? 48 : 14);
    for (let i = 0; i < 60; i++) {
      const change = dice.below(12);
      const index = indexFor(grid);
      if (change === 0) index.graph.linkMore(dice.below(400));
      if (change === 1) index.landmarks.dropAll();
      if (change === 2 && index.landmarks.count > 0) index.landmarks.moveNext();
      if (change > 9) addLandmarks(grid, 1 + dice.below(8));
      for (let edits = dice.below(4); edits > 0; edits--) dice.edit(grid);
      expectCanonical(grid, dice.cellIn(grid), dice.cellIn(grid), { nearest: i % 2 === 0 });
      // The index takes in edits at its next search, which must come before the next change to it.
      indexFor(grid).takeInEdits();
    }
  });
});

test('and it is as short as plain Dijkstra finds', () => {
  forAllDice(60, (dice) => {
    const grid = dice.grid(40);
    addLandmarks(grid, 1 + dice.below(16));
    for (let edits = dice.below(8); edits > 0; edits--) dice.edit(grid);
    const from = dice.cellIn(grid);
    const cells = new Reference(grid, from, from).reachable();
    for (const { x, y, cost } of cells.filter((_, i) => i % 7 === 0)) {
      expect(findPath(grid, from, { x, y })!.length).toBeCloseTo(cost, 6);
    }
  });
});

test.each([1, 2])('a busy grid gains landmarks, and keeps its paths for size %i', (size) => {
  const dice = new Dice(size);
  const grid = warren(dice);
  for (let i = 0; i < 600; i++) {
    expectCanonical(grid, dice.cellIn(grid), dice.cellIn(grid), { size });
    if (i % 10 === 0) dice.edit(grid);
  }
  expect(indexFor(grid, size).landmarks.count).toBeGreaterThan(4);
});

test('a grid that changes faster than its landmarks can follow drops them', () => {
  const dice = new Dice(5);
  const grid = warren(dice);
  addLandmarks(grid, 16);
  let fewest = 16;
  for (let i = 0; i < 100; i++) {
    expectCanonical(grid, dice.cellIn(grid), dice.cellIn(grid));
    fewest = Math.min(fewest, indexFor(grid).landmarks.count);
    for (let edits = 0; edits < 10; edits++) dice.edit(grid);
  }
  expect(fewest).toBe(0);
});

test.each([
  [
    'a hall of pillars, where most ways tie',
    gridWhere(300, 300, (x, y) => x % 3 === 1 && y % 3 === 1),
  ],
  [
    'links longer than the queue reaches',
    gridWhere(9000, 9, (x, y) => x % 1100 === 9 && (x + y) % 7 > 0),
  ],
])('%s', (_, grid) => {
  const dice = new Dice(1);
  for (const landmarks of [0, 1, 8]) {
    addLandmarks(grid, landmarks);
    expectCanonical(grid, { x: 0, y: 0 }, { x: grid.width - 1, y: grid.height - 1 });
    for (let i = 0; i < 5; i++) expectCanonical(grid, dice.cellIn(grid), dice.cellIn(grid));
  }
});

test('a way too long for the index, or a grid too wide, is still found', () => {
  const snake = gridWhere(30_000, 41, (x, y) => y % 2 === 1 && x !== (y % 4 === 1 ? 29_999 : 0));
  for (const landmarks of [0, 3]) {
    addLandmarks(snake, landmarks);
    expect(findPath(snake, { x: 0, y: 0 }, { x: 0, y: 40 })?.length).toBe(20 * 30_001);
    expect(findPath(snake, { x: 0, y: 36 }, { x: 0, y: 40 })?.length).toBe(2 * 30_001);
  }
  const wide = gridWhere(40_000, 2, (x, y) => x === 39_000 && y === 0);
  const path = findPath(wide, { x: 0, y: 0 }, { x: 39_999, y: 0 });
  expect(path?.length).toBeCloseTo(39_997 + 2 * Math.SQRT2, 6);
});
