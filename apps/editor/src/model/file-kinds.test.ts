import { expect, test } from 'vitest';
import { kindOf } from './file-kinds';

test('a story or a test is not taken for a tileset', () => {
  const paths = ['art/Walls.TSX', 'game/guard.stories.tsx', 'game/hud.test.tsx'];
  expect(paths.map(kindOf)).toEqual(['tileset', undefined, undefined]);
});
