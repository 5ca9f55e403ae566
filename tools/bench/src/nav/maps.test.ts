import { testData } from '@isorama/harness';
import { findPath, NavGrid } from '@isorama/nav';
import { describe, expect, test } from 'vitest';
import { BY_JUMPS, readMovingAi } from './maps';

const folder = testData('movingai');
const maps = folder ? readMovingAi(folder) : [];

describe.skipIf(!folder)('the Moving AI problems', () => {
  test('have their optimal lengths, and the same paths on a new grid and a warm one', () => {
    expect(maps.length).toBeGreaterThan(0);
    for (const { name, width, height, cells, problems } of maps) {
      const newGrid = () => new NavGrid(width, height, { cells });
      const grid = newGrid();
      const first = problems.map(({ from, to }) => findPath(grid, from, to));
      problems.forEach(({ from, to, length }, i) => {
        // Some files give lengths to only two decimals.
        expect(first[i]?.length, name).toBeCloseTo(length, 1.9);
        expect(findPath(grid, from, to, BY_JUMPS)?.length, name).toBeCloseTo(length, 1.9);
        expect(findPath(grid, from, to), name).toEqual(first[i]);
        if (i % 10 === 0) expect(findPath(newGrid(), from, to), name).toEqual(first[i]);
      });
    }
  });
});
