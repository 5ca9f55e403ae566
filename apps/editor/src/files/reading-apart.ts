import {
  foldPath,
  PROJECT_FILE,
  type Document,
  type FileSource,
  type Project,
} from '@isorama/scene';
import { fileNameOf, kindOf } from '../model/file-kinds';
import { remembering } from './remembering';

// Reading a project's files outside the editor's own project, which would keep them all loaded.

/** What tells what a file's contents mean: classes, templates and tilesets, but no images or scenes. */
export function surroundingsIn(source: Required<FileSource>): FileSource {
  const read = remembering(source.read);
  const isNeeded = (path: string) => kindOf(path) !== 'image' && kindOf(path) !== 'scene';
  return {
    ...source,
    list: remembering(source.list),
    read: (path) => (isNeeded(path) ? read(path) : Promise.reject(new Error('it is not needed'))),
  };
}

/** Opens a Tiled file of any kind, or an `isorama.json`. Throws an `InputError` for anything else. */
export function openAny(project: Project, path: string): Promise<Document> {
  const kind = kindOf(path);
  if (foldPath(fileNameOf(path)) === PROJECT_FILE) return project.openSettings(path);
  if (kind === 'scene') return project.openScene(path);
  if (kind === 'world') return project.openWorld(path);
  if (kind === 'tileset') return project.openTileset(path);
  if (kind === 'template') return project.openTemplate(path);
  return project
    .openScene(path)
    .catch(() => project.openTileset(path))
    .catch(() => project.openTemplate(path));
}

/** Whether its name alone says that it is a Tiled file. */
export const isTiledFile = (path: string) =>
  /^(scene|tileset|template|world)$/.test(`${kindOf(path)}`);
