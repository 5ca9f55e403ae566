import {
  describeResize,
  recordSheetSize,
  renumberTiles,
  resizedSheetsOf,
  Scene,
  type Document,
  type ResizedSheet,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { editTogether } from '../files/linked-steps';
import { usersOf } from '../files/users';
import { kindOf, type Editor } from '../model';
import { countOf, listOf } from '../nodes/names';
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

  const { documents, unread } = await holdersOf(editor, scene, resized);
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
    renumberTiles(tx, latest),
  );
  const paths = changed.map(({ path }) => path);
  editor.output.notice(`Renumbered ${countOf(paths.length, 'file')}: ${listOf(paths)}.`);
}

/** Every document that may hold ids of a tileset's tiles. Its own comes last. */
async function holdersOf(editor: Editor, scene: Scene, { tileset }: ResizedSheet) {
  const { project } = editor;
  const home = tileset.document;
  const found = new Set<Document>([scene, home]);
  const { followers, others } =
    home instanceof Scene ? { followers: [], others: [] } : await usersOf(editor, home.path);
  for (const { path } of followers) {
    const opening = project
      .openScene(path)
      .catch(() => project.openTemplate(path))
      .catch(() => project.openTileset(path));
    await opening.then(
      (document) => found.add(document),
      () => undefined,
    );
  }
  await project.settled();
  for (const one of [...found])
    if (one instanceof Scene) for (const used of one.dependencies()) found.add(used);
  const isOpen = (path: string) => [...found].some((one) => one.path === path);
  return {
    documents: [...[...found].filter((one) => one !== home), home],
    unread: others.filter((path) => /^(scene|template)$/.test(`${kindOf(path)}`) && !isOpen(path)),
  };
}
