import { Scene, type Document } from '@isorama/scene';
import { fileNameOf, type Editor, type SceneTab, type Tab } from '../model';
import { unsavedTopic } from '../model/disk-sync';
import { editedWith } from '../model/undo';
import { withLinked } from './linked-steps';

const documentsOf = (tabs: readonly Tab[]) => tabs.map(({ document }) => document);

/** Saves each one that it can, and says why of the others. Resolves to whether all are saved. */
export async function saveDocuments(editor: Editor, documents: readonly Document[]) {
  let all = true;
  // A scene goes last, so that it never names a tileset that is not on disk yet.
  const isScene = (document: Document) => Number(document instanceof Scene);
  for (const document of withLinked(editor, documents).toSorted(
    (a, b) => isScene(a) - isScene(b),
  )) {
    const topic = unsavedTopic(document.path);
    editor.output.withdraw(topic);
    const saved = await editor.disk
      .save(document)
      .catch((error) => editor.output.error(error, { topic, lasting: true }));
    all &&= saved === true;
  }
  return all;
}

/** Saves the file in front and the tilesets that it uses, and whatever else has no tab of its own. */
export function saveScene(editor: Editor, scene: Document): Promise<boolean> {
  const others = new Set(documentsOf(editor.state.getState().tabs));
  for (const own of editedWith(scene)) others.delete(editor.disk.keeperOf(own));
  const { unsaved } = editor.disk.state.getState();
  return saveDocuments(
    editor,
    unsaved.filter((document) => !others.has(document)),
  );
}

/** Closes a tab, after asking about the unsaved work that no other tab shows. */
export async function closeTab(editor: Editor, tab: Tab): Promise<void> {
  const others = documentsOf(editor.state.getState().tabs.filter((other) => other !== tab));
  const shownElsewhere = new Set(others.flatMap(editedWith));
  const unsaved = editedWith(tab.document).filter(
    (document) => editor.disk.isUnsaved(document) && !shownElsewhere.has(document),
  );
  if (unsaved.length > 0) {
    const choice = await editor.questions.ask(
      `Close ${tab.title ?? fileNameOf(tab.path)}?`,
      `There are unsaved edits to ${unsaved.map(({ path }) => path).join(', ')}.`,
      ['Discard', 'Cancel', 'Save'],
    );
    if (choice === 'Discard') await Promise.all(unsaved.map((one) => editor.disk.revert(one)));
    else if (choice !== 'Save' || !(await saveDocuments(editor, unsaved))) return;
  }
  editor.close(tab);
}

export async function revertScene(editor: Editor, scene: Document): Promise<void> {
  const choice = await editor.questions.ask(
    `Revert ${fileNameOf(scene.path)}?`,
    'It goes back to what is on disk. This cannot be undone.',
    ['Revert', 'Cancel'],
  );
  if (choice === 'Revert') await editor.disk.revert(scene);
}

/** Writes a scene under another name, or in the other format, and carries on in that file. */
export async function saveSceneAs(editor: Editor, tab: SceneTab, path: string): Promise<void> {
  await editor.files.write(path, tab.scene.serialize(path), null);
  editor.output.log(`Saved ${path}`);
  if (!(await editor.open(path))) return;
  editor.close(tab);
  if (editor.disk.isUnsaved(tab.scene)) await editor.disk.revert(tab.scene);
}
