import { testData } from '@isorama/harness';
import { findPath, NavGrid } from '@isorama/nav';
import { describe, expect, test } from 'vitest';
import { readMovingAi } from './maps';

const folder = testData('movingai');
const maps = folder ? readMovingAi(folder) : [];

describe.skipIf(!folder)('the Moving AI problems have their optimal lengths', () => {
  // `auto` goes round twice, so that the second time is all through the corner index.
  test.each([
    ['jps', 1],
    ['astar', 1],
    ['auto', 2],
  ] as const)('by %s', (algorithm, rounds) => {
    expect(maps.length).toBeGreaterThan(0);
    for (const { name, width, height, cells, problems } of maps) {
      const grid = new NavGrid(width, height, { cells });
      for (const { from, to, length } of Array.from({ length: rounds }, () => problems).flat()) {
        // Some files give lengths to only two decimals.
        expect(findPath(grid, from, to, { algorithm })?.length, name).toBeCloseTo(length, 1.9);
      }
    }
  });
});
