import { distanceBetween } from '@isorama/sim-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arena, dummy, openGrid } from '../arena.testkit';

test('foes near a point are those that a plain search finds, however often it is asked', () => {
  const coordinate = fc.integer({ min: 1, max: 199 }).map((value) => value * 50);
  const point = fc.record({ x: coordinate, y: coordinate });
  const query = fc.tuple(
    point,
    fc.constantFrom(0, 100, 700, 5000, 1e9),
    fc.constantFrom(1, 5, Infinity),
  );
  fc.assert(
    fc.property(
      fc.array(point, { maxLength: 300, size: 'max' }),
      fc.array(query, { minLength: 20, maxLength: 20 }),
      (points, queries) => {
        const { observation } = arena({
          grid: openGrid(101),
          units: points.map(({ x, y }, index) => dummy(x, y, { team: index % 3 })),
        });
        for (const [at, range, limit] of queries) {
          const expected = observation
            .units()
            .filter((each) => each.team !== 0 && distanceBetween(each, at) <= range)
            .sort((a, b) => distanceBetween(a, at) - distanceBetween(b, at) || a.id - b.id);
          const found = observation.foesNear(0, at, range, limit);
          expect(found.map((each) => distanceBetween(each, at))).toEqual(
            expected.slice(0, limit).map((each) => distanceBetween(each, at)),
          );
        }
      },
    ),
    { numRuns: 40 },
  );
});
