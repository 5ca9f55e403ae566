import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** `isorama/match` of another build of Isorama, if `ISORAMA_BENCH_BASE` names its folder. */
export async function otherBuild(): Promise<typeof import('@isorama/match') | undefined> {
  const folder = process.env.ISORAMA_BENCH_BASE;
  return folder ? import(pathToFileURL(resolve(folder, 'dist/lib/match.js')).href) : undefined;
}
