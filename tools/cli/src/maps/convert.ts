import { Project, type Document } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, diskFiles, openSceneFile, toProjectPath } from './open';

export async function convert(input: string, output: string, json: boolean): Promise<void> {
  // Both absolute, so that the way from one folder to the other is known.
  const [from, to] = [input, output].map((path) => toProjectPath(resolve(path)));
  const text = (await open(from)).serialize(to);
  try {
    if (text !== (await readFile(to, 'utf8').catch(() => undefined))) {
      await mkdir(dirname(to), { recursive: true });
      await writeFileAtomic(to, text);
    }
  } catch (error) {
    throw new InputError(`${output}: it cannot be written: ${causeOf(error)}`);
  }
  const bytes = Buffer.byteLength(text);
  console.log(json ? JSON.stringify({ file: output, bytes }) : `Wrote ${output}`);
}

function open(path: string): Promise<Document> {
  const extension = extname(path).toLowerCase();
  if (['.tsx', '.tsj'].includes(extension)) return new Project(diskFiles).openTileset(path);
  if (['.tx', '.tj'].includes(extension)) return new Project(diskFiles).openTemplate(path);
  return openSceneFile(path);
}
