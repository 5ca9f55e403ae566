import { Scene, type Document, type Tileset, type Transaction } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { editTogether } from '../files/linked-steps';
import { usersOf } from '../files/users';
import { kindOf, SceneTab, type Editor } from '../model';
import { listOf } from '../model/names';
import { toolboxOf } from '../toolbox/toolboxes';

/**
 * Opens every document of the project that may hold ids of a tileset's tiles, with the tileset's own
 * last. `unread` are the maps and templates that name it and cannot be opened.
 */
export async function holdersOf(editor: Editor, tileset: Tileset, known: readonly Document[] = []) {
  const { project } = editor;
  const home = tileset.document;
  // A scene that has never been saved is in no listing.
  const open = project
    .documents()
    .filter((one) => one instanceof Scene && one.dependencies().includes(home));
  const found = new Set<Document>([...known, ...open, home]);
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
  // A map may also show its tiles through a template alone.
  const templates = [...found].filter((one) => one.kind.name === 'template');
  for (const { path } of home instanceof Scene ? [] : templates) {
    for (const user of (await usersOf(editor, path)).followers)
      await project.openScene(user.path).then(
        (scene) => found.add(scene),
        () => undefined,
      );
  }
  for (const one of [...found])
    if (one instanceof Scene) for (const used of one.dependencies()) found.add(used);
  const isOpen = (path: string) => [...found].some((one) => one.path === path);
  // Each is changed while all that it reads is as it was.
  const rank = (one: Document) => (one === home ? 2 : one instanceof Scene ? 0 : 1);
  return {
    documents: [...found].sort((a, b) => rank(a) - rank(b)),
    unread: others.filter((path) => /^(scene|template)$/.test(`${kindOf(path)}`) && !isOpen(path)),
  };
}

/** The same, but it throws unless all of them can be changed. */
export async function editableHolders(editor: Editor, tileset: Tileset): Promise<Document[]> {
  if (tileset.path.startsWith('../')) {
    throw new InputError(
      `${tileset.path} is outside the project, so the maps that use it cannot all be found. Open a folder that holds it.`,
    );
  }
  const { documents, unread } = await holdersOf(editor, tileset);
  if (unread.length === 0) return documents;
  throw new InputError(
    `${listOf(unread)} cannot be opened, and would be left with the wrong tiles of ${tileset.data.name}. Mend or move that first.`,
  );
}

/**
 * Makes a change in a tileset and in every file that uses it, as one undo step, and gives the files
 * that changed. `plan` is called once they are all open, as the tileset may have changed meanwhile.
 */
export async function editEverywhere(
  editor: Editor,
  tileset: Tileset,
  title: string,
  plan: () => (tx: Transaction) => void,
): Promise<Document[]> {
  const changed = editTogether(editor, title, await editableHolders(editor, tileset), plan());
  putDownInks(editor, changed);
  return changed;
}

/** What is in hand to paint these scenes with is gids, which may have come to mean other tiles. */
export function putDownInks(editor: Editor, documents: readonly Document[]): void {
  for (const tab of editor.state.getState().tabs) {
    if (tab instanceof SceneTab && documents.includes(tab.scene))
      toolboxOf(editor, tab).choose('select', { ink: undefined, lastTerrain: undefined });
  }
}
