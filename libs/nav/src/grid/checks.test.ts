import { expect, test } from 'vitest';
import { NavGrid } from './nav-grid';

test('a block is refused for a value that is no cell, wherever it lies', () => {
  for (const value of [4, 128, 255]) {
    for (let at = 0; at < 9; at++) {
      const cells = Uint8Array.of(0, 2, 1, 2, 1, 0, 2, 2, 1, 1).subarray(1);
      expect(new NavGrid(3, 3, { cells }).get(0, 0)).toBe(2);
      cells[at] = value;
      expect(() => new NavGrid(3, 3, { cells })).toThrow(String(value));
    }
  }
});
