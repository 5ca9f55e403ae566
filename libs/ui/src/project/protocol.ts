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

export interface FileEntry {
  path: string;
  size: number;
  modifiedMs: number;
}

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
  /** The ids of the pages that are connected now. */
  pages: string[];
}
