import type { StoredDraft } from './draft';
import type { Editor } from './editor';
import { restoreDrafts } from './left-drafts';
import { Recovery } from './recovery';

/** By key. */
export type MemoryDrafts = Record<string, StoredDraft>;

let pages = 0;

/** Starts an editor on what earlier pages left in `drafts`, and keeps its own there. */
export async function startRecovery(editor: Editor, drafts: MemoryDrafts, alive: string[] = []) {
  const page = `page${++pages}`;
  const recovery = new Recovery(editor, page, {
    change(write, close) {
      for (const draft of write) drafts[draft.key] = draft;
      for (const key in close) Reflect.deleteProperty(drafts, key);
    },
  });
  await restoreDrafts(editor, recovery, { drafts: Object.values(drafts), pages: alive });
  return { page, recovery };
}
