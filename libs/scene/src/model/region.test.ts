import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellStore, regionOfCells } from './cells';
import { Region } from './region';
import { wildcard } from './wildcard';

const coordinate = fc.integer({ min: -4, max: 4 });
const cells = fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 40 });
const WORLD = Region.ofRect({ x: -9, y: -9, width: 19, height: 19 }).cells();
const isIn = (list) => (cell) => list.some(({ x, y }) => x === cell.x && y === cell.y);

test('a region is the set of its cells, through every operation', () => {
  const side = fc.nat(3);
  fc.assert(
    fc.property(
      cells,
      cells,
      fc.tuple(side, side, side, side),
      (a, b, [left, top, right, bottom]) => {
        const [first, second, inA, inB] = [Region.ofCells(a), Region.ofCells(b), isIn(a), isIn(b)];
        const rect = { x: -left, y: -top, width: right, height: bottom };
        const cases = [
          [first, inA],
          [first.plus(second), (cell) => inA(cell) || inB(cell)],
          [first.minus(second), (cell) => inA(cell) && !inB(cell)],
          [first.common(second), (cell) => inA(cell) && inB(cell)],
          [first.filter((x, y) => inB({ x, y })), (cell) => inA(cell) && inB(cell)],
          [first.within(rect), (cell) => inA(cell) && Region.ofRect(rect).has(cell)],
          [first.shifted(left, -top), ({ x, y }) => inA({ x: x - left, y: y + top })],
          [
            first.grown(left, top, right, bottom),
            ({ x, y }) =>
              a.some(
                (at) =>
                  x >= at.x - left && x <= at.x + right && y >= at.y - top && y <= at.y + bottom,
              ),
          ],
        ] as const;
        for (const [region, holds] of cases) {
          const wanted = WORLD.filter(holds);
          expect([region.cells(), region.size]).toEqual([wanted, wanted.length]);
          expect(WORLD.filter((cell) => region.has(cell))).toEqual(wanted);
        }
      },
    ),
    { numRuns: 60 },
  );
});

test('islands touch no other, and each is in one piece', () => {
  const touching = (region: Region) => region.grown(1, 1, 1, 1);
  fc.assert(
    fc.property(cells, (list) => {
      const whole = Region.ofCells(list);
      const islands = whole.islands();
      expect(islands.reduce((sum, { size }) => sum + size, 0)).toBe(whole.size);
      for (const island of islands) {
        let reached = Region.ofCells(island.cells().slice(0, 1));
        for (let step = 0; step < list.length; step++) reached = touching(reached).common(whole);
        expect(reached.cells()).toEqual(island.cells());
      }
    }),
    { numRuns: 40 },
  );
});

test('the region of a layer’s tiles crosses the edges of chunks', () => {
  const store = new CellStore();
  for (let x = -40; x < 40; x++) store.set(x, -1, x === 31 ? 2 : 1);
  expect(regionOfCells(store).runs()).toEqual([[-1, -40, 40]]);
  expect(regionOfCells(store, (gid) => gid === 2).runs()).toEqual([[-1, 31, 32]]);
});

test.each([
  ['town*', 'Town 1.tmx', true],
  ['*.tm?', 'a.b.TMJ', true],
  ['caf\u00e9', 'CAFE\u0301', true],
  ['a.c', 'abc', false],
  ['town', 'towns', false],
  [`${'*a'.repeat(60)}b`, 'a'.repeat(250), false],
])('the wildcard %s on %s is %s', (pattern, text, matches) => {
  expect(wildcard(pattern)(text)).toBe(matches);
});
