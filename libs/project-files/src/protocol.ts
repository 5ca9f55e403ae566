// What the file server and its pages say to each other. A path is relative to the project
// folder and has forward slashes; it starts with `../` when a map names a file outside.

export interface ProjectInfo {
  /** The folder's name and its absolute path. */
  name: string;
  root: string;
  /** The file that the command line named, if any. */
  open: string | null;
  /** The built-in scenario that the command line named, if any. */
  scenario: string | null;
}

/** A file, or an empty folder, whose path ends in a slash. */
export interface FileEntry {
  path: string;
  size: number;
  modifiedMs: number;
}

export const MOST_FILES_AT_ONCE = 32;

/**
 * Several files come as a line of JSON with one of these for each, and then their bytes. A file that
 * is large or cannot be read has null.
 */
export interface FileHead {
  path: string;
  version: string;
  size: number;
}

/** A folder's path ends in a slash. */
export interface FileChange {
  path: string;
  kind: 'added' | 'changed' | 'removed';
}

export type FailureKind =
  /** No such file. */
  | 'missing'
  /** The file on disk is not the version that a write expected. */
  | 'conflict'
  /** The server may not or cannot do it. */
  | 'refused'
  /** The server is gone, or is a later one with another token. */
  | 'offline';

export interface Failure {
  kind: FailureKind;
  message: string;
}

/** What the editor keeps in the project's `.isorama` folder. */
export interface StoredState {
  entries: Record<string, string>;
  closed: ClosedDrafts;
  /** The ids of the pages that are connected now. */
  pages: string[];
}

/**
 * Drafts that were saved, dropped or taken over: by key, the length of their edits at the time.
 * A draft whose edits are longer than that is open again.
 */
export type ClosedDrafts = Record<string, number>;

export interface DraftChanges {
  /** A draft's snapshot never changes, so it is sent once. Its edits only ever grow. */
  write: { key: string; snapshot?: string; edits: string }[];
  close: ClosedDrafts;
}

export interface CopyLabel {
  /** The file that it is a version of, and the kind of document that is. */
  path: string;
  kind: string;
  /** Which version it is, in words for the user. */
  note: string;
}

/** A version of a file that lost to another. */
export interface KeptCopy extends CopyLabel {
  /** The path of the copy itself. */
  file: string;
  timeMs: number;
}

export interface ExportRequest {
  /** A folder in the project, or a file that ends in `.zip`. */
  out: string;
  scene: string;
}

export interface ExportReport {
  files: number;
  bytes: number;
  scenes: string[];
  warnings: string[];
}

export interface ServedExport extends ExportReport {
  /** Where it can be played, for as long as the server runs. */
  address: string;
}
