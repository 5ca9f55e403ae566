import { Scene, WorldDocument, type Document, type Op } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { z } from 'zod';
import { DOCUMENT_KINDS, kindOfDocument } from './document-kinds';
import type { Editor } from './editor';

/** Where unsaved work is kept. Null removes an entry. */
export type DraftWriter = (key: string, text: string | null) => void;

const snapshotSchema = z.object({
  page: z.string(),
  timeMs: z.number(),
  kind: z.enum(DOCUMENT_KINDS),
  path: z.string(),
  version: z.string().nullable(),
  text: z.string(),
});
type Snapshot = z.output<typeof snapshotSchema>;

/** A document's text at one moment, and the edits since. */
interface Draft {
  key: string;
  /** That text, until it is written down. */
  base?: string;
  /** Edits that are written down, as JSON, and those that are not yet. */
  edits: string[];
  pending: (readonly Op[])[];
  /** Characters of edits that it can still take before a new text is the cheaper. */
  room: number;
}

const FLUSH_MS = 400;
const LEAST_ROOM = 1 << 20;

/**
 * Writes unsaved work down as it happens, and brings it back. A draft is a whole text and the
 * edits after it, so it needs nothing from the disk, and an edit costs no more on a large map.
 */
export class Recovery {
  private readonly drafts = new Map<Document, Draft>();
  private readonly waiting = new Set<Document>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private count = 0;

  constructor(
    private readonly editor: Editor,
    private readonly page: string,
    private readonly write: DraftWriter,
  ) {
    editor.project.subscribe((document, { ops }) => this.note(document, ops));
    // This hears of a document's first unsaved edit just before `note` does.
    editor.disk.state.subscribe(({ unsaved }, before) => {
      for (const document of [...unsaved, ...before.unsaved]) this.schedule(document);
      for (const document of unsaved) {
        if (before.unsaved.includes(document) || this.drafts.has(document)) continue;
        const saved = editor.disk.savedText(document);
        if (saved !== undefined) this.begin(document, saved);
      }
    });
    editor.disk.settled.listen((document) => {
      const draft = this.drafts.get(document);
      if (draft) draft.room = 0;
      this.waiting.add(document);
      this.flush();
    });
  }

  /** Reopens what pages that are no longer `alive` left unsaved. */
  async restore(entries: Readonly<Record<string, string>>, alive: readonly string[]) {
    const { disk, output } = this.editor;
    const left = Object.entries(entries)
      .filter(([key]) => /^draft-.*\d$/.test(key))
      .flatMap(([key, text]) => parseSnapshot(key, text))
      .filter(({ page }) => !alive.includes(page))
      .sort((a, b) => a.timeMs - b.timeMs);
    // Another tab's draft of the same file stays where it is, for the next start.
    const newest = [...new Map(left.map((draft) => [draft.path, draft])).values()];
    const documents = await disk.recover(newest);
    const recovered = newest.filter(({ key, path }, index) => {
      try {
        const ops = (JSON.parse(entries[`${key}-edits`] ?? '[]') as Op[][]).flat();
        documents[index]?.apply('Recover unsaved edits', ops);
      } catch (error) {
        output.error(`The last edits to ${path} could not be recovered. ${messageOf(error)}`);
      }
      return documents[index];
    });

    this.flush();
    for (const { key, page, path } of left) {
      if (recovered.some((one) => one.page === page && one.path === path)) this.erase(key);
    }
    for (const document of documents) {
      if (document instanceof Scene || document instanceof WorldDocument)
        await this.editor.open(document.path);
    }
    if (recovered.length === 0) return;
    const paths = recovered.map(({ path }) => path);
    output.notice(`Recovered unsaved edits to ${paths.join(', ')}.`);
    void disk.compare((path) => paths.includes(path));
  }

  /** Writes down, now, all that is waiting. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { unsaved } = this.editor.disk.state.getState();
    for (const document of this.waiting) {
      const draft = this.drafts.get(document);
      if (!unsaved.includes(document)) this.drafts.delete(document);
      else if (draft && draft.room > 0) this.store(document, draft);
      else this.store(document, this.begin(document, document.serialize()));
      if (draft && draft !== this.drafts.get(document)) this.erase(draft.key);
    }
    this.waiting.clear();
  }

  private note(document: Document, ops: readonly Op[]): void {
    if (ops.length === 0) return;
    const pending = this.drafts.get(document)?.pending ?? [];
    if (supersedes(ops, pending.at(-1))) pending.pop();
    pending.push(ops);
    this.schedule(document);
  }

  private schedule(document: Document): void {
    this.waiting.add(document);
    this.timer ??= setTimeout(() => this.flush(), FLUSH_MS);
  }

  private begin(document: Document, base: string): Draft {
    const key = `draft-${this.page}-${++this.count}`;
    const draft = { key, base, edits: [], pending: [], room: LEAST_ROOM + 2 * base.length };
    this.drafts.set(document, draft);
    return draft;
  }

  private store(document: Document, draft: Draft): void {
    if (draft.base !== undefined) {
      const snapshot: Snapshot = {
        page: this.page,
        timeMs: Date.now(),
        kind: kindOfDocument(document),
        path: document.path,
        version: this.editor.disk.versionOf(document),
        text: draft.base,
      };
      this.write(draft.key, JSON.stringify(snapshot));
      draft.base = undefined;
    }
    if (draft.pending.length === 0) return;
    const edits = JSON.stringify(draft.pending.splice(0).flat());
    draft.edits.push(edits);
    draft.room -= edits.length;
    this.write(`${draft.key}-edits`, `[${draft.edits.join()}]`);
  }

  private erase(key: string): void {
    this.write(key, null);
    this.write(`${key}-edits`, null);
  }
}

/** Whether `later` sets just the fields that `earlier` did, as each move of a drag does. */
function supersedes(later: readonly Op[], earlier: readonly Op[] = []): boolean {
  const idOf = (op: Op) => op.op === 'set' && op.target.type === 'object' && op.target.id;
  const fieldOf = (op: Op) => op.op === 'set' && op.field;
  const alike = (a: Op, b: Op) => idOf(a) && idOf(a) === idOf(b) && fieldOf(a) === fieldOf(b);
  return later.length === earlier.length && later.every((op, index) => alike(op, earlier[index]));
}

function parseSnapshot(key: string, text: string): (Snapshot & { key: string })[] {
  try {
    return [{ ...snapshotSchema.parse(JSON.parse(text)), key }];
  } catch {
    // Someone has damaged it by hand. It is left there, and must not stop the editor starting.
    return [];
  }
}
