import { allLayers, allObjects } from '../model/tree';
import type { TilesetData } from '../model/types';
import { layerRef, objectRef, ROOT, type Target } from './ops';
import type { Root } from './store';

type Entry = [target: Target, record: object];

/** Every record of a file that an edit can name. */
export function recordsOf(data: Root): Entry[] {
  const tilesOf = ({ tiles }: TilesetData, tileset?: number) =>
    tiles.map((tile): Entry => [{ type: 'tile', id: tile.id, tileset }, tile]);
  const root: Entry = [ROOT, data];
  if ('tiles' in data) return [root, ...tilesOf(data)];
  if ('object' in data) return [root, [objectRef(data.object.id), data.object]];
  if ('systems' in data)
    return [root, ...data.systems.map((one, id): Entry => [{ type: 'system', id }, one])];
  if (!('layers' in data)) return [root];
  return [
    root,
    ...data.tilesets.flatMap((entry): Entry[] => [
      [{ type: 'tileset', id: entry.firstGid }, entry],
      ...('tiles' in entry ? tilesOf(entry, entry.firstGid) : []),
    ]),
    ...allLayers(data).map((layer): Entry => [layerRef(layer.id), layer]),
    ...allObjects(data).map((object): Entry => [objectRef(object.id), object]),
  ];
}
