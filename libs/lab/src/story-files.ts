import type { FileSource } from '@isorama/scene';

/** Where a story's files come from: a server in a browser, and the disk in Node. */
export interface StoryFiles {
  /** Reads one of the package's own files. */
  readUrl(url: URL): Promise<Uint8Array>;
  /** By their paths from the project's folder. */
  project(): Promise<FileSource>;
}

/** The folder of a Storybook that has the project's files. */
export const PROJECT_FOLDER = 'isorama-project';
/** In that folder: by its path in the project, the name that each file has there. */
export const PROJECT_INDEX = 'index.json';
