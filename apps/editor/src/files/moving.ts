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
import { countOf, listOf } from '../nodes/names';
import { saveDocuments } from './saving';
import { isFolderIn, moveOf, usersOf, type Follower } from './users';

/** Renames or moves a file or a folder, and changes the Tiled files and settings that name it. */
export async function renameFile(editor: Editor, from: string, to: string): Promise<void> {
  const { disk, output, questions, state } = editor;
  const title = `Rename ${fileNameOf(from)}?`;
  const isFolder = isFolderIn(editor, from);
  if (!isFolder && foldPath(extensionOf(from)) !== foldPath(extensionOf(to)))
    throw new InputError(`The name must still end in .${extensionOf(from)}.`);

  const { unsaved } = disk.state.getState();
  if (unsaved.length > 0) {
    const message = `The edits to ${listOf(unsaved.map(({ path }) => path))} must be saved first.`;
    const choice = await questions.ask(title, message, ['Save and Rename', 'Cancel']);
    if (choice !== 'Save and Rename' || !(await saveDocuments(editor, unsaved))) return;
    await editor.listFiles();
  }
  const { followers, others } = await usersOf(editor, from, to);
  if (!isFolder && folderOf(from) !== folderOf(to)) await checkMayLeave(editor, from, followers);
  if (others.length > 0) {
    const message = `You will have to change ${listOf(others)} yourself, where the old name is used.`;
    if ((await questions.ask(title, message, ['Rename', 'Cancel'])) !== 'Rename') return;
  }

  // Many disks cannot hold two names that differ only in letter case.
  const canCopy = !isFolder && foldPath(from) !== foldPath(to);
  await (canCopy ? renameByCopy : renameInPlace)(editor, from, to, followers);

  await editor.listFiles();
  await disk.compare(isTiledProject);
  await editor.project.findSettings();
  state.setState({ chosenFile: isFolder ? `${to}/` : to });
  const move = moveOf(from, to);
  for (const tab of state.getState().tabs) await replaceTab(editor, tab, move(tab.path));
  const count = followers.filter(({ path }) => path !== from).length;
  const changed = count > 0 ? `, and changed ${countOf(count, 'file')} to match` : '';
  output.notice(`Renamed ${from} to ${to}${changed}.`);
}

/** The old file goes last, so that every reference holds wherever this stops. */
async function renameByCopy(editor: Editor, from: string, to: string, followers: Follower[]) {
  const { disk, files } = editor;
  const own = followers.find(({ path }) => path === from);
  await files.write(to, own?.text ?? (await files.read(from)).bytes, null);
  try {
    for (const { path, text, version } of followers.filter((one) => one !== own)) {
      await files.write(path, text, version);
      for (const open of disk.documentsAt(path)) await disk.revert(open);
    }
    await disk.trash(from);
  } catch (error) {
    const outcome = `${from} stays beside its copy, ${to}, so nothing is broken.`;
    throw new Error(`${messageOf(error)} ${outcome}`, { cause: error });
  }
}

/** If a file cannot be changed, all is put back. */
function renameInPlace({ disk, files }: Editor, from: string, to: string, followers: Follower[]) {
  const move = moveOf(from, to);
  async function write(old: string, content: string | Uint8Array, expected: string) {
    const version = await files.write(move(old) ?? old, content, expected);
    for (const open of move(old) ? [] : disk.documentsAt(old)) await disk.revert(open);
    return version;
  }
  return disk.vacate(move, async () => {
    await files.move(from, to);
    const undo: (() => Promise<unknown>)[] = [() => files.move(to, from)];
    try {
      for (const { path: old, text, version, saved } of followers) {
        const written = await write(old, text, version);
        undo.unshift(() => write(old, saved, written));
      }
    } catch (error) {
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

/** Moves a file to the trash, with any unsaved edits, after saying what would miss it. */
export async function deleteFile(editor: Editor, path: string): Promise<void> {
  const { disk, state } = editor;
  const { followers, others } = await usersOf(editor, path);
  const users = [...new Set([...followers.map((one) => one.path), ...others])];
  const use = users.length > 0 ? `It is used by ${listOf(users)}.` : 'No other file names it.';
  const choice = await editor.questions.ask(
    `Delete ${fileNameOf(path)}?`,
    `${use} It moves to .isorama/trash in the project, where you can get it back.`,
    ['Delete', 'Cancel'],
  );
  if (choice !== 'Delete' || !(await saveDocuments(editor, disk.documentsAt(path)))) return;

  const kept = await disk.trash(path);
  for (const tab of state.getState().tabs) if (tab.path === path) editor.close(tab);
  state.setState({ chosenFile: undefined });
  await editor.listFiles();
  editor.output.notice(`Moved ${path} to ${kept}.`);
}
