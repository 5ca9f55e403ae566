import type { Document, Op } from '@isorama/scene';
import { kindOfDocument } from './document-kinds';
import { closingOf, type DraftStore, type Snapshot, type StoredDraft } from './draft';
import type { Editor } from './editor';

/** A draft that this page is writing: a document's text at one moment, and the edits since. */
interface OwnDraft {
  key: string;
  snapshot: Snapshot;
  /** What was last written down. */
  stored?: StoredDraft;
  /** The items of its edits, as JSON, and the ops that are not among them yet. */
  items: string[];
  pending: (readonly Op[])[];
  /** When the user last edited the document. */
  timeMs: number;
  /** Characters of edits that it can still take before a new text is the cheaper. */
  room: number;
}

const FLUSH_MS = 400;
const LEAST_ROOM = 1 << 20;

/**
 * Writes unsaved work down as it happens. A draft is a whole text and the edits after it, so it
 * needs nothing from the disk, and an edit costs no more on a large map.
 */
export class Recovery {
  private readonly drafts = new Map<Document, OwnDraft>();
  private readonly waiting = new Set<Document>();
  /** Drafts to close at the next flush, along with the writing of those that replace them. */
  private readonly replaced: StoredDraft[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private count = 0;

  constructor(
    private readonly editor: Editor,
    private readonly page: string,
    private readonly store: DraftStore,
  ) {
    editor.project.subscribe((document, { ops }) => this.note(document, ops));
    // This hears of a document's first unsaved edit just before `note` does.
    editor.disk.state.subscribe(({ unsaved }, before) => {
      const [now, earlier] = [new Set(unsaved), new Set(before.unsaved)];
      for (const document of earlier) if (!now.has(document)) this.schedule(document);
      for (const document of unsaved) {
        if (earlier.has(document)) continue;
        this.schedule(document);
        const saved = this.drafts.has(document) ? undefined : editor.disk.savedText(document);
        if (saved !== undefined) this.begin(document, saved);
      }
    });
    editor.disk.settled.listen((document) => {
      this.end(document);
      this.waiting.add(document);
      this.flush();
    });
  }

  /** Starts this page's draft of a document that was recovered from another page's. */
  adopt(document: Document, origin: Pick<Snapshot, 'timeMs' | 'recoveredFrom'>): void {
    this.begin(document, document.serialize(), origin);
    this.schedule(document);
  }

  /** Closes other pages' drafts, whose work is safe elsewhere. */
  close(drafts: readonly StoredDraft[]): void {
    this.replaced.push(...drafts);
    this.flush();
  }

  /** Makes each draft grow, which opens it again if a page that took this one for gone closed it. */
  reclaim(): void {
    for (const document of this.drafts.keys()) this.schedule(document);
  }

  /** Writes down, now, all that is waiting. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { unsaved } = this.editor.disk.state.getState();
    const written: StoredDraft[] = [];
    for (const document of this.waiting) {
      const draft = this.drafts.get(document);
      if (!unsaved.includes(document)) this.end(document);
      else if (draft && draft.room > 0) written.push(grow(draft));
      else
        written.push(
          grow(this.begin(document, document.serialize(), draft && { timeMs: draft.timeMs })),
        );
    }
    this.waiting.clear();
    if (written.length + this.replaced.length === 0) return;
    this.store.change(written, closingOf(this.replaced.splice(0)));
  }

  private note(document: Document, ops: readonly Op[]): void {
    if (ops.length === 0) return;
    this.schedule(document);
    const draft = this.drafts.get(document);
    if (!draft) return;
    if (supersedes(ops, draft.pending.at(-1))) draft.pending.pop();
    draft.pending.push(ops);
    draft.timeMs = Date.now();
  }

  private schedule(document: Document): void {
    this.waiting.add(document);
    this.timer ??= setTimeout(() => this.flush(), FLUSH_MS);
  }

  private begin(document: Document, text: string, origin = { timeMs: Date.now() }): OwnDraft {
    this.end(document);
    const snapshot: Snapshot = {
      ...origin,
      page: this.page,
      kind: kindOfDocument(document),
      path: document.path,
      version: this.editor.disk.versionOf(document),
      text,
    };
    const draft = {
      key: `draft-${this.page}-${++this.count}`,
      snapshot,
      items: [],
      pending: [],
      timeMs: origin.timeMs,
      room: LEAST_ROOM + 2 * text.length,
    };
    this.drafts.set(document, draft);
    return draft;
  }

  private end(document: Document): void {
    const stored = this.drafts.get(document)?.stored;
    if (stored) this.replaced.push(stored);
    this.drafts.delete(document);
  }
}

/** Adds what is pending to a draft's edits, and gives the whole of it to store. */
function grow(draft: OwnDraft): StoredDraft {
  const ops = draft.pending.splice(0).flat();
  const added = ops.length > 0 ? `${JSON.stringify(ops)},${draft.timeMs}` : `${draft.timeMs}`;
  draft.items.push(added);
  draft.room -= added.length;
  const snapshot = draft.stored?.snapshot ?? JSON.stringify(draft.snapshot);
  return (draft.stored = { key: draft.key, snapshot, edits: `[${draft.items.join()}]` });
}

/** Whether `later` sets just the fields that `earlier` did, as each move of a drag does. */
function supersedes(later: readonly Op[], earlier: readonly Op[] = []): boolean {
  const idOf = (op: Op) => op.op === 'set' && op.target.type === 'object' && op.target.id;
  const fieldOf = (op: Op) => op.op === 'set' && op.field;
  const alike = (a: Op, b: Op) => idOf(a) && idOf(a) === idOf(b) && fieldOf(a) === fieldOf(b);
  return later.length === earlier.length && later.every((op, index) => alike(op, earlier[index]));
}
