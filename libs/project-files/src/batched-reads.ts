import type { FileContent } from './project';
import { MOST_FILES_AT_ONCE, type FileHead } from './protocol';

/** A browser keeps six connections to a server, and one is for its events. */
const MOST_REQUESTS = 4;

interface Readers {
  one(path: string): Promise<FileContent>;
  /** Gives undefined for a file that must be asked for alone. */
  several(paths: string[]): Promise<(FileContent | undefined)[]>;
}

/**
 * A request costs a browser far more than a small map costs to read. So reads that would have to
 * wait for a connection go together in one.
 */
export function batchedReader({ one, several }: Readers): Readers['one'] {
  const waiting: { path: string; resolve(content: FileContent | Promise<FileContent>): void }[] =
    [];
  let requests = 0;

  async function sendNext(): Promise<void> {
    if (requests >= MOST_REQUESTS || waiting.length === 0) return;
    requests++;
    const batch = waiting.splice(0, MOST_FILES_AT_ONCE);
    const paths = batch.map(({ path }) => path);
    // A file that fails is asked for alone, which gives its own error.
    const found = paths.length > 1 ? await several(paths).catch(() => []) : [];
    const reads = paths.map((path, index) => found[index] ?? one(path));
    batch.forEach(({ resolve }, index) => resolve(reads[index]));
    await Promise.allSettled(reads);
    requests--;
    void sendNext();
  }

  return (path) =>
    new Promise((resolve) => {
      waiting.push({ path, resolve });
      void sendNext();
    });
}

/** Takes apart the server's answer to a request for several files. */
export function unpackFiles(body: Uint8Array): (FileContent | undefined)[] {
  let end = body.indexOf('\n'.charCodeAt(0)) + 1;
  const heads = JSON.parse(new TextDecoder().decode(body.subarray(0, end))) as (FileHead | null)[];
  return heads.map((head) => {
    if (!head) return undefined;
    const bytes = body.slice(end, (end += head.size));
    return { path: head.path, version: head.version, bytes };
  });
}
