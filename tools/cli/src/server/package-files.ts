import { fileURLToPath } from 'node:url';

/** A file or folder of the installed package. This code runs from `dist/cli`. */
export function packaged(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
