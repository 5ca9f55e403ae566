import { expect, test } from 'vitest';
import { mainSceneOf, setMainScene } from './project-file';
import { ARENA, openEditor, starterProject } from './starter.testkit';

async function editorWith(settings?: string) {
  const files = starterProject();
  if (settings !== undefined) files.put('isorama.json', settings);
  return { files, ...(await openEditor(files)) };
}

test.each([
  ['as written by isorama new', '{ "format": 1, "mainScene": "scenes/arena.tmj" }'],
  ['with a byte-order mark and CRLF', '\uFEFF{\r\n  "mainScene": "scenes/arena.tmj"\r\n}\r\n'],
  [
    'with a comment and a trailing comma',
    '{ // the first level\n "mainScene": "scenes/arena.tmj", }',
  ],
  ['as Windows spells it', '{ "mainScene": ".\\\\Scenes\\\\Arena.tmj" }'],
])('the main scene is found %s', async (_, settings) => {
  expect(await mainSceneOf((await editorWith(settings)).editor)).toBe(ARENA);
});

test('a broken project file is named with its line, and is not written over', async () => {
  const { editor, files } = await editorWith('{\n  "mainScene" "a.tmj"');
  await expect(setMainScene(editor, ARENA)).rejects.toThrow('isorama.json, line 2');
  expect(files.text('isorama.json')).toBe('{\n  "mainScene" "a.tmj"');
});

test('a project file from a newer Isorama is refused', async () => {
  const { editor } = await editorWith('{ "format": 2 }');
  await expect(setMainScene(editor, ARENA)).rejects.toThrow('isorama.json has format 2');
});

test('setting the main scene keeps the rest of the file, or makes one', async () => {
  const { editor, files } = await editorWith('{\r\n  "mine": true,\r\n  "mainScene": "a.tmj"\r\n}');
  await setMainScene(editor, ARENA);
  expect(files.text('isorama.json')).toBe(`{\r\n  "mine": true,\r\n  "mainScene": "${ARENA}"\r\n}`);

  const bare = await editorWith();
  expect(await mainSceneOf(bare.editor)).toBeUndefined();
  await setMainScene(bare.editor, ARENA);
  expect(JSON.parse(bare.files.text('isorama.json'))).toEqual({ format: 1, mainScene: ARENA });
});
