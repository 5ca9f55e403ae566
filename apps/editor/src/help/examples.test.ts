import { repoRoot } from '@isorama/harness';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'pathe';
import { expect, test } from 'vitest';
import { Editor } from '../model';
import { MemoryProject } from '../model/memory-project.testkit';
import { COPIES, exampleAt, openExample } from './examples';
import { listingsOf, parsePage } from './page';

const folder = join(repoRoot, 'examples');
const shipped = Object.fromEntries(
  readdirSync(folder, { recursive: true })
    .map((name) => join(name))
    .filter((name) => !name.startsWith('.') && statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name))]),
);
const examples = new MemoryProject(shipped);
const page = parsePage('examples.md', readFileSync(join(repoRoot, 'docs/examples.md'), 'utf8'));
const listed = listingsOf(page).flatMap(({ entries }) =>
  entries.map((one) => exampleAt(one.topic)),
);

const worlds = {
  matches: (path) => path.endsWith('.world'),
  open: async ({ project }, path) => ({ path, document: await project.openWorld(path) }),
};

function editorOn(contents, answer = 'Copy and Open') {
  const files = new MemoryProject(contents);
  const editor = new Editor(files, [{ views: [worlds] }]);
  const asked = [];
  editor.questions.ask = async (title) => asked.push(title) && answer;
  return { files, editor, asked };
}

test.each(listed)('a copy of %s lacks no file, and follows its own settings', async (path) => {
  const { files, editor, asked } = editorOn({ 'isorama.json': '{"format":1,"game":"mine.ts"}' });
  const { document } = await openExample(editor, examples, path);
  expect([document.path, asked]).toEqual([COPIES + path, ['Copy the example?']]);
  for (const copy of [...files.contents.keys()].filter((one) => one.endsWith('.tmj'))) {
    const scene = await editor.project.openScene(copy);
    expect(scene.settings.document.path).toContain(COPIES);
    const lacking = scene
      .assets()
      .filter(({ kind, path, error }) => error || (kind === 'image' && !files.contents.has(path)));
    expect(lacking.map(({ path }) => path)).toEqual([]);
  }
});

test('no file is replaced, and a scene of the same name is not taken for the example', async () => {
  const mine = { 'scenes/arena.tmj': 'mine', [`${COPIES}art/ground.png`]: 'repainted' };
  const { files, editor, asked } = editorOn(mine);
  await openExample(editor, examples, 'scenes/arena.tmj');
  await openExample(editor, examples, 'scenes/arena.tmj');
  expect([editor.tab.path, asked.length]).toEqual([`${COPIES}scenes/arena.tmj`, 1]);
  expect(Object.keys(mine).map((path) => files.text(path))).toEqual(Object.values(mine));
});

test('Cancel writes nothing, and the examples themselves open where they are', async () => {
  const refused = editorOn({}, 'Cancel');
  await openExample(refused.editor, examples, 'scenes/arena.tmj');
  expect(refused.files.contents.size).toBe(0);

  const { editor, asked } = editorOn(shipped);
  await openExample(editor, examples, 'scenes/arena.tmj');
  expect([editor.tab.path, asked]).toEqual(['scenes/arena.tmj', []]);
});
