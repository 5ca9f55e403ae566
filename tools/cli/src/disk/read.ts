import { LIMITS, type FileSource } from '@isorama/scene';
import { readFileSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { causeOf } from './cause';
import { matchLetterCase } from './letter-case';

/** The disk, with relative paths starting at the working directory. */
export const diskFiles: FileSource = {
  async list(folder) {
    const entries = await readdir(await matchLetterCase(resolve(folder)), { withFileTypes: true });
    return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  },
  // A command has nothing else to do meanwhile, and small files come much sooner without a thread.
  async read(path) {
    try {
      const real = await matchLetterCase(resolve(path));
      const status = statSync(real);
      // A device or a pipe might never end.
      if (!status.isFile())
        throw new Error(`it is ${status.isDirectory() ? 'a folder' : 'no file'}`);
      if (status.size > LIMITS.fileBytes) {
        throw new Error(`it is larger than the limit of ${LIMITS.fileBytes >> 20} MB`);
      }
      return readFileSync(real);
    } catch (error) {
      throw new Error(causeOf(error), { cause: error });
    }
  },
};

export const toProjectPath = (path: string) => path.replaceAll(sep, '/');
