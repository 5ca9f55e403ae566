import {
  cellNoise,
  createGrid,
  createMap,
  FLIP_DIAGONAL,
  FLIP_X,
  toggleFlags,
  weightedChoice,
} from '@isorama/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { latticeOf } from './lattice';
import { joinedLineCells, lineCells, widened } from './shapes';
import { stampOf, twistStamp } from './stamp';

const cell = fc.record({
  x: fc.integer({ min: -40, max: 40 }),
  y: fc.integer({ min: -40, max: 40 }),
});
const map = fc
  .record({
    orientation: fc.constantFrom('orthogonal', 'isometric', 'staggered', 'hexagonal'),
    staggerAxis: fc.constantFrom('x', 'y'),
    staggerIndex: fc.constantFrom('odd', 'even'),
  })
  .map((parts) => createMap({ ...parts, hexSideLength: 32 }));
const stamp = fc
  .uniqueArray(fc.record({ x: fc.nat(4), y: fc.nat(4), gid: fc.integer({ min: 1, max: 99 }) }), {
    minLength: 1,
    selector: ({ x, y }) => `${x} ${y}`,
  })
  .map(stampOf);

test('on every kind of map, an axial step is one move on screen, to a cell that shares a side', () => {
  fc.assert(
    fc.property(map, cell, cell, (shape, a, b) => {
      const [grid, { toAxial, fromAxial, steps }] = [createGrid(shape), latticeOf(shape)];
      const back = fromAxial(toAxial(a));
      expect([back.x - a.x + 0, back.y - a.y + 0]).toEqual([0, 0]);
      for (const step of steps) {
        const [moveA, moveB] = [a, b].map((from) => {
          const to = fromAxial({ x: toAxial(from).x + step.x, y: toAxial(from).y + step.y });
          const [here, there] = [from, to].map(({ x, y }) => grid.cellOutline(x, y));
          expect(here.filter((p) => there.some((q) => p.x === q.x && p.y === q.y))).toHaveLength(2);
          return [there[0].x - here[0].x, there[0].y - here[0].y];
        });
        expect(moveA).toEqual(moveB);
      }
    }),
  );
});

test('a line has both its ends and no gap, and a joined line no diagonal step', () => {
  fc.assert(
    fc.property(cell, cell, (from, to) => {
      const gaps = (line: (typeof from)[]) =>
        line.slice(1).map(({ x, y }, i) => [Math.abs(x - line[i].x), Math.abs(y - line[i].y)]);
      const line = lineCells(from, to);
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      expect(gaps(line).every(([x, y]) => Math.max(x, y) === 1)).toBe(true);
      expect(gaps(joinedLineCells(from, to)).every(([x, y]) => x + y === 1)).toBe(true);
    }),
  );
});

test('a brush is round, and as wide as its size', () => {
  expect([1, 2, 3, 4, 5].map((size) => widened([{ x: 0, y: 0 }], size).length)).toEqual([
    1, 4, 9, 12, 21,
  ]);
});

test('four turns, or two flips, give a stamp back, and both flips are a half turn', () => {
  fc.assert(
    fc.property(stamp, map, (start, shape) => {
      const lattice = latticeOf(shape);
      const half = (one: typeof start) =>
        twistStamp(twistStamp(one, 'turn', lattice), 'turn', lattice);
      expect(half(half(start))).toEqual(start);
      for (const axis of ['x', 'y'] as const) {
        expect(twistStamp(twistStamp(start, axis, lattice), axis, lattice)).toEqual(start);
      }
      if (lattice.diagonal) return;
      expect(twistStamp(twistStamp(start, 'x', lattice), 'y', lattice)).toEqual(half(start));
    }),
  );
});

test('a stamp mirrors as it looks: along x on a square map, and across the axes on an isometric one', () => {
  const pair = stampOf([1, 2].map((gid, x) => ({ x, y: 0, gid })));
  const [square, diagonal] = ['orthogonal', 'isometric'].map((orientation) =>
    latticeOf({ orientation }),
  );
  const second = (changed: typeof pair) => changed.tiles[1];
  expect(second(twistStamp(pair, 'x', square))).toEqual({
    x: 0,
    y: 0,
    gid: toggleFlags(2, FLIP_X),
  });
  expect(second(twistStamp(pair, 'x', diagonal))).toEqual({
    x: 0,
    y: 1,
    gid: toggleFlags(2, FLIP_X),
  });
  expect(second(twistStamp(pair, 'turn', square))).toEqual({
    x: 0,
    y: 1,
    gid: toggleFlags(2, FLIP_X | FLIP_DIAGONAL),
  });
  expect(second(twistStamp(pair, 'turn', diagonal))).toEqual({ x: 0, y: 1, gid: 2 });
});

test('random tiles come by their weights, and never one of weight 0', () => {
  const choices = [3, 1, 0].map((weight) => ({ weight, count: 0 }));
  for (let i = 0; i < 10_000; i++)
    weightedChoice(choices, cellNoise(7, i % 100, Math.floor(i / 100))).count++;
  expect(choices[0].count / 10_000).toBeCloseTo(0.75, 1);
  expect(choices[2].count).toBe(0);
});
