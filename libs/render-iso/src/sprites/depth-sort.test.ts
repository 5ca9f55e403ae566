import fc from 'fast-check';
import { expect, test } from 'vitest';
import { depthKey, sortByKey } from './depth-sort';

test('sorts a stretch as a stable sort would, and leaves the rest', () => {
  const depth = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.double({ noNaN: true }));
  fc.assert(
    fc.property(fc.array(depth, { maxLength: 300 }), fc.nat(5), (depths, skipped) => {
      const keys = Int32Array.from(depths, depthKey);
      const order = Uint32Array.from(depths.keys());
      const expected = [...order];
      expected.push(...expected.splice(skipped).sort((a, b) => keys[a] - keys[b]));
      sortByKey(order, keys, skipped, order.length);
      expect([...order]).toEqual(expected);
    }),
  );
});
