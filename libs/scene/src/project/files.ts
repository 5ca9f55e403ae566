import { normalize } from 'pathe';

/** Where a project's bytes come from: a disk, a server or memory. */
export interface FileSource {
  /** `path` uses `/`. Rejects with an error whose message is the cause. */
  read(path: string): Promise<Uint8Array>;
}

/** Reads from `files`, by path. Later changes to that object are seen. */
export function memoryFiles(files: Readonly<Record<string, string | Uint8Array>>): FileSource {
  return {
    async read(path) {
      const name = Object.keys(files).find((name) => normalize(name) === path);
      if (name === undefined) throw new Error('there is no such file');
      const content = files[name];
      return typeof content === 'string' ? new TextEncoder().encode(content) : content;
    },
  };
}
