import { PROJECT_FILE, WorldDocument } from '@isorama/scene';
import { InputError, messageOf } from '@isorama/sim-core/error';
import { extensionOf, fileNameOf, folderOf, foldPath, kindOf, type Editor } from '../model';
import { mainSceneOf, setMainScene } from '../model/project-file';
import { countOf } from '../nodes/names';
import { retarget } from './references';
import { saveDocuments } from './saving';
import { openAlone, usersOf } from './users';

const MOST_LISTED = 8;

function listOf(paths: readonly string[]): string {
  const rest = paths.length - MOST_LISTED;
  return paths.slice(0, MOST_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/**
 * Renames or moves a file, and changes the Tiled files that name it. The old file goes last, so
 * that every reference holds wherever this stops.
 */
export async function renameFile(editor: Editor, from: string, to: string): Promise<void> {
  const { disk, files, output, questions, state } = editor;
  const title = `Rename ${fileNameOf(from)}?`;
  if (foldPath(extensionOf(from)) !== foldPath(extensionOf(to)))
    throw new InputError(`The name must still end in .${extensionOf(from)}.`);

  const { unsaved } = disk.state.getState();
  if (unsaved.length > 0) {
    const message = `The edits to ${listOf(unsaved.map(({ path }) => path))} must be saved first.`;
    const choice = await questions.ask(title, message, ['Save and Rename', 'Cancel']);
    if (choice !== 'Save and Rename' || !(await saveDocuments(editor, unsaved))) return;
  }
  const content = await contentFor(editor, from, to);
  const wasMain = (await mainSceneOf(editor)) === from;
  const { followers, others } = await usersOf(editor, from, to);
  if (others.length > 0) {
    const message = `You will have to change ${listOf(others)} yourself, where the old name is used.`;
    if ((await questions.ask(title, message, ['Rename', 'Cancel'])) !== 'Rename') return;
  }

  await files.write(to, content, null);
  try {
    for (const { document, version } of followers) {
      await files.write(document.path, document.serialize(), version);
      for (const open of disk.documentsAt(document.path)) await disk.revert(open);
    }
    if (wasMain) await setMainScene(editor, to);
    await disk.trash(from);
  } catch (error) {
    const outcome = `${from} stays beside its copy, ${to}, so nothing is broken.`;
    throw new Error(`${messageOf(error)} ${outcome}`, { cause: error });
  }

  await editor.listFiles();
  state.setState({ chosenFile: to });
  await replaceTab(editor, from, to);
  const changed =
    followers.length > 0 ? `, and changed ${countOf(followers.length, 'file')} to match` : '';
  output.notice(`Renamed ${from} to ${to}${changed}.`);
}

/** What a file must hold under its new path, since the paths in it are relative. */
async function contentFor(editor: Editor, from: string, to: string): Promise<string | Uint8Array> {
  const { bytes } = await editor.files.read(from);
  const kind = kindOf(from);
  const stays = folderOf(from) === folderOf(to);
  if (kind === 'image' || kind === 'script') return bytes;
  const document = await openAlone(editor, from, bytes).catch((error: unknown) => {
    if (!stays && kind !== 'json') throw error;
  });
  if (!stays && document instanceof WorldDocument && document.data.patterns.length > 0)
    throw new InputError(`${from} finds its maps by a pattern, so it must stay in their folder.`);
  return document && (retarget(document, from, to) || !stays) ? document.serialize(to) : bytes;
}

async function replaceTab(editor: Editor, from: string, to: string): Promise<void> {
  const { tabs, active } = editor.state.getState();
  const old = tabs.find(({ path }) => path === from);
  if (!old) return;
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
  const isMain = (await mainSceneOf(editor).catch(() => undefined)) === path;
  const users = [...followers.map(({ document }) => document.path), ...others];
  if (isMain) users.unshift(PROJECT_FILE);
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
