import { basename, dirname, normalize } from 'pathe';

/** Where a project's bytes come from: a disk, a server or memory. */
export interface FileSource {
  /** `path` uses `/`. Rejects with an error whose message is the cause. */
  read(path: string): Promise<Uint8Array>;
  /**
   * The names of the files in a folder. Without it, a world's patterns match nothing, and no
   * `.tiled-project` is found but one that `isorama.json` names.
   */
  list?(folder: string): Promise<string[]>;
  /** The folder above, or the same one at the top. Without it, nothing above `.` is searched. */
  parentOf?(folder: string): string;
}

/** For a source's `list`: the names of those of `files` that are directly in `folder`. */
export function namesIn(folder: string, files: readonly { path: string }[]): string[] {
  return files
    .map(({ path }) => path)
    .filter((path) => dirname(normalize(path)) === folder)
    .map((path) => basename(path));
}

/** Reads from `files`, by path. Later changes to that object are seen. */
export function memoryFiles(files: Readonly<Record<string, string | Uint8Array>>): FileSource {
  return {
    list: async (folder) =>
      namesIn(
        folder,
        Object.keys(files).map((path) => ({ path })),
      ),
    async read(path) {
      const name = Object.hasOwn(files, path)
        ? path
        : Object.keys(files).find((name) => normalize(name) === path);
      if (name === undefined) throw new Error('there is no such file');
      const content = files[name];
      return typeof content === 'string' ? new TextEncoder().encode(content) : content;
    },
  };
}
