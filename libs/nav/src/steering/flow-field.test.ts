import { expect, test } from 'vitest';
import { Cell, findPath, FlowField, STEP_X, STEP_Y } from '../index';
import { drawGrid, forAllDice, Reference } from '../reference.testkit';

test('following the field from any cell is as short as a search from it', () => {
  const reused = new FlowField();
  forAllDice(400, (dice) => {
    const grid = dice.grid(24, { costly: dice.below(4) === 0 });
    const goal = dice.cellIn(grid);
    const maxDistance = dice.below(2) === 0 ? Infinity : dice.below(12) + 0.55;
    reused.build(grid, goal, maxDistance);
    const fresh = new FlowField().build(grid, goal, maxDistance);
    for (let i = 0; i < 12; i++) {
      const from = dice.cellIn(grid, 1);
      let { x, y } = from;
      expect(reused.directionAt(x, y)).toBe(fresh.directionAt(x, y));
      const path = findPath(grid, from, goal);
      const best = path?.cost ?? path?.length ?? Infinity;
      // Each step's cost is rounded to a 169th of a cell.
      const tolerance = best * (grid.costs ? 0.003 : 0.00001);
      if (!path || best > maxDistance + tolerance) {
        expect([reused.distanceAt(x, y), reused.directionAt(x, y)]).toEqual([Infinity, -1]);
      } else if (best <= maxDistance - tolerance) {
        expect(Math.abs(reused.distanceAt(x, y) - best)).toBeLessThanOrEqual(tolerance);
        const rules = new Reference(grid, from, goal);
        let walked = 0;
        for (let way; (way = reused.directionAt(x, y)) >= 0; x += STEP_X[way], y += STEP_Y[way]) {
          walked += rules.stepCost(x, y, STEP_X[way], STEP_Y[way]);
        }
        expect({ x, y }).toEqual(goal);
        expect(walked).toBeLessThanOrEqual(best + 2 * tolerance);
      }
    }
  });
});

test('leads out of a seat and into the goal seat, but through neither', () => {
  const field = new FlowField().build(drawGrid('.s.s.'), { x: 3, y: 0 });
  expect([0, 1, 2, 3, 4].map((x) => field.distanceAt(x, 0))).toEqual([Infinity, 2, 1, 0, 1]);
  expect([0, 1, 2, 3, 4].map((x) => field.directionAt(x, 0))).toEqual([-1, 0, 0, -1, 4]);
});

test('crosses the costliest ground', () => {
  const grid = drawGrid('...', '...', '...');
  for (let i = 0; i < 9; i++) grid.setCost(i % 3, Math.floor(i / 3), 255);
  const field = new FlowField().build(grid, { x: 0, y: 0 });
  expect(field.distanceAt(2, 2)).toBeCloseTo(510 * Math.SQRT2, 1);
});

test('keeps its answers when the grid changes, and refuses fractions', () => {
  const grid = drawGrid('...');
  const field = new FlowField().build(grid, { x: 0, y: 0 });
  grid.set(1, 0, Cell.Solid);
  expect(field.distanceAt(2, 0)).toBe(2);
  expect(() => field.directionAt(0.5, 0)).toThrow(RangeError);
  expect(() => field.build(grid, { x: 0, y: 0 }, NaN)).toThrow(/maxDistance/);
});
