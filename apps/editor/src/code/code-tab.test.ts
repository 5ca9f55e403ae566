import { compile, objectRef, setProperty } from '@isorama/scene';
import { expect, test, vi } from 'vitest';
import { deleteFiles } from '../files/deleting';
import { renameFile } from '../files/moving';
import { closeTab } from '../files/saving';
import { playAction, SceneTab } from '../model';
import { startRecovery } from '../model/memory-drafts.testkit';
import { setMainScene } from '../model/project-file';
import { answer, ARENA, objectNamed } from '../model/starter.testkit';
import { CodeTab } from './code-tab';
import { editorOn, projectWith, SETTINGS } from './code.testkit';
import { placesIn } from './places';

const GAME = '\uFEFFexport default {\r\n};\r\n';
const withGame = () => projectWith({ ...SETTINGS, 'game/index.ts': GAME, 'bots/my bot.ts': '' });
const unsavedIn = (editor) => editor.disk.state.getState().unsaved.map(({ path }) => path);

test('a level holds the code as it stands in its tabs, until that is discarded', async () => {
  const { editor, scene, textOf } = await editorOn(withGame());
  const unit = objectRef(objectNamed(scene, 'Survivor').id);
  scene.edit('Script', (tx) => setProperty(tx, unit, 'script', '../bots/my bot.ts', 'file'));
  (await textOf('bots/my bot.ts')).setText('Type', '// bot');
  (await textOf('game/index.ts')).setText('Type', 'export default {};');
  const { scripts, game } = await compile(scene);
  expect([scripts, game?.sources]).toEqual([
    { '../bots/my bot.ts': '// bot' },
    { 'game/index.ts': 'export default {};' },
  ]);
  await Promise.all([closeTab(editor, editor.state.getState().active!), answer(editor, 'Discard')]);
  expect((await compile(scene)).game?.sources['game/index.ts']).toBe('export default {\n};\n');
});

test('a change on disk reloads a text, or is a conflict, however often the game is read', async () => {
  const { editor, files, scene, textOf } = await editorOn(withGame());
  const text = await textOf('game/index.ts');
  files.put('game/index.ts', '// theirs');
  await compile(scene);
  await vi.waitFor(() => expect(text.text).toBe('// theirs'));
  text.setText('Type', '// mine');
  files.put('game/index.ts', '// theirs again');
  await compile(scene);
  await answer(editor, 'Keep my version');
  await editor.disk.save(text);
  const [copy] = await files.keptCopies();
  expect([files.text('game/index.ts'), files.text(copy.file)]).toEqual([
    '// mine',
    '// theirs again',
  ]);
});

test('unsaved code and settings come back after a crash, byte for byte', async () => {
  const files = withGame();
  const drafts = {};
  const first = await editorOn(files);
  const { recovery } = await startRecovery(first.editor, drafts);
  (await first.textOf('game/index.ts')).change('Type', [{ from: 17, to: 17, insert: '// é\n' }]);
  (await first.textOf('isorama.json')).setText('Type', '{ "title": "New" }');
  recovery.flush();

  const { editor, scene } = await editorOn(files);
  await startRecovery(editor, drafts);
  expect(unsavedIn(editor).sort()).toEqual(['game/index.ts', 'isorama.json']);
  await vi.waitFor(() => expect(scene.settings.document?.data.title).toBe('New'));
  await editor.disk.save(editor.project.textAt('game/index.ts')!);
  expect(Buffer.from(files.contents.get('game/index.ts')!).toString()).toBe(
    '\uFEFFexport default {\r\n// é\r\n};\r\n',
  );
});

test('an edit to the settings from a scene and one to their text are both saved', async () => {
  const { editor, files, scene, textOf } = await editorOn(withGame());
  (await textOf('isorama.json')).setText('Type', '{ "title": "New" }');
  await vi.waitFor(() => expect(scene.settings.document?.data.title).toBe('New'));
  await setMainScene(editor, ARENA);
  expect(JSON.parse(files.text('isorama.json'))).toEqual({ title: 'New', mainScene: ARENA });
  expect(unsavedIn(editor)).toEqual([]);
});

test('a tab follows its file when that is renamed, and closes when it is deleted', async () => {
  const { editor, files, textOf } = await editorOn(withGame());
  const paths = () => editor.state.getState().tabs.map(({ path }) => path);
  await textOf('isorama.json');
  (await textOf('game/index.ts')).setText('Type', '// kept');
  await Promise.all([
    renameFile(editor, 'game/index.ts', 'game/main.ts'),
    answer(editor, 'Save and Rename'),
  ]);
  expect(paths()).toEqual([ARENA, 'isorama.json', 'game/main.ts']);
  expect(editor.project.textAt('isorama.json')?.text).toContain('game/main.ts');
  expect([files.text('game/main.ts'), unsavedIn(editor)]).toEqual(['// kept', []]);
  await Promise.all([deleteFiles(editor, ['game/main.ts']), answer(editor, 'Delete')]);
  expect([paths(), unsavedIn(editor)]).toEqual([[ARENA, 'isorama.json'], []]);
});

test('a .json opens as a scene only if it is a map, and other encodings are refused', async () => {
  const files = projectWith({ 'waves.json': '[1', 'old.ts': Buffer.from('é', 'latin1') });
  files.put('scenes/map.json', files.text(ARENA));
  const { editor } = await editorOn(files);
  expect(await editor.open('scenes/map.json')).toBeInstanceOf(SceneTab);
  expect(await editor.open('waves.json')).toBeInstanceOf(CodeTab);
  expect(await editor.open('old.ts')).toBeUndefined();
  expect(editor.questions.state.getState().waiting[0].message).toMatch(/not UTF-8/);
});

test('Play means the scene that was last in front, while code is', async () => {
  const { editor, files, tab, textOf } = await editorOn(withGame());
  files.put('scenes/other.tmj', files.text(ARENA));
  await editor.open('scenes/other.tmj');
  editor.show(tab);
  await textOf('game/index.ts');
  const played = playAction({ id: 'play', title: 'Play', run: ({ path }) => path }).run(editor);
  expect([played, editor.tab]).toEqual([ARENA, tab]);
});

test('the files that a message names are found from the project, the game or the scene', async () => {
  const { editor } = await editorOn(withGame());
  const message =
    'The game: Game/index.ts:3: no. See ../bots/my bot.ts:12, gone.ts:1, isorama.json.';
  expect(
    placesIn(editor, message).map(({ from, to, path, line }) => [
      message.slice(from, to),
      path,
      line,
    ]),
  ).toEqual([
    ['Game/index.ts:3', 'game/index.ts', 3],
    ['../bots/my bot.ts:12', 'bots/my bot.ts', 12],
    ['isorama.json', 'isorama.json', undefined],
  ]);
});
