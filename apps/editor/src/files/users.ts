import {
  isTiledProject,
  plainTextsOf,
  Project,
  readGame,
  relativePath,
  resolvePath,
  retarget,
  retargetRuleList,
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
import { isTiledFile, openAny, surroundingsIn } from './reading-apart';

const TEXT_FILE = /\.(tm[xj]|ts[xj]|t[xj]|world|tiled-project|json|xml|[cm]?[jt]s|jsx|html|txt)$/i;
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

/** By the path of each file or folder that moves, its new one. */
export type Moves = ReadonlyMap<string, string>;

/** A folder moves with all in it. Files may name it in another letter case. */
export function moveOf(moves: Moves): Move {
  const folded = new Map([...moves].map(([from, to]) => [foldPath(from), to]));
  return (path) => {
    const names = path.split('/');
    for (let depth = 1; depth <= names.length; depth++) {
      const to = folded.get(foldPath(names.slice(0, depth).join('/')));
      if (to !== undefined) return [to, ...names.slice(depth)].join('/');
    }
    return undefined;
  };
}

/** Finds all else that names some files or folders, unsaved edits included. */
export function usersOf(editor: Editor, ...paths: string[]): Promise<Users> {
  return search(editor, new Map(paths.map((path) => [path, `${path}~`])), false);
}

/** The same for a move, with what moves and has paths of its own. Nothing in the project changes. */
export const usersAfter = (editor: Editor, moves: Moves) => search(editor, moves, true);

async function search(editor: Editor, moves: Moves, withMoved: boolean): Promise<Users> {
  const move = moveOf(moves);
  const { entries } = editor.state.getState();
  const names = [...moves.keys()].map(
    (path) => fileNameOf(path) + (isFolderIn(editor, path) ? '/' : ''),
  );
  // Formats escape other characters in their own ways, so only this part is sure to be in the text.
  const clues = names.map(
    (name) =>
      name
        .toLowerCase()
        .split(/[^\w.-]+/)
        .sort((a, b) => b.length - a.length)[0],
  );
  const unsaved = new Map(editor.disk.state.getState().unsaved.map((one) => [one.path, one]));
  const surroundings = surroundingsIn(fileSourceOf(editor.files));
  const users: Users = { followers: [], others: [] };

  async function examine(file: string) {
    const { bytes: saved, version } = await editor.files.read(file);
    const edited = unsaved.get(file)?.serialize();
    const old = edited ?? new TextDecoder().decode(saved);
    const lower = old.toLowerCase();
    const hasClue = clues.some((clue) => lower.includes(clue));
    if (!hasClue && kindOf(file) !== 'world' && !move(file)) return;
    const bytes = edited === undefined ? saved : new TextEncoder().encode(edited);
    try {
      const { text, document } = await followed(surroundings, file, bytes, move);
      if (text !== undefined) users.followers.push({ path: file, text, version, saved });
      if (document && names.some((name) => namesOtherwise(document, name, move)))
        users.others.push(file);
    } catch (error) {
      if (!(error instanceof InputError) || failedAs(error, 'offline')) throw error;
      const isLost = move(file) && isTiledFile(file);
      const folded = foldPath(old);
      if (isLost || names.some((name) => folded.includes(foldPath(name)))) users.others.push(file);
    }
  }

  const waiting = entries
    .map((entry) => entry.path)
    .filter((file) => TEXT_FILE.test(file) && (withMoved || !move(file)))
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
  if (kindOf(path) === 'text') return { text: retargetRuleList(path, bytes, move) };
  const read = async (file: string) => (file === path ? bytes : surroundings.read(file));
  const document = await openAny(new Project({ ...surroundings, read }), path);
  // The search for patterns and plain text goes by the paths as they were.
  const text = retarget(document, move) ? document.serialize() : undefined;
  document.history.undo();
  return { text, document };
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
