import {
  compile,
  compileWorld,
  isWorldPath,
  Project,
  WorldDocument,
  type CompileOptions,
  type Scene,
} from '@isorama/scene';
import type { Level } from '@isorama/packs';
import { diskFiles, toProjectPath } from '../disk/read';
import { openSceneFile, warn } from './open';

/** Each file is read once, so that a replay holds the scene that was played. */
const opened = new Map<string, Scene | WorldDocument>();

export async function documentAt(path: string): Promise<Scene | WorldDocument> {
  const document =
    opened.get(path) ??
    (await (isWorldPath(path)
      ? new Project(diskFiles).openWorld(toProjectPath(path))
      : openSceneFile(path)));
  opened.set(path, document);
  return document;
}

export const levelOfDocument = (
  document: Scene | WorldDocument,
  options?: CompileOptions,
): Promise<Level> =>
  document instanceof WorldDocument ? compileWorld(document, options) : compile(document, options);

/** The level of a scene or a world. Doubts about its walls go to stderr. */
export const levelIn = async (path: string): Promise<Level> =>
  levelOfDocument(await documentAt(path), { warn });
