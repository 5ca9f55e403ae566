import type { FileSource } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { join } from 'pathe';
import type {
  CopyLabel,
  ExportRequest,
  ServedExport,
  FailureKind,
  FileChange,
  FileEntry,
  KeptCopy,
} from './protocol';

export class ProjectError extends InputError {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}

/** Whether `error` is a `ProjectError` of this kind. */
export function failedAs(error: unknown, kind: FailureKind): boolean {
  return error instanceof ProjectError && error.kind === kind;
}

export interface FileContent {
  /** Its path as the disk spells it, which may be in another letter case than was asked for. */
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** A hash of the bytes. */
  version: string;
}

/** A folder of scenes and art. Each call rejects with a `ProjectError` that names the file. */
export interface ProjectFiles {
  list(): Promise<FileEntry[]>;
  /** The files directly in a folder. Above the project, only those that hold settings are told. */
  namesIn(folder: string): Promise<string[]>;
  /** How many folders lie above this one, where its scenes may find their settings. */
  depth(): number;
  read(path: string): Promise<FileContent>;
  /**
   * Replaces a file whole or not at all, and gives its new version. `expected` is the version
   * being replaced, or null for a file that must not exist yet.
   */
  write(path: string, data: string | Uint8Array | Blob, expected: string | null): Promise<string>;
  /** An address for an `<img>`. */
  url(path: string): string;
  /** Renames a file or a folder in one step, unless that name is taken. */
  move(from: string, to: string): Promise<void>;
  /** Makes an empty folder, unless that name is taken. */
  makeFolder(path: string): Promise<void>;
  /** Moves a file or a folder to the project's trash, and gives its path there. */
  trash(path: string): Promise<string>;
  /** Stores a version of a file that is about to be lost. */
  keep(label: CopyLabel, data: string | Uint8Array): Promise<KeptCopy>;
  /** Newest first. */
  keptCopies(): Promise<KeptCopy[]>;
  /** Writes the game, as it is on disk, as a site. */
  exportGame(request: ExportRequest): Promise<ServedExport>;
  /** Calls back when a file changes on disk. Returns a function that stops it. */
  watch(listener: (change: FileChange) => void): () => void;
}

/** For `openScene` or a `Project`. */
export function fileSourceOf(
  files: Pick<ProjectFiles, 'read' | 'namesIn' | 'depth'>,
): Required<FileSource> {
  const isTop = (folder: string) => {
    const steps = folder === '.' ? [] : folder.split('/');
    return steps.length >= files.depth() && steps.every((step) => step === '..');
  };
  return {
    read: async (path) => (await files.read(path)).bytes,
    list: (folder) => files.namesIn(folder),
    parentOf: (folder) => (isTop(folder) ? folder : join(folder, '..')),
  };
}

/** For a `Stage` or `Snapshots`. A browser knows any image by its bytes, but for an SVG. */
export function imageLoaderOf(files: ProjectFiles): (path: string) => Promise<Blob> {
  return async (path) => {
    const { bytes } = await files.read(path);
    return new Blob([bytes], { type: /\.svg$/i.test(path) ? 'image/svg+xml' : '' });
  };
}
