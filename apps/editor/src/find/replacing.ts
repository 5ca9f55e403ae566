import { replaceUses, type Document, type Substitute } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { editTogether } from '../files/linked-steps';
import { openAny } from '../files/reading-apart';
import type { Editor } from '../model';
import { countOf } from '../model/names';
import { currentTile, titleOfTile } from '../model/tile-names';
import { finderOf, type Results } from './finder';
import type { Form } from './form';

/** Files are opened this many at a time, with a breath for the page in between. */
const OPENED_AT_ONCE = 64;

/** How many uses there are, how many of them replacing would change, and in which files. */
export function tally(results: Results | undefined) {
  const sum = { all: 0, replaceable: 0, paths: [] as string[] };
  for (const { path, uses } of results?.files ?? []) {
    const before = sum.replaceable;
    for (const { count, kept } of uses) {
      sum.all += count;
      if (!kept) sum.replaceable += count;
    }
    if (sum.replaceable > before) sum.paths.push(path);
  }
  return sum;
}

/** What the user has put under Replace With, in words. Undefined if that is not enough to go on. */
export function replacementText({ kind, replacement }: Form): string | undefined {
  if (kind === 'tile') return replacement.tile && titleOfTile(replacement.tile);
  const text = replacement[kind];
  return kind === 'value' ? text : text?.trim() || undefined;
}

async function replacementOf({ project }: Editor, form: Form): Promise<Substitute> {
  const text = replacementText(form);
  if (text === undefined) throw new InputError('Choose what to replace it with.');
  if (form.kind === 'tile' && form.replacement.tile) return currentTile(form.replacement.tile);
  if (form.kind === 'template') return project.openTemplate(text);
  return form.kind === 'scene' ? project.openScene(text) : text;
}

/** The last replacement: one of its files, and its step there. Undoing that undoes all. */
type Replaced = { last?: { document: Document; step: unknown } };

const replaced = new WeakMap<Editor, StoreApi<Replaced>>();

export function replacedIn(editor: Editor): StoreApi<Replaced> {
  const store = replaced.get(editor) ?? createStore<Replaced>(() => ({}));
  replaced.set(editor, store);
  return store;
}

/** Whether the last replacement is still in force. */
export function canUndoReplace(editor: Editor): boolean {
  const { document, step } = replacedIn(editor).getState().last ?? {};
  const { steps = [], position = 0 } = document?.history ?? {};
  return steps.slice(0, position).some((one) => one === step);
}

export function undoReplace(editor: Editor): void {
  const { last } = replacedIn(editor).getState();
  if (!last || !canUndoReplace(editor)) return;
  const { history, path } = last.document;
  if (history.steps[history.position - 1] !== last.step)
    throw new InputError(`There are later edits in ${path}. Undo those first.`);
  history.undo();
}

/** Replaces what the Find panel lists, as one undo step. If any use cannot take it, none is changed. */
export async function replaceAll(editor: Editor): Promise<void> {
  const finder = finderOf(editor);
  const form = finder.form.getState();
  const { results } = finder.state.getState();
  if (!results) return;
  const { paths } = tally(results);
  const documents: Document[] = [];
  for (let first = 0; first < paths.length; first += OPENED_AT_ONCE) {
    const some = paths.slice(first, first + OPENED_AT_ONCE);
    documents.push(...(await Promise.all(some.map((path) => openAny(editor.project, path)))));
    await new Promise((resolve) => setTimeout(resolve));
  }
  const replacement = await replacementOf(editor, form);

  let count = 0;
  const changed = editTogether(editor, `Replace ${form.kind}`, documents, (tx) => {
    count += replaceUses(tx, results.query, replacement, results.scope);
  });
  const [document] = changed;
  if (!document) return editor.output.notice('Nothing has changed.');
  const { steps, position } = document.history;
  replacedIn(editor).setState({ last: { document, step: steps[position - 1] } });
  editor.output.notice(`Replaced ${countOf(count, 'use')} in ${countOf(changed.length, 'file')}.`, {
    offer: { label: 'Undo', run: () => undoReplace(editor) },
  });
}
