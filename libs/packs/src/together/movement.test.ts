import { distanceBetween } from '@isorama/sim-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arena, endless, gridOf, monsters, run, ticksUntil, unit, view } from '../arena.testkit';
import { PRESETS } from '../index';

const move = (x, y) => [{ type: 'move', unit: 1, x, y }];
const walker = (grid, x, y, rest = {}) => arena({ grid, units: [unit('survivor', x, y, rest)] });

test('the player goes 400 u/s in any direction, until told to stop', () => {
  const sim = run(arena({ units: [unit('survivor', 500, 500)] }), 60, move(3, 4));
  expect(distanceBetween(view(run(sim, 30, move(0, 0)), 1), { x: 740, y: 820 })).toBeCloseTo(0);
});

describe('a blocked move', () => {
  test('slides along x', () => {
    const { x, y } = view(run(walker(gridOf('.....', '#####'), 50, 68), 30, move(1, 1)), 1);
    expect([Math.round(x), y]).toEqual([191, 68]);
  });

  test('else slides along y', () => {
    const { x, y } = view(run(walker(gridOf('.#', '.#', '.#', '.#'), 68, 50), 30, move(1, 1)), 1);
    expect([x, Math.round(y)]).toEqual([68, 191]);
  });

  test('takes x when both would do', () => {
    const { x, y } = view(run(walker(gridOf('..', '.#'), 68, 68), 1, move(1, 1)), 1);
    expect([x > 68, y]).toEqual([true, 68]);
  });
});

test('held keys pass through a slow cell, and a route goes around it', () => {
  const grid = gridOf('.....', '..s..', '.....');
  expect(view(run(walker(grid, 50, 150), 60, move(1, 0)), 1).x).toBeCloseTo(450);

  const sim = run(walker(grid, 50, 150), 1, [{ type: 'goTo', unit: 1, x: 450, y: 150 }]);
  ticksUntil(sim, () => {
    const { x, y } = view(sim, 1);
    expect([Math.floor(x / 100), Math.floor(y / 100)]).not.toEqual([2, 1]);
    return x === 450;
  });
});

test('at any speed a unit stays out of walls, and gets wherever a path leads', () => {
  const cells = fc.array(fc.constantFrom(...'......##s'), { minLength: 100, maxLength: 100 });
  const place = fc.record({
    x: fc.integer({ min: 0, max: 999 }),
    y: fc.integer({ min: 0, max: 999 }),
  });
  fc.assert(
    fc.property(
      cells,
      place,
      place,
      fc.constantFrom(150, 400, 5000),
      (letters, from, to, speed) => {
        const sim = walker(gridOf(...letters.join('').match(/.{10}/g)), from.x, from.y, { speed });
        const { terrain } = sim.observation;
        const goal = terrain.nearestOpen(to);
        fc.pre(goal !== undefined);
        const isReachable = terrain.canReach(view(sim, 1), goal);
        sim.step([{ type: 'goTo', unit: 1, ...goal }]);
        while (sim.wayOf(1).length > 0 && sim.tick < 3000) {
          expect(terrain.isOpen(view(sim, 1))).toBe(true);
          sim.step();
        }
        expect(sim.tick).toBeLessThan(3000);
        expect(distanceBetween(view(sim, 1), goal) < 1e-6).toBe(isReachable);
      },
    ),
    { numRuns: 300 },
  );
});

test('a horde closes in around obstacles, and keeps apart', () => {
  const sim = run(endless({ ...PRESETS.horde, 'enemies.count': 1500 }, { tileUnits: 50 }), 900);
  const crowd = monsters(sim);
  const gaps = crowd.map((one) =>
    Math.min(...crowd.map((other) => (other === one ? Infinity : distanceBetween(one, other)))),
  );
  expect(crowd.filter(({ state }) => state === 'chasing' || state === 'attacking')).toHaveLength(
    1500,
  );
  expect(crowd.filter((one) => distanceBetween(one, view(sim, 1)) < 1400).length).toBeGreaterThan(
    1400,
  );
  expect(crowd.every((one) => sim.observation.terrain.isOpen(one))).toBe(true);
  // Two touch at 40 u.
  expect(gaps.filter((gap) => gap < 25).length).toBeLessThan(15);
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeGreaterThan(35);
});

test('nothing gets through a diagonal wall, at any speed or size of tile', () => {
  const grid = gridOf(
    ...Array.from({ length: 8 }, (_, y) => '.'.repeat(7 - y) + '#' + '.'.repeat(y)),
  );
  const course = fc.record({
    tileUnits: fc.constantFrom(0.001, 1, 11, 40, 100),
    speed: fc.integer({ min: 1, max: 5000 }),
    slant: fc.constantFrom(1, 1, 0.9, 0.5, 0),
    start: fc.constantFrom(50, 130, 250, 365),
    role: fc.constantFrom('hero', 'scout'),
  });
  fc.assert(
    fc.property(course, ({ tileUnits, speed, slant, start, role }) => {
      const sim = arena(
        { grid, tileUnits, units: [unit(role, start, start, { speed })] },
        { 'scouts.jumpSeconds': 0.02 },
      );
      const go =
        role === 'hero'
          ? { type: 'move', x: 1, y: slant }
          : { type: 'act', action: 'jump', side: 'forward' };
      for (let turn = 0; turn < 20; turn++) run(sim, 5, [{ ...go, unit: 1 }]);
      expect((view(sim, 1).x + view(sim, 1).y) / tileUnits).toBeLessThan(8);
    }),
  );
});
