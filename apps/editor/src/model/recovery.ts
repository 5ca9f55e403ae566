import { Scene, TilesetDocument, type Document, type Op } from '@isorama/scene';
import { z } from 'zod';
import type { Editor } from './editor';
import { messageOf } from './output';

/** Where unsaved work is kept. Null removes an entry. */
export type DraftWriter = (key: string, text: string | null) => void;

const snapshotSchema = z.object({
  page: z.string(),
  timeMs: z.number(),
  kind: z.enum(['scene', 'tileset', 'template']),
  path: z.string(),
  version: z.string().nullable(),
  text: z.string(),
});
type Snapshot = z.output<typeof snapshotSchema>;

/** A document's text at one moment, and the edits since. */
interface Draft {
  key: string;
  edits: string[];
  weight: number;
}

const FLUSH_MS = 400;
/** Past this many changed fields and cells, a new snapshot is cheaper than a longer list. */
const MAX_WEIGHT = 20_000;

const weightOf = (ops: readonly Op[]) =>
  ops.reduce((sum, op) => sum + (op.op === 'cells' ? op.cells.length / 16 : 1), 0);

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
    editor.disk.state.subscribe(({ unsaved }, before) => {
      for (const document of [...unsaved, ...before.unsaved]) this.schedule(document);
    });
    editor.disk.settled.listen((document) => {
      const draft = this.drafts.get(document);
      if (draft) draft.weight = Infinity;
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
      if (document instanceof Scene) await this.editor.open(document.path);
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
      if (draft && unsaved.includes(document) && draft.weight <= MAX_WEIGHT) {
        this.write(`${draft.key}-edits`, `[${draft.edits.join()}]`);
        continue;
      }
      if (unsaved.includes(document)) this.snapshot(document);
      else this.drafts.delete(document);
      if (draft) this.erase(draft.key);
    }
    this.waiting.clear();
  }

  private note(document: Document, ops: readonly Op[]): void {
    if (ops.length === 0) return;
    const draft = this.drafts.get(document);
    if (draft && (draft.weight += weightOf(ops)) <= MAX_WEIGHT) {
      draft.edits.push(JSON.stringify(ops));
    }
    this.schedule(document);
  }

  private schedule(document: Document): void {
    this.waiting.add(document);
    this.timer ??= setTimeout(() => this.flush(), FLUSH_MS);
  }

  private snapshot(document: Document): void {
    const key = `draft-${this.page}-${++this.count}`;
    const snapshot: Snapshot = {
      page: this.page,
      timeMs: Date.now(),
      kind: kindOfDocument(document),
      path: document.path,
      version: this.editor.disk.versionOf(document),
      text: document.serialize(),
    };
    this.drafts.set(document, { key, edits: [], weight: 0 });
    this.write(key, JSON.stringify(snapshot));
  }

  private erase(key: string): void {
    this.write(key, null);
    this.write(`${key}-edits`, null);
  }
}

function kindOfDocument(document: Document): Snapshot['kind'] {
  if (document instanceof Scene) return 'scene';
  return document instanceof TilesetDocument ? 'tileset' : 'template';
}

function parseSnapshot(key: string, text: string): (Snapshot & { key: string })[] {
  try {
    return [{ ...snapshotSchema.parse(JSON.parse(text)), key }];
  } catch {
    // Someone has damaged it by hand. It is left there, and must not stop the editor starting.
    return [];
  }
}
