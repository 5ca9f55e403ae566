import { readOutline } from '../format/read';
import { allLayers, allObjects } from '../model/tree';
import type { TemplateData, TiledMap, TilesetData, TilesetEntry } from '../model/types';
import { isProjectFile } from '../settings/names';
import { readProjectFile } from '../settings/project-file';
import type { WorldData } from '../world/format';
import { isUrl, resolvePath } from './paths';

/**
 * The tilesets, templates and images that one Tiled file names, a world's maps, or the Tiled
 * project of an `isorama.json`, as project paths.
 * It loads none of them and decodes no tiles. Throws an `InputError` if it is not such a file.
 */
export function referencedFiles(path: string, bytes: Uint8Array): string[] {
  const written = isProjectFile(path)
    ? [readProjectFile(path, bytes).data.tiledProject]
    : namesIn(readOutline(path, bytes));
  const names = written.flatMap((name) => (name && !isUrl(name) ? [resolvePath(path, name)] : []));
  return [...new Set(names)];
}

function namesIn(
  data: TiledMap | TilesetData | TemplateData | TilesetEntry | WorldData,
): (string | undefined)[] {
  if ('systems' in data) return data.systems.map(({ fileName }) => fileName);
  if ('source' in data) return [data.source];
  if ('object' in data) return [data.tileset?.source];
  if ('tiles' in data) return [data.image, ...data.tiles.map(({ image }) => image)];
  return [
    ...data.tilesets.flatMap(namesIn),
    ...allLayers(data).map((layer) => (layer.type === 'imagelayer' ? layer.image : undefined)),
    ...allObjects(data).map(({ template }) => template),
  ];
}
