import * as acorn from 'acorn';
import * as sucrase from 'sucrase';
import { expect, test } from 'vitest';
import { readStoryFile } from './story-file';

const IMPORT = "import { roleStories, roleStories as of } from 'isorama/storybook';\n";
const read = (text) =>
  readStoryFile(IMPORT + text, '/my game/night watch.stories.ts', { acorn, sucrase });

test.each([
  ["export default roleStories(game, 'guard');", 'Roles/guard'],
  ["export default of(game, 'gárd') satisfies object", 'Roles/gárd'],
  ['const a: object = roleStories(game, guard);\r\nexport default a;\r\n', 'Roles/night watch'],
  ["export default roleStories(game, 'guard', {\n  title: 'Foes/Guard',\n});", 'Foes/Guard'],
])('%j gives Alone and Arena, and no line moves', (text, title) => {
  const file = read(text);
  expect([file.title, [...file.stories.keys()]]).toEqual([title, ['Alone', 'Arena']]);
  expect(file.code.split('\n')).toHaveLength((IMPORT + text).split('\n').length);
  expect(() =>
    acorn.parse(file.code, { ecmaVersion: 'latest', sourceType: 'module' }),
  ).not.toThrow();
});

test('a file’s own stories follow, and one named Arena takes the usual one’s place', () => {
  const { stories, code } = read(`const s = roleStories(game, 'guard'), hears = s.telling();
    export default s;
    // export const Gone = s.telling();
    export { hears as Hears };
    export const Arena = s.inArena();`);
  expect([...stories]).toEqual([
    ['Alone', 'Alone'],
    ['Arena', 'Arena'],
    ['Hears', 'hears'],
  ]);
  expect(code).not.toContain('.arena()');
});

test('a file in Storybook’s own format is left to it, and a title must be plain', () => {
  const file = read("export default { title: 'A' };\nexport const B = {};");
  expect([file.title, [...file.stories.keys()]]).toEqual([undefined, ['B']]);
  expect(() => read("export default roleStories(game, 'guard', { title })")).toThrow('plain text');
});
