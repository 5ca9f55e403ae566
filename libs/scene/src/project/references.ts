import { readOutline } from '../format/read';
import { allLayers, allObjects } from '../model/tree';
import type { TemplateData, TiledMap, TilesetData, TilesetEntry } from '../model/types';
import type { WorldData } from '../world/format';
import { isUrl, resolvePath } from './paths';

/**
 * The tilesets, templates and images that one Tiled file names, or a world's maps, as project paths.
 * It loads none of them and decodes no tiles. Throws an `InputError` if it is not such a file.
 */
export function referencedFiles(path: string, bytes: Uint8Array): string[] {
  const names = namesIn(readOutline(path, bytes)).flatMap((name) =>
    name && !isUrl(name) ? [resolvePath(path, name)] : [],
  );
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
