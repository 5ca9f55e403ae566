import { namesIn, type FileSource } from '@isorama/scene';
import { join } from 'pathe';
import type { ExportReport } from './protocol';

// What `isorama export` writes, and the player reads.

/** It lists what an export wrote, so that the next one touches nothing else. */
export const EXPORT_RECORD = 'isorama-export.txt';

/** A file of the site. Its name has only letters, digits and dashes, so any server finds it. */
export interface StoredFile {
  url: string;
  size: number;
}

/** The page holds this. Paths are from the project's folder, and spelt as the project's files spell them. */
export interface ExportedGame {
  title: string;
  /** A hash of all that a saved game depends on. */
  version: string;
  /** The first scene. */
  scene: string;
  /** A JSON object that has the text of each map, tileset and file of code, by its path. */
  texts: StoredFile;
  /** Images, sounds and fonts, by their paths. */
  media: Record<string, StoredFile>;
}

/** The files of an export, as a project that has nothing else. */
export function exportedFiles(files: ReadonlyMap<string, Uint8Array>): Required<FileSource> {
  const entries = [...files.keys()].map((path) => ({ path }));
  return {
    list: async (folder) => namesIn(folder, entries),
    parentOf(folder) {
      const above = join(folder, '..');
      const isOutside = above.split('/').every((step) => step === '..');
      return !isOutside || entries.some(({ path }) => path.startsWith(`${above}/`))
        ? above
        : folder;
    },
    async read(path) {
      const bytes = files.get(path);
      if (!bytes) throw new Error('the game was exported without this file');
      return bytes;
    },
  };
}

export function describeExport(out: string, { scenes, files, bytes }: ExportReport): string {
  const size = `${files} files, ${(bytes / 1e6).toFixed(1)} MB`;
  return `Exported ${scenes.length === 1 ? scenes[0] : `${scenes.length} scenes`} to ${out} (${size}).`;
}
