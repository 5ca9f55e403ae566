import { checkTextSize, type TextDocument } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { createStore } from 'zustand/vanilla';
import { kindOf, SceneTab, type Editor, type Tab } from '../model';

/** An open file of code or JSON. */
export class CodeTab implements Tab {
  /** The last request to bring it to the front, until the view has met it. */
  readonly state = createStore(() => ({ wanted: undefined as { line?: number } | undefined }));

  constructor(
    readonly editor: Editor,
    readonly document: TextDocument,
  ) {}

  get path(): string {
    return this.document.path;
  }

  dispose(): void {
    // It is still among the editor's tabs just now.
    queueMicrotask(() => releaseText(this.editor, this.document));
  }
}

/** Opens a project's text file, with the cursor on `line`, counted from 1. If it cannot, tells the user why. */
export async function openCode(editor: Editor, path: string, line?: number) {
  const tab = await editor.open(path);
  if (!(tab instanceof CodeTab)) return undefined;
  tab.state.setState({ wanted: { line } });
  return tab;
}

/** Makes the tab for a file of code or JSON. A `.json` may turn out to be a scene. */
export async function createTab(editor: Editor, path: string): Promise<Tab> {
  if (await isJsonMap(editor, path)) return new SceneTab(await editor.project.openScene(path));
  return new CodeTab(editor, await openText(editor, path));
}

/** A file's text, to edit. Call `releaseText` when done with it. */
export async function openText(editor: Editor, path: string): Promise<TextDocument> {
  const { disk, project, questions, state } = editor;
  checkTextSize(path, state.getState().entries.find((one) => one.path === path)?.size ?? 0);
  // Settings and tilesets are edited from within a scene too.
  for (const other of project.textAt(path) ? [] : disk.documentsAt(path)) {
    if (!disk.isUnsaved(other)) continue;
    const message = `The edits to ${path} must be saved first.`;
    const choice = await questions.ask('Open it as text?', message, ['Cancel', 'Save and Open']);
    if (choice !== 'Save and Open' || !(await disk.save(other))) throw new InputError(message);
  }
  return project.openText(path);
}

/** Lets go of a text that no tab shows, unless it is unsaved. */
export function releaseText(editor: Editor, document: TextDocument): void {
  const isNeeded = editor.isShown(document) || editor.disk.isUnsaved(document);
  if (!isNeeded && editor.project.textAt(document.path) === document)
    editor.project.closeText(document.path);
}

async function isJsonMap({ disk, files, project }: Editor, path: string): Promise<boolean> {
  if (kindOf(path) !== 'json' || project.textAt(path)) return false;
  if (disk.documentsAt(path).some(({ kind }) => kind.name === 'map')) return true;
  const text = new TextDecoder().decode((await files.read(path)).bytes);
  try {
    const { type, layers, orientation } = JSON.parse(text);
    // Files from before Tiled 1.0 do not state their type.
    return Array.isArray(layers) && (type === 'map' || orientation !== undefined);
  } catch {
    return false;
  }
}
