import { InputError } from '@isorama/sim-core/error';
import { applyEdits, modify, parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import type { Editor } from './editor';

export const PROJECT_FILE = 'isorama.json';

async function readProjectFile({ files, state }: Editor) {
  if (!state.getState().entries.some(({ path }) => path === PROJECT_FILE)) return undefined;
  const { bytes, version } = await files.read(PROJECT_FILE);
  const text = new TextDecoder().decode(bytes);
  const faults: ParseError[] = [];
  const settings = parse(text, faults, { allowTrailingComma: true }) as {
    mainScene?: unknown;
  } | null;
  if (faults.length > 0) {
    const line = text.slice(0, faults[0].offset).split('\n').length;
    const cause = printParseErrorCode(faults[0].error);
    throw new InputError(`${PROJECT_FILE}, line ${line}: this is not valid JSON (${cause}).`);
  }
  return {
    text,
    version,
    main: typeof settings?.mainScene === 'string' ? settings.mainScene : undefined,
  };
}

/** The scene that F5 plays, if the project names one. */
export async function mainSceneOf(editor: Editor): Promise<string | undefined> {
  const main = (await readProjectFile(editor))?.main?.replaceAll('\\', '/').replace(/^\.\//, '');
  return main && editor.listed(main);
}

export async function setMainScene(editor: Editor, path: string): Promise<void> {
  const { text, version } = (await readProjectFile(editor)) ?? {
    text: '{\n  "format": 1\n}\n',
    version: null,
  };
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  const changed = applyEdits(text, modify(text, ['mainScene'], path, { formattingOptions }));
  await editor.files.write(PROJECT_FILE, changed, version);
  await editor.listFiles();
  editor.output.notice(`${path} is now the main scene.`);
}
