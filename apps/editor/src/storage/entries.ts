import type { DraftChanges } from '@isorama/project-files';

/**
 * A draft's key is `draft-PAGE-NUMBER`, and its snapshot is the entry of that name. Its others are
 * `KEY-edits` and, in the browser until the project has heard of the closing, `KEY-closed`.
 */
export type Entries = Record<string, string>;

export interface LocalStore {
  readAll(): Promise<Entries>;
  /** Makes all of the changes or none. Null removes an entry. */
  write(changes: Record<string, string | null>): Promise<void>;
}

export function belongsTo(key: string, pages: readonly string[]): boolean {
  return pages.some((page) => key.startsWith(`draft-${page}-`));
}

/** Those of `entries` that `known` lacks, or has an earlier copy of. Each entry only ever grows. */
export function newerEntries(entries: Entries, known: Entries): Entries {
  const isNewer = (text: string, other = '') =>
    text.length === other.length ? text > other : text.length > other.length;
  return Object.fromEntries(
    Object.entries(entries).filter(([key, text]) => isNewer(text, known[key])),
  );
}

export function entriesFor({ write, close }: DraftChanges): Record<string, string | null> {
  const entries: Record<string, string | null> = {};
  for (const { key, snapshot, edits } of write) {
    if (snapshot !== undefined) entries[key] = snapshot;
    entries[`${key}-edits`] = edits;
  }
  for (const [key, length] of Object.entries(close)) {
    Object.assign(entries, { [key]: null, [`${key}-edits`]: null, [`${key}-closed`]: `${length}` });
  }
  return entries;
}
