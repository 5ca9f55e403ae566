import { Annotation, type Extension } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import { changeBetween, type TextChange } from '@isorama/scene';
import type { CodeTab } from '../code-tab';

// The document is the only copy of a file's text and of its history. CodeMirror shows it.

/** Typing is one undo step until it pauses for this long, or the cursor is moved. */
const PAUSE_MS = 1000;

const STEP_NAMES = {
  'input.replace': 'Replace',
  'input.paste': 'Paste',
  'delete.cut': 'Cut',
  input: 'Type',
  delete: 'Delete text',
  move: 'Move text',
};

const fromDocument = Annotation.define<true>();

/** Makes a view show its document's text. With `follow`, the cursor goes to what changed. */
export function catchUp(view: EditorView, { document }: CodeTab, follow = false): void {
  const shown = view.state.doc.toString();
  if (shown === document.text) return;
  const changes = changeBetween(shown, document.text);
  const anchor = changes.from + changes.insert.length;
  view.dispatch({
    changes,
    annotations: fromDocument.of(true),
    ...(follow && { selection: { anchor }, scrollIntoView: true }),
  });
}

/** Passes a view's edits, and its Undo and Redo, to the tab's document. */
export function documentLink(tab: CodeTab): Extension {
  const { editor, document } = tab;
  let step: { name: string; timeMs: number } | undefined;

  function passOn({ view, changes, transactions, docChanged, selectionSet }: ViewUpdate) {
    if (!docChanged || transactions.some((one) => one.annotation(fromDocument))) {
      if (selectionSet) step = undefined;
      return;
    }
    const [, name = 'Edit text'] =
      Object.entries(STEP_NAMES).find(([event]) => transactions[0].isUserEvent(event)) ?? [];
    const timeMs = performance.now();
    const goesOn = /^(Type|Delete)/.test(name) && document.dirty;
    if (!goesOn || step?.name !== name || timeMs - step.timeMs > PAUSE_MS) step = { name, timeMs };
    step.timeMs = timeMs;
    const list: TextChange[] = [];
    changes.iterChanges((from, to, _, __, text) => list.push({ from, to, insert: `${text}` }));
    try {
      document.change(name, list, { merge: step });
    } catch (error) {
      editor.output.error(error);
      catchUp(view, tab);
    }
  }

  const running = (id: string) => () => (void editor.run(id), true);
  const [undo, redo] = [running('edit.undo'), running('edit.redo')];
  return [
    EditorView.updateListener.of(passOn),
    keymap.of([
      { key: 'Mod-z', run: undo, shift: redo },
      { key: 'Mod-y', run: redo },
    ]),
    // The browser's own menu has Undo and Redo too.
    EditorView.domEventHandlers({
      beforeinput: ({ inputType }) =>
        (inputType === 'historyUndo' && undo()) || (inputType === 'historyRedo' && redo()),
    }),
  ];
}
