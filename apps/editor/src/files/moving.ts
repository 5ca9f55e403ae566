import { isTiledProject, PROJECT_FILE } from '@isorama/scene';
import { InputError, messageOf } from '@isorama/sim-core/error';
import {
  extensionOf,
  fileNameOf,
  folderOf,
  foldPath,
  kindOf,
  type Editor,
  type Tab,
} from '../model';
import { countOf, listOf } from '../model/names';
import { nameOfAll, outermost } from './file-tree';
import { saveDocuments } from './saving';
import { faultOfNewPath } from './scene-path';
import { isFolderIn, moveOf, usersAfter, type Follower, type Moves } from './users';

/** Renames or moves a file or a folder, and changes the Tiled files and settings that name it. */
export async function renameFile(editor: Editor, from: string, to: string): Promise<void> {
  if (!isFolderIn(editor, from) && foldPath(extensionOf(from)) !== foldPath(extensionOf(to)))
    throw new InputError(`The name must still end in .${extensionOf(from)}.`);
  await relocate(editor, new Map([[from, to]]), 'Rename', `Renamed ${from} to ${to}`);
}

/** The same for several, which keep their names. `folder` ends in a slash, or is empty for the top. */
export async function moveInto(
  editor: Editor,
  paths: readonly string[],
  folder: string,
): Promise<void> {
  const moving = outermost(paths).filter((path) => folderOf(path) !== folder);
  const moves = new Map(moving.map((path) => [path, folder + fileNameOf(path)]));
  const taken = new Set<string>();
  for (const [from, to] of moves) {
    if (folder.startsWith(`${from}/`)) throw new InputError(`${from} cannot go inside itself.`);
    const isTwice = taken.size === taken.add(foldPath(to)).size;
    const fault = isTwice ? `Two of them are named ${fileNameOf(to)}.` : faultOfNewPath(editor, to);
    if (fault) throw new InputError(`${fault} Nothing was moved.`);
  }
  const outcome = `Moved ${listOf(moving)} to ${folder || 'the top of the project'}`;
  if (moves.size > 0) await relocate(editor, moves, 'Move', outcome);
}

async function relocate(editor: Editor, moves: Moves, verb: 'Rename' | 'Move', outcome: string) {
  const { disk, output, questions, state } = editor;
  const title = `${verb} ${nameOfAll([...moves.keys()])}?`;
  const { unsaved } = disk.state.getState();
  if (unsaved.length > 0) {
    const message = `The edits to ${listOf(unsaved.map(({ path }) => path))} must be saved first.`;
    const choice = await questions.ask(title, message, [`Save and ${verb}`, 'Cancel']);
    if (choice !== `Save and ${verb}` || !(await saveDocuments(editor, unsaved))) return;
    await editor.listFiles();
  }
  const { followers, others } = await usersAfter(editor, moves);
  const folders = new Set([...moves.keys()].filter((from) => isFolderIn(editor, from)));
  for (const [from, to] of moves)
    if (!folders.has(from) && folderOf(from) !== folderOf(to))
      await checkMayLeave(editor, from, followers);
  if (others.length > 0) {
    const message = `You will have to change ${listOf(others)} yourself, where the old name is used.`;
    if ((await questions.ask(title, message, [verb, 'Cancel'])) !== verb) return;
  }

  // Many disks cannot hold two names that differ only in letter case.
  const canCopy =
    folders.size === 0 && [...moves].every(([from, to]) => foldPath(from) !== foldPath(to));
  await (canCopy ? renameByCopy : renameInPlace)(editor, moves, followers);

  await editor.listFiles();
  await disk.compare(isTiledProject);
  await editor.project.findSettings();
  state.setState({
    chosenFiles: [...moves].map(([from, to]) => (folders.has(from) ? `${to}/` : to)),
  });
  const move = moveOf(moves);
  for (const tab of state.getState().tabs) await replaceTab(editor, tab, move(tab.path));
  const count = followers.filter(({ path }) => !moves.has(path)).length;
  const changed = count > 0 ? `, and changed ${countOf(count, 'file')} to match` : '';
  output.notice(`${outcome}${changed}.`);
}

/** The old files go last, so that every reference holds wherever this stops. */
async function renameByCopy({ disk, files }: Editor, moves: Moves, followers: Follower[]) {
  const copies: [from: string, to: string][] = [];
  try {
    for (const [from, to] of moves) {
      const own = followers.find(({ path }) => path === from);
      await files.write(to, own?.text ?? (await files.read(from)).bytes, null);
      copies.push([from, to]);
    }
    for (const { path, text, version } of followers.filter((one) => !moves.has(one.path))) {
      await files.write(path, text, version);
      for (const open of disk.documentsAt(path)) await disk.revert(open);
    }
    for (; copies.length > 0; copies.shift()) await disk.trash(copies[0][0]);
  } catch (error) {
    if (copies.length === 0) throw error;
    const pairs = copies.map(([from, to]) => `${from} stays beside its copy, ${to}`);
    throw new Error(`${messageOf(error)} ${listOf(pairs)}, so nothing is broken.`, {
      cause: error,
    });
  }
}

/** If a file cannot be changed, all is put back. */
function renameInPlace({ disk, files }: Editor, moves: Moves, followers: Follower[]) {
  const move = moveOf(moves);
  async function write(old: string, content: string | Uint8Array, expected: string) {
    const version = await files.write(move(old) ?? old, content, expected);
    for (const open of move(old) ? [] : disk.documentsAt(old)) await disk.revert(open);
    return version;
  }
  return disk.vacate(move, async () => {
    const undo: (() => Promise<unknown>)[] = [];
    try {
      for (const [from, to] of moves) {
        await files.move(from, to);
        undo.unshift(() => files.move(to, from));
      }
      for (const { path: old, text, version, saved } of followers) {
        const written = await write(old, text, version);
        undo.unshift(() => write(old, saved, written));
      }
    } catch (error) {
      if (undo.length === 0) throw error;
      for (const step of undo) await step();
      throw new Error(`${messageOf(error)} Nothing was renamed.`, { cause: error });
    }
  });
}

/** Refuses to move a file whose meaning comes from the folder that it is in. */
async function checkMayLeave(editor: Editor, path: string, followers: readonly Follower[]) {
  if (kindOf(path) === 'world' && (await editor.project.openWorld(path)).data.patterns.length > 0)
    throw new InputError(`${path} finds its maps by a pattern, so it must stay in their folder.`);
  if (isTiledProject(path) && !followers.some((one) => fileNameOf(one.path) === PROJECT_FILE)) {
    throw new InputError(
      `${path} gives its classes to the scenes in its folder. To move it, first name it as tiledProject in ${PROJECT_FILE}.`,
    );
  }
}

async function replaceTab(editor: Editor, old: Tab, to: string | undefined): Promise<void> {
  const { tabs, active } = editor.state.getState();
  if (to === undefined) return;
  const fresh = await editor.open(to);
  editor.close(old);
  if (!fresh) return;
  editor.state.setState({
    tabs: tabs.with(tabs.indexOf(old), fresh),
    active: active === old ? fresh : active,
  });
}
