import {
  compile,
  compileWorld,
  isWorldPath,
  portable,
  Project,
  sceneryOf,
  WorldDocument,
  type Scene,
  type Scenery,
} from '@isorama/scene';
import type { Level } from '@isorama/packs';
import { diskFiles, toProjectPath } from '../disk/read';
import { openSceneFile, warn } from './open';

/** Each file is read once, so that a replay holds the scene that was played. */
const opened = new Map<string, Scene | WorldDocument>();

async function open(path: string): Promise<Scene | WorldDocument> {
  const document =
    opened.get(path) ??
    (await (isWorldPath(path)
      ? new Project(diskFiles).openWorld(toProjectPath(path))
      : openSceneFile(path)));
  opened.set(path, document);
  return document;
}

/** The level of a scene or a world. Doubts about its walls go to stderr. */
export async function levelIn(path: string): Promise<Level> {
  const document = await open(path);
  return document instanceof WorldDocument
    ? compileWorld(document, { warn })
    : compile(document, { warn });
}

export async function sceneryIn(path: string): Promise<Scenery> {
  const document = await open(path);
  return portable(await sceneryOf(document), document);
}
