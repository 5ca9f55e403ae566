import type { ProjectFiles } from '@isorama/project-files';
import { PROJECT_FILE } from '@isorama/scene';
import { dirname, join } from 'pathe';
import { foldPath, kindOf, type Editor, type Topic } from '../model';

/** Where a user's own project gets its copies. */
export const COPIES = 'isorama-examples/';
const FROM_MANUAL = '../examples/';

type Examples = Pick<ProjectFiles, 'list' | 'read'>;

/** The file of `examples/` that a link of the manual leads to, if it leads there. */
export const exampleAt = (topic: Topic) =>
  topic.startsWith(FROM_MANUAL) ? topic.slice(FROM_MANUAL.length) : undefined;

/** Opens an example. A project that is not the examples gets a copy, if the user agrees. */
export async function openExample(editor: Editor, examples: Examples, path: string) {
  const all = (await examples.list()).map((entry) => entry.path);
  await editor.listFiles();
  const present = new Set(editor.state.getState().entries.map((entry) => foldPath(entry.path)));
  const has = (one: string) => present.has(foldPath(one));
  // A new project has a few of the same names, for scenes that are now the user's own.
  const scenes = all.filter((one) => kindOf(one) === 'scene');
  if (has(path) && scenes.filter(has).length > scenes.length / 2) return editor.open(path);

  const missing = (await filesOf(examples, all, path)).filter((one) => !has(COPIES + one));
  if (missing.length > 0) {
    const count = missing.length === 1 ? 'one file' : `${missing.length} files`;
    const message = `${path} and what it uses go into ${COPIES} in this project, as ${count}. Nothing of yours is replaced. Delete that folder when you are done.`;
    const choice = await editor.questions.ask('Copy the example?', message, [
      'Copy and Open',
      'Cancel',
    ]);
    if (choice !== 'Copy and Open') return undefined;
    for (const one of missing)
      await editor.files.write(COPIES + one, (await examples.read(one)).bytes, null);
    await editor.listFiles();
  }
  return editor.open(COPIES + path);
}

/**
 * An example and all that it needs. That includes its own `isorama.json`, which keeps the game and
 * the rules of the user's project off the copy.
 */
async function filesOf(examples: Examples, all: string[], path: string): Promise<string[]> {
  const game = /^games\/[^/]+\//.exec(path)?.[0];
  const code = all.filter((one) => game && one.startsWith(`${game}game/`));
  const needed = new Set([path, `${game ?? ''}${PROJECT_FILE}`, ...code]);
  for (const one of needed) {
    if (!/\.(tmj|tsj|tj|world|json)$/.test(one)) continue;
    JSON.parse(
      new TextDecoder().decode((await examples.read(one)).bytes),
      (key, value: unknown) => {
        const named = typeof value === 'string' && key !== 'mainScene' && join(dirname(one), value);
        if (named && all.includes(named)) needed.add(named);
      },
    );
  }
  // Scenes come last, since Files draws each as soon as it is there.
  const isScene = (one: string) => Number(kindOf(one) === 'scene');
  return [...needed].reverse().sort((a, b) => isScene(a) - isScene(b));
}
