import { expect, test } from 'vitest';
import { TREE_ROOT } from '../workspace/tree-source';
import { fileTree } from './file-tree';

test('a project within the project starts shut, below its scenes', () => {
  const paths = ['scenes/a.tmj', 'games/heist/isorama.json', 'games/heist/b.tmj'];
  const tree = fileTree(['isorama.json', ...paths], '');
  expect(tree.childrenOf(TREE_ROOT)).toEqual(['scenes/', 'games/', 'isorama.json']);
  expect([tree.startsOpen('scenes/'), tree.startsOpen('games/')]).toEqual([true, false]);
  expect(fileTree(paths, '').startsOpen('games/')).toBe(true);
});
