import {
  allLayers,
  allObjects,
  layerRef,
  objectRef,
  relativePath,
  resolvePath,
  ROOT,
  type Document,
  type Json,
  type Op,
  type PropertyType,
  type TilesetData,
} from '@isorama/scene';
import { foldPath } from '../model';

type Target = (Op & { op: 'set' })['target'];

/** The fields, of any record, that hold a path. */
const PATH_FIELDS = ['source', 'image', 'template', 'fileName'];

/** Makes a document name the file `to` wherever it names `from`. False if it never does. */
export function retarget(document: Document, from: string, to: string): boolean {
  const { path, version } = document;
  const follow = (written: string) =>
    written !== '' && foldPath(resolvePath(path, written)) === foldPath(from)
      ? relativePath(path, to)
      : written;

  document.edit('Follow a renamed file', (tx) => {
    for (const [target, record] of recordsOf(document)) {
      for (const [field, before] of Object.entries(record) as [string, Json][]) {
        const after = fieldWith(field, before, follow);
        if (after !== before && JSON.stringify(after) !== JSON.stringify(before))
          tx.run({ op: 'set', target, field, before, after });
      }
    }
  });
  return document.version !== version;
}

function recordsOf({ data }: Document): [Target, object][] {
  const tilesOf = ({ tiles }: TilesetData, tileset?: number) =>
    tiles.map((tile): [Target, object] => [{ type: 'tile', id: tile.id, tileset }, tile]);
  const root: [Target, object] = [ROOT, data];
  if ('tiles' in data) return [root, ...tilesOf(data)];
  if ('object' in data) return [root, [objectRef(data.object.id), data.object]];
  if ('systems' in data)
    return [
      root,
      ...data.systems.map((one, id): [Target, object] => [{ type: 'system', id }, one]),
    ];
  if (!('layers' in data)) return [];
  return [
    root,
    ...data.tilesets.flatMap((entry): [Target, object][] => [
      [{ type: 'tileset', id: entry.firstGid }, entry],
      ...('tiles' in entry ? tilesOf(entry, entry.firstGid) : []),
    ]),
    ...allLayers(data).map((layer): [Target, object] => [layerRef(layer.id), layer]),
    ...allObjects(data).map((object): [Target, object] => [objectRef(object.id), object]),
  ];
}

/** A field's value, with `follow` applied to each path in it. */
function fieldWith(field: string, value: Json, follow: (written: string) => string): Json {
  // A class's members have no types in TMJ, so any text in one may be a path.
  const inside = (part: Json): Json =>
    JSON.parse(JSON.stringify(part), (_, one) => (typeof one === 'string' ? follow(one) : one));

  if (field === 'properties') {
    return (value as readonly { type: PropertyType; value: Json }[]).map((one) =>
      /^(file|class|list)$/.test(one.type) ? { ...one, value: inside(one.value) } : one,
    );
  }
  // A template's tileset is not a record of its own.
  return value && (field === 'tileset' || PATH_FIELDS.includes(field)) ? inside(value) : value;
}
