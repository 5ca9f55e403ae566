import { InputError } from '@isorama/sim-core/error';
import { parseSettings } from '@isorama/sim-core/settings-file';
import { applyEdits, modify } from 'jsonc-parser';
import type { Editor } from './editor';

export const PROJECT_FILE = 'isorama.json';
const PROJECT_FORMAT = 1;

async function readProjectFile({ files, state }: Editor) {
  if (!state.getState().entries.some(({ path }) => path === PROJECT_FILE)) return undefined;
  const { bytes, version } = await files.read(PROJECT_FILE);
  const { format, mainScene } = parseSettings(bytes, PROJECT_FILE);
  if (typeof format === 'number' && format > PROJECT_FORMAT) {
    throw new InputError(
      `${PROJECT_FILE} has format ${format}, and this Isorama reads format ${PROJECT_FORMAT}. Update Isorama.`,
    );
  }
  const main = typeof mainScene === 'string' ? mainScene : undefined;
  return { text: new TextDecoder().decode(bytes), version, main };
}

/** The scene that F5 plays, if the project names one. */
export async function mainSceneOf(editor: Editor): Promise<string | undefined> {
  const main = (await readProjectFile(editor))?.main?.replaceAll('\\', '/').replace(/^\.\//, '');
  return main && editor.listed(main);
}

export async function setMainScene(editor: Editor, path: string): Promise<void> {
  const { text, version } = (await readProjectFile(editor)) ?? {
    text: `{\n  "format": ${PROJECT_FORMAT}\n}\n`,
    version: null,
  };
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  const changed = applyEdits(text, modify(text, ['mainScene'], path, { formattingOptions }));
  await editor.files.write(PROJECT_FILE, changed, version);
  await editor.listFiles();
  editor.output.notice(`${path} is now the main scene.`);
}
