import { expect, test } from 'vitest';
import { Cell, createRoute, findPath, isWalkClear, steer } from '../index';
import type { NavGrid, Point, Route } from '../index';
import { copyOf, drawGrid, forAllDice } from '../reference.testkit';

interface Walker extends Point {
  route: Route;
  tick: number;
}

const centreOf = ({ x, y }: Point) => ({ x: x + 0.5, y: y + 0.5 });
const walkerAt = (x: number, y: number): Walker => ({ x, y, route: createRoute(), tick: 0 });

/** Steers for one tick, and moves at most `speed` cells. */
function step(grid: NavGrid, walker: Walker, goal: Point, speed: number, radius = 0.3) {
  const way = { x: 0, y: 0 };
  const { route, x, y } = walker;
  const moving = steer(grid, route, x, y, goal.x, goal.y, walker.tick++, { radius }, way);
  const distance = Math.hypot(way.x - x, way.y - y);
  const share = distance > speed ? speed / distance : 1;
  if (moving) Object.assign(walker, { x: x + (way.x - x) * share, y: y + (way.y - y) * share });
  return moving ? way : undefined;
}

const walled = () => drawGrid('...#...', '...#...', '...#...', '.......', '.......');
const beyondWall = { x: 6.5, y: 0.5 };

test('units arrive by a short way, never touching a wall or a seat', () => {
  forAllDice(1500, (dice) => {
    const grid = dice.grid(24, { costly: dice.below(6) === 0 });
    const [from, to] = [dice.cellIn(grid), dice.cellIn(grid)];
    const [speed, radius] = [0.05 + dice.fraction(), dice.below(4) * 0.15];
    const path = findPath(grid, from, to);
    if (!path) return;
    const offCentre = () => 0.5 + (dice.fraction() - 0.5) * (1 - 2 * radius);
    const walker = walkerAt(from.x + offCentre(), from.y + offCentre());
    const goal = { x: to.x + offCentre(), y: to.y + offCentre() };
    const allowed = (path.length + 2) / speed + path.points.length + 2;
    while (Math.hypot(walker.x - goal.x, walker.y - goal.y) > 1e-9) {
      const { x, y } = walker;
      step(grid, walker, goal, speed, radius);
      const cell = { x: Math.floor(walker.x), y: Math.floor(walker.y) };
      if (grid.get(cell.x, cell.y) !== Cell.Open) expect([from, to]).toContainEqual(cell);
      if (!isWalkClear(grid, x, y, walker.x, walker.y, radius)) expect.fail('It clips something.');
      if (walker.tick > allowed) expect.fail('It is late.');
    }
  });
});

test('a route restored from JSON onto a fresh grid steers bit for bit the same', () => {
  forAllDice(150, (dice) => {
    const grid = dice.grid(24);
    const start = centreOf(dice.cellIn(grid));
    const walker = walkerAt(start.x, start.y);
    let goal = centreOf(dice.cellIn(grid));
    for (let i = 0; i < 80; i++) {
      if (dice.below(3) === 0) dice.edit(grid);
      if (dice.below(20) === 0) goal = centreOf(dice.cellIn(grid, 1));
      if (dice.below(20) === 0) walker.x += dice.fraction() - 0.5;
      const restored = JSON.parse(JSON.stringify(walker));
      step(copyOf(grid), restored, goal, 0.2);
      step(grid, walker, goal, 0.2);
      expect(restored).toEqual(walker);
    }
  });
});

test('goes straight, and forgets its route, when the walk is clear', () => {
  const [grid, walker] = [walled(), walkerAt(0.5, 0.5)];
  step(grid, walker, beyondWall, 0);
  expect(walker.route.points.at(-1)).toEqual(beyondWall);
  expect(step(grid, walker, { x: 1.25, y: 4.5 }, 0)).toEqual({ x: 1.25, y: 4.5 });
  expect(walker.route.points).toEqual([]);
});

test('searches again only every 15 ticks, and only for a goal that has moved', () => {
  const [grid, walker] = [walled(), walkerAt(0.5, 0.5)];
  const searchTicks = [];
  for (let tick = 0; tick < 100; tick++) {
    const before = walker.route.points;
    step(grid, walker, { x: 6.5, y: tick < 3 ? 0.5 : tick < 70 ? 1.5 : 2.5 }, 0);
    if (walker.route.points !== before) searchTicks.push(tick);
  }
  expect(searchTicks).toEqual([0, 15, 70]);
});

test.each([Cell.Solid, Cell.Slow])(
  'is dropped when cell kind %i lands on it, only then',
  (kind) => {
    const [grid, walker] = [walled(), walkerAt(0.5, 0.5)];
    step(grid, walker, beyondWall, 0);
    const points = structuredClone(walker.route.points);
    grid.set(0, 4, kind);
    step(grid, walker, beyondWall, 0);
    expect(walker.route.points).toEqual(points);
    grid.set(3, 3, kind);
    step(grid, walker, beyondWall, 0);
    expect(walker.route.points).toEqual([]);
    while (walker.tick <= 15) step(grid, walker, beyondWall, 0);
    expect(walker.route.points.some(({ y }) => y === 4.5)).toBe(true);
  },
);

test('waits as near as it can to a sealed goal, and goes on when a door opens', () => {
  const [grid, walker] = [drawGrid('...#...', '...#...', '...#...'), walkerAt(0.5, 2.5)];
  while (step(grid, walker, beyondWall, 0.2)) expect(walker.tick).toBeLessThan(30);
  expect([Math.floor(walker.x), Math.floor(walker.y)]).toEqual([2, 0]);
  grid.set(3, 2, Cell.Open);
  while (walker.tick < 100) step(grid, walker, beyondWall, 0.2);
  expect(walker).toMatchObject(beyondWall);
});

test('recovers when pushed behind a wall, against one or into one', () => {
  for (const pushed of [
    { x: 2.5, y: 0.5 },
    { x: 2.99, y: 1.5 },
    { x: 3.2, y: 0.5 },
  ]) {
    const [grid, walker] = [walled(), walkerAt(0.5, 0.5)];
    while (walker.x < 3.5) step(grid, walker, beyondWall, 0.2);
    Object.assign(walker, pushed);
    while (walker.tick < 150) {
      const before = { ...walker };
      step(grid, walker, beyondWall, 0.2);
      const isInWall = ({ x, y }: Point) => grid.get(Math.floor(x), Math.floor(y)) === Cell.Solid;
      if (isInWall(walker) && !isInWall(before))
        Object.assign(walker, { x: before.x, y: before.y });
    }
    expect(walker).toMatchObject(beyondWall);
  }
});

test('refuses a body as wide as a cell, and a position that is no number', () => {
  expect(() => step(walled(), walkerAt(0.5, 0.5), beyondWall, 1, 0.5)).toThrow(/radius/);
  expect(() => step(walled(), walkerAt(NaN, 0.5), beyondWall, 1)).toThrow(/finite/);
});
