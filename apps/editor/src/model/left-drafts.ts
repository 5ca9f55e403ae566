import { Project, type Document } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { fileSourceOf } from '@isorama/project-files';
import { openDocument } from './document-kinds';
import { readDraft, type Draft, type StoredDraft } from './draft';
import type { Editor } from './editor';
import { opensInTab } from './file-kinds';
import type { Recovery } from './recovery';

/** What a page finds when it starts. */
export interface LeftDrafts {
  drafts: readonly StoredDraft[];
  /** The ids of the pages that are known to be open. */
  pages: readonly string[];
}

/**
 * Brings back what closed pages left unsaved. Each file opens from its newest draft, and its other
 * drafts become kept copies. A draft that can be neither stays where it is, for the next start.
 */
export async function restoreDrafts(editor: Editor, recovery: Recovery, found: LeftDrafts) {
  const { disk, output } = editor;
  const all = found.drafts.flatMap((stored) => readDraft(stored) ?? []);
  const inUse = all.filter(({ page }) => found.pages.includes(page));
  const left = all.filter((draft) => !inUse.includes(draft)).sort((a, b) => a.timeMs - b.timeMs);
  const outdated = left.filter((draft) => all.some((other) => isOutdatedBy(draft, other)));
  const wanted = left.filter((draft) => !outdated.includes(draft));
  const newest = [...new Map(wanted.map((draft) => [draft.path, draft])).values()];

  const documents = await disk.recover(newest);
  const recovered = newest.filter((draft, index) => {
    const document = documents[index];
    if (!document) return false;
    applyEdits(editor, draft, document);
    recovery.adopt(document, { timeMs: draft.timeMs, recoveredFrom: lastEditorOf(draft) });
    return true;
  });
  recovery.close([...recovered, ...outdated].map(({ stored }) => stored));
  for (const { kind, path } of recovered) if (opensInTab(kind)) await editor.open(path);
  if (recovered.length > 0) output.notice(`Recovered unsaved edits to ${pathsOf(recovered)}.`);

  for (const draft of wanted.filter((one) => !newest.includes(one))) {
    await keepAsCopy(editor, draft).then(
      () => recovery.close([draft.stored]),
      (error: unknown) =>
        output.error(
          `More unsaved edits to ${draft.path} wait for the next start. ${messageOf(error)}`,
        ),
    );
  }
  if (inUse.length > 0)
    output.warn(`Another tab of the editor has unsaved edits to ${pathsOf(inUse)}.`);
  void disk.compare((path) => recovered.some((draft) => draft.path === path));
}

const pathsOf = (drafts: readonly Draft[]) =>
  [...new Set(drafts.map(({ path }) => path))].join(', ');

function lastEditorOf({ page, recoveredFrom = page, ops }: Draft): string {
  return ops?.length === 0 ? recoveredFrom : page;
}

/** Whether a draft only repeats the work of a page that was taken for gone, and that went on. */
function isOutdatedBy(draft: Draft, other: Draft): boolean {
  const repeats = other.page !== draft.page && other.page === lastEditorOf(draft);
  return repeats && other.path === draft.path && other.timeMs >= draft.timeMs;
}

function applyEdits({ output }: Editor, { path, ops }: Draft, document: Document): void {
  try {
    if (!ops) throw new Error('They are damaged.');
    document.apply('Recover unsaved edits', ops);
  } catch (error) {
    output.error(`The last edits to ${path} could not be recovered. ${messageOf(error)}`);
  }
}

async function keepAsCopy(editor: Editor, draft: Draft): Promise<void> {
  const { kind, path } = draft;
  const disk = fileSourceOf(editor.files);
  const project = new Project({
    ...disk,
    read: async (file) => (file === path ? new TextEncoder().encode(draft.text) : disk.read(file)),
  });
  const document = await openDocument(project, kind, path);
  applyEdits(editor, draft, document);
  const text = document.serialize();
  if (editor.disk.documentsAt(path).some((open) => open.serialize() === text)) return;
  const note = 'Older unsaved edits, from another closed tab';
  await editor.kept.add({ path, kind, note }, text, { lasting: true });
}
