import {
  describeResize,
  planResize,
  recordSheetSize,
  renumberTiles,
  resizedSheetsOf,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { editTogether } from '../files/linked-steps';
import type { Editor } from '../model';
import { countOf, listOf } from '../model/names';
import { holdersOf } from '../tiles/holders';
import type { SceneProblem } from './problems';

/** Asks what to do about a tileset whose image has another size, and does it in every file. */
export async function mendSheet(editor: Editor, { scenePath, file, message }: SceneProblem) {
  const scene = await editor.project.openScene(scenePath);
  const find = () =>
    resizedSheetsOf(scene).find(
      (one) => one.tileset.path === file && describeResize(one) === message,
    );
  const resized = find();
  if (!resized) return;
  const { document: home, data } = resized.tileset;
  if (file.startsWith('../'))
    throw new InputError(`${file} is outside the project. Open a folder that holds it to edit it.`);
  const record = () => home.edit('Record image size', (tx) => recordSheetSize(tx, resized));
  if (!resized.shifts) return record();

  const { documents, unread } = await holdersOf(editor, resized.tileset, [scene]);
  const cut = resized.after.columns < resized.before.columns;
  const choice = await editor.questions.ask(
    `Renumber the tiles of ${data.name}?`,
    [
      message,
      'Renumbering gives each tile its old picture back, in every file that uses the tileset.',
      cut ? 'Tiles in the columns that were cut off are erased.' : [],
      unread.length > 0 ? `It leaves out ${listOf(unread)}, which cannot be opened.` : [],
    ]
      .flat()
      .join(' '),
    ['Renumber', 'Keep Numbers', 'Cancel'],
  );
  // The files may have changed while the question waited.
  const latest = find();
  if (!latest) return;
  if (choice === 'Keep Numbers') return record();
  if (choice !== 'Renumber') return;
  const changed = editTogether(editor, `Renumber ${data.name}`, documents, (tx) =>
    renumberTiles(tx, planResize(latest)),
  );
  const paths = changed.map(({ path }) => path);
  editor.output.notice(`Renumbered ${countOf(paths.length, 'file')}: ${listOf(paths)}.`);
}
