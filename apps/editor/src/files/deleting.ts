import type { Editor } from '../model';
import { countOf, listOf } from '../model/names';
import { nameOfAll, outermost } from './file-tree';
import { saveDocuments } from './saving';
import { isFolderIn, moveOf, usersOf } from './users';

/** Moves files and folders to the trash, with any unsaved edits, after saying what would miss them. */
export async function deleteFiles(editor: Editor, chosen: readonly string[]): Promise<void> {
  const { disk, files, state } = editor;
  const paths = outermost(chosen);
  const goes = moveOf(new Map(paths.map((path) => [path, path])));
  const count = state
    .getState()
    .entries.filter(({ path }) => goes(path) && !path.endsWith('/')).length;
  const { followers, others } = await usersOf(editor, ...paths);
  const users = [...new Set([...followers.map((one) => one.path), ...others])];
  const [it, is, moves] =
    paths.length > 1 ? ['them', 'They are', 'They move'] : ['it', 'It is', 'It moves'];
  const choice = await editor.questions.ask(
    `Delete ${nameOfAll(paths)}?`,
    [
      paths.some((path) => isFolderIn(editor, path))
        ? `That is ${countOf(count, 'file')} in all.`
        : [],
      users.length > 0 ? `${is} used by ${listOf(users)}.` : `No other file names ${it}.`,
      `${moves} to .isorama/trash in the project, where you can get ${it} back.`,
    ]
      .flat()
      .join(' '),
    ['Delete', 'Cancel'],
  );
  const open = editor.project.documents().filter(({ path }) => goes(path));
  if (choice !== 'Delete' || !(await saveDocuments(editor, open))) return;

  const kept: string[] = [];
  try {
    for (const path of paths) {
      const isInside = moveOf(new Map([[path, path]]));
      await disk.vacate(isInside, async () => void kept.push(await files.trash(path)));
      for (const tab of state.getState().tabs) if (isInside(tab.path)) editor.close(tab);
    }
  } finally {
    state.setState({ chosenFiles: [] });
    await editor.listFiles();
  }
  editor.output.notice(
    `Moved ${listOf(paths)} to ${kept.length > 1 ? '.isorama/trash' : kept[0]}.`,
  );
}
