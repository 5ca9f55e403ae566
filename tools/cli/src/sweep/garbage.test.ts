import { getHeapStatistics } from 'node:v8';
import { expect, test } from 'vitest';
import { collectGarbage, hasGarbage } from './garbage';

test('a collection is due once the old generation has grown, and not again after it', () => {
  collectGarbage();
  expect(hasGarbage()).toBe(false);

  const limit = 4 * getHeapStatistics().used_heap_size + (256 << 20);
  const kept: number[][] = [];
  while (!hasGarbage() && getHeapStatistics().used_heap_size < limit)
    kept.push(Array(8192).fill(0));
  expect(hasGarbage()).toBe(true);

  kept.length = 0;
  collectGarbage();
  expect(hasGarbage()).toBe(false);
});
