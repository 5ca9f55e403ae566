import { allObjects, Project, Scene, TemplateDocument, type Document } from '@isorama/scene';
import { readFile } from 'node:fs/promises';
import { dirname, extname, isAbsolute, resolve } from 'node:path';
import { diskFiles, toProjectPath } from '../disk/read';
import { writeOutput } from '../disk/write';
import { openSceneFile } from './open';

/** The properties that Isorama reads as paths whatever their type, and an instance's overrides of them. */
const PATH_PROPERTY = /^([\d/]+\.)?(scene|script)$/i;

export async function convert(input: string, output: string, json: boolean): Promise<void> {
  // Both absolute, so that the way from one folder to the other is known.
  const [from, to] = [input, output].map((path) => toProjectPath(resolve(path)));
  const document = await open(from);
  const text = document.serialize(to);
  if (text !== (await readFile(to, 'utf8').catch(() => undefined))) await writeOutput(output, text);
  if (dirname(from) !== dirname(to)) warnOfTextPaths(document, output);
  const bytes = Buffer.byteLength(text);
  console.log(json ? JSON.stringify({ file: output, bytes }) : `Wrote ${output}`);
}

function open(path: string): Promise<Document> {
  const extension = extname(path).toLowerCase();
  if (['.tsx', '.tsj'].includes(extension)) return new Project(diskFiles).openTileset(path);
  if (['.tx', '.tj'].includes(extension)) return new Project(diskFiles).openTemplate(path);
  return openSceneFile(path);
}

/** As in Tiled, only a property of the type `file` follows its file to another folder. */
function warnOfTextPaths(document: Document, output: string): void {
  const nodes =
    document instanceof Scene
      ? allObjects(document.map).filter((object) => document.resolve(object).type)
      : document instanceof TemplateDocument
        ? [document.data.object]
        : [];
  for (const { id, properties } of nodes) {
    for (const { name, type, value } of properties) {
      if (type !== 'string' || !PATH_PROPERTY.test(name) || !value || isAbsolute(`${value}`))
        continue;
      console.error(
        `warning: ${output}: ${name} of object ${id} is text, so it is still "${value}" in this other folder. Give it the type file to have it rebased.`,
      );
    }
  }
}
