import { LIMITS, type FileSource } from '@isorama/scene';
import { readFileSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { causeOf } from './cause';
import { matchLetterCase, type Listings } from './letter-case';

/** A command reads its input once, so a folder that it has listed stays as it was. */
const listings: Listings = new Map();

/** Rejects with an error whose message is the cause. */
export async function readUpTo(mostBytes: number, path: string): Promise<Uint8Array> {
  try {
    const real = await matchLetterCase(resolve(path), listings);
    // A command has nothing else to do meanwhile, and small files come much sooner without a thread.
    const status = statSync(real);
    // A device or a pipe might never end.
    if (!status.isFile()) throw new Error(`it is ${status.isDirectory() ? 'a folder' : 'no file'}`);
    if (status.size > mostBytes)
      throw new Error(`it is larger than the limit of ${mostBytes >> 20} MB`);
    return readFileSync(real);
  } catch (error) {
    throw new Error(causeOf(error), { cause: error });
  }
}

/** The disk, with relative paths starting at the working directory. */
export const diskFiles: FileSource = {
  async list(folder) {
    const entries = await readdir(await matchLetterCase(resolve(folder)), { withFileTypes: true });
    return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  },
  parentOf: (folder) =>
    dirname(resolve(folder)) === resolve(folder) ? folder : toProjectPath(join(folder, '..')),
  read: (path) => readUpTo(LIMITS.fileBytes, path),
};

export const toProjectPath = (path: string) => path.replaceAll(sep, '/');
