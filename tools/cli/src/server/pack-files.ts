import { MOST_FILES_AT_ONCE, type FileHead } from '@isorama/project-files';
import { z } from 'zod';
import { Refusal } from './failure';
import type { ProjectFolder } from './project-folder';

/** Past this, a file is worth a request of its own. */
const LARGEST_BYTES = 256 * 1024;

function pathsIn(query: string): string[] {
  try {
    return z.array(z.string()).max(MOST_FILES_AT_ONCE).parse(JSON.parse(query));
  } catch {
    throw new Refusal('refused', `"paths" must be a list of at most ${MOST_FILES_AT_ONCE} paths.`);
  }
}

/** The answer to a request for several files, as `FileHead` describes it. */
export async function packFiles(folder: ProjectFolder, query: string) {
  const files = await Promise.all(
    pathsIn(query).map((path) => folder.read(path, LARGEST_BYTES).catch(() => null)),
  );
  const heads = files.map(
    (file): FileHead | null =>
      file && { path: file.path, version: file.version, size: file.bytes.length },
  );
  const bodies = files.flatMap((file) => (file ? [file.bytes] : []));
  return Buffer.concat([Buffer.from(`${JSON.stringify(heads)}\n`), ...bodies]);
}
