import { readOutline } from '../format/outline';
import { jsonc } from '../format/packages/jsonc';
import { allLayers, allObjects } from '../model/tree';
import type {
  HasProperties,
  TemplateData,
  TiledMap,
  TilesetData,
  TilesetEntry,
} from '../model/types';
import { propertiesOf } from '../scene/property-set';
import { isProjectFile } from '../settings/names';
import { readProjectFile } from '../settings/project-file';
import type { WorldData } from '../world/format';
import { isUrl, resolvePath } from './paths';

const isLookFile = (name: string) => /\.ts[jx]$/i.test(name);

/**
 * The tilesets, templates, looks and images that one Tiled file names, a world's maps, or the Tiled
 * project of an `isorama.json`, as project paths.
 * It loads none of them and decodes no tiles. Throws an `InputError` if it is not such a file.
 */
export function referencedFiles(path: string, bytes: Uint8Array): string[] {
  const settings = isProjectFile(path) && readProjectFile(path, bytes, jsonc).data;
  const written = settings
    ? [settings.tiledProject, ...Object.values(settings.looks ?? {}).filter(isLookFile)]
    : namesIn(readOutline(path, bytes));
  const names = written.flatMap((name) => (name && !isUrl(name) ? [resolvePath(path, name)] : []));
  return [...new Set(names)];
}

function namesIn(
  data: TiledMap | TilesetData | TemplateData | TilesetEntry | WorldData,
): (string | undefined)[] {
  if ('systems' in data) return data.systems.map(({ fileName }) => fileName);
  if ('source' in data) return [data.source];
  if ('object' in data) return [data.tileset?.source, ...looksOn(data.object)];
  if ('tiles' in data) {
    const mask = propertiesOf(data).value('tintMask');
    const masks = typeof mask === 'string' && /\.png$/i.test(mask) ? [mask] : [];
    return [data.image, ...masks, ...data.tiles.flatMap((tile) => [tile.image, ...looksOn(tile)])];
  }
  return [
    ...data.tilesets.flatMap(namesIn),
    ...allLayers(data).map((layer) => (layer.type === 'imagelayer' ? layer.image : undefined)),
    ...allObjects(data).flatMap((object) => [object.template, ...looksOn(object)]),
    ...looksOn(data),
  ];
}

/** Its `look`, an instance's override of one, and a map's `look.monster`. */
function looksOn({ properties }: HasProperties): string[] {
  const named = properties.filter(({ name }) => /(^|\.)look(\.|$)/i.test(name));
  return named.map(({ value }) => `${value}`).filter(isLookFile);
}
