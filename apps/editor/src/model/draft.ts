import type { Op } from '@isorama/scene';
import type { ClosedDrafts } from '@isorama/project-files';
import { z } from 'zod';
import { DOCUMENT_KINDS } from './document-kinds';

/** Unsaved work on one document, as it is stored. Only the page that began it writes to it. */
export interface StoredDraft {
  key: string;
  /** A `Snapshot` in JSON. It never changes. */
  snapshot: string;
  /** A JSON list that only grows: lists of ops, and the time of the last edit after each. */
  edits: string;
}

/** Where drafts are kept. */
export interface DraftStore {
  /** No draft is closed before all that are written with it, or before it, are safe. */
  change(write: readonly StoredDraft[], close: ClosedDrafts): void;
}

const snapshotSchema = z.object({
  page: z.string(),
  /** When the user last edited this text. */
  timeMs: z.number(),
  kind: z.enum(DOCUMENT_KINDS),
  path: z.string(),
  version: z.string().nullable(),
  text: z.string(),
  /** If this text was recovered, the page in which it was last edited. */
  recoveredFrom: z.string().optional(),
});
export type Snapshot = z.output<typeof snapshotSchema>;

/** A stored draft, read. Its `timeMs` is that of its last edit. */
export interface Draft extends Snapshot {
  stored: StoredDraft;
  /** Undefined if they are damaged. */
  ops: Op[] | undefined;
}

export function closingOf(drafts: readonly StoredDraft[]): ClosedDrafts {
  return Object.fromEntries(drafts.map(({ key, edits }) => [key, edits.length]));
}

/** Undefined for a draft that is damaged, or of a kind that a later release added. */
export function readDraft(stored: StoredDraft): Draft | undefined {
  const snapshot = snapshotSchema.safeParse(parseJson(stored.snapshot)).data;
  if (!snapshot) return undefined;
  const edits = parseJson(stored.edits || '[]');
  if (!Array.isArray(edits)) return { ...snapshot, stored, ops: undefined };
  const timeMs = edits.findLast((item) => typeof item === 'number') ?? snapshot.timeMs;
  return { ...snapshot, timeMs, stored, ops: edits.filter(Array.isArray).flat() };
}

/** Undefined for what is absent or damaged, since nothing stored may stop the editor starting. */
export function parseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
