import { Project, type Document } from '@isorama/scene';
import { readFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { diskFiles, toProjectPath } from '../disk/read';
import { writeOutput } from '../disk/write';
import { openSceneFile } from './open';

export async function convert(input: string, output: string, json: boolean): Promise<void> {
  // Both absolute, so that the way from one folder to the other is known.
  const [from, to] = [input, output].map((path) => toProjectPath(resolve(path)));
  const document = await open(from);
  const text = document.serialize(to);
  if (text !== (await readFile(to, 'utf8').catch(() => undefined))) await writeOutput(output, text);
  const bytes = Buffer.byteLength(text);
  console.log(json ? JSON.stringify({ file: output, bytes }) : `Wrote ${output}`);
}

function open(path: string): Promise<Document> {
  const extension = extname(path).toLowerCase();
  if (['.tsx', '.tsj'].includes(extension)) return new Project(diskFiles).openTileset(path);
  if (['.tx', '.tj'].includes(extension)) return new Project(diskFiles).openTemplate(path);
  return openSceneFile(path);
}
