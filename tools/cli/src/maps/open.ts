import { LIMITS, Project, type FileSource, type Scene } from '@isorama/scene';
import { readdir, readFile, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { matchLetterCase } from '../server/letter-case';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

/** Why a file could not be read or written, without Node's codes. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** The disk, with relative paths starting at the working directory. */
export const diskFiles: FileSource = {
  async list(folder) {
    const entries = await readdir(await matchLetterCase(resolve(folder)), { withFileTypes: true });
    return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  },
  async read(path) {
    try {
      const real = await matchLetterCase(resolve(path));
      const status = await stat(real);
      // A device or a pipe might never end.
      if (!status.isFile()) throw new Error(status.isDirectory() ? CAUSES.EISDIR : 'it is no file');
      if (status.size > LIMITS.fileBytes) {
        throw new Error(`it is larger than the limit of ${LIMITS.fileBytes >> 20} MB`);
      }
      return await readFile(real);
    } catch (error) {
      throw new Error(causeOf(error), { cause: error });
    }
  },
};

export const toProjectPath = (path: string) => path.replaceAll(sep, '/');

/** Opens a map, and says on stderr which of the files that it names are missing. */
export async function openSceneFile(path: string): Promise<Scene> {
  const scene = await new Project(diskFiles).openScene(toProjectPath(path));
  for (const { file, message } of scene.problems) console.error(`warning: ${file}: ${message}`);
  return scene;
}
