import { referencedFiles } from '@isorama/scene';
import { basename } from 'node:path';

/** The files that `owner` names, from its own folder. It needs all the readers, so it is loaded late. */
export function namesIn(owner: string, bytes: Uint8Array): string[] {
  try {
    return referencedFiles(basename(owner), bytes);
  } catch {
    // The page reads the same bytes, and reports what is wrong with them.
    return [];
  }
}
