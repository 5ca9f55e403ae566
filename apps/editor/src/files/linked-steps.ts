import type { Document, Transaction } from '@isorama/scene';
import type { Editor } from '../model';
import { listOf } from '../nodes/names';

/**
 * Makes one change that spans files, as one undo step in each, and gives those that it changed.
 * Undoing, redoing or discarding any of the steps does the same to the rest, since half of such a
 * change is worse than none, and most of the files may have no tab.
 */
export function editTogether(
  { disk, output }: Editor,
  title: string,
  documents: Iterable<Document>,
  change: (tx: Transaction) => void,
): Document[] {
  const merge = {};
  const links: { document: Document; index: number; step: unknown; base: string | null }[] = [];
  try {
    for (const document of new Set(documents)) {
      const { history } = document;
      const index = history.position;
      document.edit(title, change, { merge });
      if (history.position > index)
        links.push({ document, index, step: history.steps[index], base: disk.versionOf(document) });
    }
  } catch (error) {
    for (const { document } of links) document.history.cancel(merge);
    throw error;
  }

  let applied = true;
  function turn(to: boolean, leader: Document) {
    applied = to;
    const stuck = links.filter(({ document, index, step }) => {
      const { history } = document;
      const isNext = history.steps[index] === step && history.position === index + Number(!to);
      if (isNext) history.goTo(index + Number(to));
      return document !== leader && !isNext && history.position > index !== to;
    });
    if (stuck.length === 0) return;
    const paths = listOf(stuck.map(({ document }) => document.path));
    output.warn(
      `"${title}" was not ${to ? 'redone' : 'undone'} in ${paths}, for later edits there.`,
    );
  }

  for (const { document, index, step, base } of links.length > 1 ? links : []) {
    const stop = document.subscribe(({ cause }) => {
      const { steps, position } = document.history;
      if (steps[index] === step) {
        if (/^(un|re)do$/.test(cause) && position > index !== applied) turn(!applied, document);
        return;
      }
      stop();
      const isDiscarded = cause === 'reload' && disk.versionOf(document) === base;
      if (isDiscarded && applied) turn(false, document);
    });
  }
  return links.map(({ document }) => document);
}
