import {
  isTiledProject,
  plainTextsOf,
  Project,
  PROJECT_FILE,
  readGame,
  relativePath,
  resolvePath,
  retarget,
  retargetTiledProject,
  WorldDocument,
  type Document,
  type FileSource,
  type Move,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { failedAs, fileSourceOf } from '@isorama/project-files';
import { fileNameOf, foldPath, kindOf, type Editor } from '../model';
import { topProjectFile } from '../model/project-file';

const TEXT_FILE = /\.(tm[xj]|ts[xj]?|t[xj]|world|tiled-project|json|xml|m?jsx?|html)$/i;
const PARALLEL_READS = 16;

/** A file whose paths must change, with its new text and the version that this was made from. */
export interface Follower {
  path: string;
  text: string;
  version: string;
  /** What that version holds. */
  saved: Uint8Array;
}

/** The files of a project that depend on the path of one file or folder. */
export interface Users {
  /** The Tiled files and settings that name it. */
  followers: Follower[];
  /** The paths of those that would have to be changed by hand, such as a game's code. */
  others: string[];
}

export const isFolderIn = ({ state }: Editor, path: string) =>
  state.getState().entries.some((entry) => entry.path.startsWith(`${path}/`));

/** Moves a file, or a folder with all in it. Files may name it in another letter case. */
export function moveOf(from: string, to: string): Move {
  const depth = from.split('/').length;
  return (path) => {
    const names = path.split('/');
    const isInside = foldPath(names.slice(0, depth).join('/')) === foldPath(from);
    return isInside ? [to, ...names.slice(depth)].join('/') : undefined;
  };
}

/**
 * Finds all that names `path`, unsaved edits included. With `newPath`, that includes what moves and
 * has paths of its own. Nothing in the project changes.
 */
export async function usersOf(editor: Editor, path: string, newPath?: string): Promise<Users> {
  const move = moveOf(path, newPath ?? `${path}~`);
  const { entries } = editor.state.getState();
  const isFolder = isFolderIn(editor, path);
  const name = fileNameOf(path) + (isFolder ? '/' : '');
  // Formats escape other characters in their own ways, so only this part is sure to be in the text.
  const [clue] = name.split(/[^\w.-]+/).sort((a, b) => b.length - a.length);
  const unsaved = new Map(editor.disk.state.getState().unsaved.map((one) => [one.path, one]));
  const surroundings = surroundingsIn(editor);
  const users: Users = { followers: [], others: [] };

  async function examine(file: string) {
    const { bytes: saved, version } = await editor.files.read(file);
    const edited = unsaved.get(file)?.serialize();
    const old = edited ?? new TextDecoder().decode(saved);
    const hasClue = old.toLowerCase().includes(clue.toLowerCase());
    if (!hasClue && kindOf(file) !== 'world' && !move(file)) return;
    const bytes = edited === undefined ? saved : new TextEncoder().encode(edited);
    try {
      const { text, document } = await followed(surroundings, file, bytes, move);
      if (text !== undefined) users.followers.push({ path: file, text, version, saved });
      if (document && namesOtherwise(document, name, move)) users.others.push(file);
    } catch (error) {
      if (!(error instanceof InputError) || failedAs(error, 'offline')) throw error;
      const isLost = move(file) && /^(scene|tileset|template|world)$/.test(`${kindOf(file)}`);
      if (isLost || old.includes(name)) users.others.push(file);
    }
  }

  const waiting = entries
    .map((entry) => entry.path)
    .filter((file) => TEXT_FILE.test(file) && (newPath !== undefined || !move(file)))
    .values();
  // A file that is gone, or is a link out of the project, must not stop the search.
  const skip = (error: unknown) =>
    failedAs(error, 'missing') || failedAs(error, 'refused') || Promise.reject(error);
  const reader = async () => {
    for (const file of waiting) await examine(file).catch(skip);
  };
  await Promise.all(Array.from({ length: PARALLEL_READS }, reader));
  users.others = [...new Set([...users.others, ...(await brokenImports(editor, move))])];
  users.followers.sort((a, b) => a.path.localeCompare(b.path));
  users.others.sort();
  return users;
}

/** The files of the project's game whose imports would no longer lead to the same files. */
async function brokenImports(editor: Editor, move: Move): Promise<string[]> {
  const settings = await topProjectFile(editor).catch(() => undefined);
  const game = settings && (await readGame(editor.project, settings).catch(() => undefined));
  const after = (path: string) => move(path) ?? path;
  return Object.entries(game?.imports ?? {})
    .filter(([file, links]) =>
      Object.entries(links).some(
        ([name, target]) =>
          name.startsWith('.') &&
          resolvePath(after(file), relativePath(file, target)) !== after(target),
      ),
    )
    .map(([file]) => file);
}

/** What a file holds after a move, if that differs. Throws an `InputError` if it is not one of ours. */
async function followed(surroundings: FileSource, path: string, bytes: Uint8Array, move: Move) {
  if (isTiledProject(path)) return { text: retargetTiledProject(path, bytes, move) };
  const read = async (file: string) => (file === path ? bytes : surroundings.read(file));
  const document = await open(new Project({ ...surroundings, read }), path);
  // The search for patterns and plain text goes by the paths as they were.
  const text = retarget(document, move) ? document.serialize() : undefined;
  document.history.undo();
  return { text, document };
}

/** What tells which properties are paths: classes, templates and tilesets, but no images or scenes. */
function surroundingsIn({ files }: Editor): FileSource {
  const source = fileSourceOf(files);
  const read = remembering(source.read);
  const isNeeded = (path: string) => kindOf(path) !== 'image' && kindOf(path) !== 'scene';
  return {
    ...source,
    list: remembering(source.list),
    read: (path) => (isNeeded(path) ? read(path) : Promise.reject(new Error('it is not needed'))),
  };
}

function remembering<T>(ask: (path: string) => T): (path: string) => T {
  const answers = new Map<string, T>();
  return (path) => answers.get(path) ?? (answers.set(path, ask(path)).get(path) as T);
}

function open(project: Project, path: string): Promise<Document> {
  const kind = kindOf(path);
  if (foldPath(fileNameOf(path)) === PROJECT_FILE) return project.openSettings(path);
  if (kind === 'scene') return project.openScene(path);
  if (kind === 'world') return project.openWorld(path);
  if (kind === 'tileset') return project.openTileset(path);
  if (kind === 'template') return project.openTemplate(path);
  return project
    .openScene(path)
    .catch(() => project.openTileset(path))
    .catch(() => project.openTemplate(path));
}

/** By a world's pattern, or in text that only a game reads. */
function namesOtherwise(document: Document, name: string, move: Move): boolean {
  if (document instanceof WorldDocument)
    return !move(document.path) && document.systems.some((one) => !one.listed && move(one.path));
  const wanted = `/${foldPath(name)}`;
  return plainTextsOf(document).some((text) => {
    const written = `/${foldPath(text).replaceAll('\\', '/')}`;
    return name.endsWith('/') ? written.includes(wanted) : written.endsWith(wanted);
  });
}
