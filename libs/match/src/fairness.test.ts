import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MIRRORS, SIDES, winsIn } from './fairness.testkit';

const SEEDS = 24;

const layout = fc.record({
  mirror: fc.constantFrom(...Object.keys(MIRRORS)),
  room: fc.oneof(fc.constant(0), fc.nat(1000)),
  isReordered: fc.boolean(),
  isSwapped: fc.boolean(),
  firstSeed: fc.nat(1000),
});

test.each(Object.keys(SIDES))(
  '%s: order, team numbers and mirroring leave win rates even',
  (name) => {
    fc.assert(
      fc.property(fc.noShrink(layout), ({ mirror, firstSeed, ...rest }) => {
        const seeds = Array.from({ length: SEEDS }, (_, index) => firstSeed + index);
        const [own, other] = winsIn({ ...rest, side: SIDES[name], mirror: MIRRORS[mirror] }, seeds);
        // Even sides pass this all but once in ten thousand times, and 22 wins of 24 fail it.
        expect(Math.abs(own - other)).toBeLessThanOrEqual(3.9 * Math.sqrt(own + other));
      }),
      { numRuns: 4 },
    );
  },
);
