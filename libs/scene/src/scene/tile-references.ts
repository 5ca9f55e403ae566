import type { Document } from '../document/document';
import { objectRef, type Target } from '../document/ops';
import { formatTileIds, parseTileIds } from '../furniture/notation';
import { objectAt } from '../instances/object-at';
import { splitOverride } from '../logic/written';
import { allObjects } from '../model/tree';
import type { Property } from '../model/types';
import { foldName } from '../settings/classes';
import { TemplateDocument, TilesetDocument } from './asset-documents';
import { sourced, type PropertySet } from './property-set';
import { Scene } from './scene';
import { isTilesetFile, type Tile, type Tileset } from './tileset';

/** A property that names tiles by their ids: a door's other tile, or furniture's angles and pictures. */
export interface TileReference {
  /** The tile or object that it is written on. */
  readonly ref: Target;
  readonly property: Property;
  readonly ids: readonly number[];
  /** Whose ids they are: the tileset of the holder's own tile, or one that it names. */
  readonly of: { readonly tileset?: Tileset; readonly file?: string; readonly name?: string };
  /** The property with other ids, or nothing if it is left with no tile to name. */
  rewritten(newId: (id: number) => number | undefined): Property | undefined;
}

/** A tile, an object or a template, with all the properties that it has from anywhere. */
interface Piece {
  readonly ref: Target;
  readonly class: string;
  readonly properties: PropertySet;
  readonly tile?: Tile;
  readonly key?: string;
}

const OTHER_TILE = /^(open|on)tile$/;
const TILE_LIST = /^(tiles|picture\d+)$/;
const mayNameTiles = ({ name }: Property) =>
  OTHER_TILE.test(foldName(splitOverride(name).name)) || TILE_LIST.test(foldName(name));

export function tileReferencesIn(document: Document): TileReference[] {
  return piecesIn(document).flatMap(([piece, written]) =>
    written.flatMap(
      (property) =>
        otherTileOf(document, piece, property) ?? tileListOf(document, piece, property) ?? [],
    ),
  );
}

/** Those that have a property which may name tiles, each with those properties. */
function piecesIn(document: Document): [Piece, Property[]][] {
  const withAny = (written: readonly Property[], pieceOf: () => Piece | undefined) => {
    const found = written.filter(mayNameTiles);
    const piece = found.length > 0 && pieceOf();
    return piece ? [[piece, found] as [Piece, Property[]]] : [];
  };
  if (document instanceof TemplateDocument) {
    const { ref, tile, data, path, settings } = document;
    const className = data.object.class || (tile?.class ?? '');
    const lists = [tile?.properties.all() ?? [], sourced(data.object, path, 'own')];
    const properties = settings.propertiesOf(className, 'object', ...lists);
    return withAny(data.object.properties, () => ({ ref, tile, class: className, properties }));
  }
  const scene = document instanceof Scene ? document : undefined;
  const tilesets = scene?.tilesets ?? (document instanceof TilesetDocument ? [document] : []);
  const tiles = tilesets.flatMap(({ tileset }) =>
    (tileset.document === document ? tileset.data.tiles : []).flatMap(({ id, properties }) =>
      withAny(properties, () => {
        const tile = tileset.tile(id);
        return tile && { ...tile, tile };
      }),
    ),
  );
  const objects = scene
    ? allObjects(scene.map).flatMap((object) =>
        withAny(object.properties, () => ({ ...scene.resolve(object), ref: objectRef(object.id) })),
      )
    : [];
  return [...tiles, ...objects];
}

/** A door or a switch names its other tile by id, and an instance may override that. */
function otherTileOf(
  document: Document,
  piece: Piece,
  property: Property,
): TileReference | undefined {
  const { key, name } = splitOverride(property.name);
  const text = `${property.value}`.trim();
  if (!OTHER_TILE.test(foldName(name)) || !/^\d+$/.test(text)) return undefined;
  const isOverride = key && document instanceof Scene && piece.key !== undefined;
  const holder = isOverride ? objectAt(document, `${piece.key}/${key}`) : piece;
  const type = document.settings?.nodeTypeOf(holder?.class)?.name;
  if (type !== 'Door' && type !== 'Switch') return undefined;
  return {
    ref: piece.ref,
    property,
    ids: [Number(text)],
    of: { tileset: holder?.tile?.tileset },
    rewritten(newId) {
      const value = newId(Number(text));
      return value === undefined ? undefined : { ...property, type: 'int', value };
    },
  };
}

/** Furniture lists the tiles of its angles and its pictures, which may be from another tileset. */
function tileListOf(
  document: Document,
  piece: Piece,
  property: Property,
): TileReference | undefined {
  const name = foldName(property.name);
  const isFurniture = document.settings?.nodeTypeOf(piece.class)?.name === 'Furniture';
  const list = isFurniture && TILE_LIST.test(name) && parseTileIds(`${property.value}`);
  if (!list) return undefined;
  const named = `${piece.properties.value(`${name}.tileset`) ?? ''}`.trim();
  const ids = list.flatMap((one) => one?.id ?? []);
  return {
    ref: piece.ref,
    property,
    ids,
    of: !named
      ? { tileset: piece.tile?.tileset }
      : isTilesetFile(named)
        ? { file: piece.properties.path(`${name}.tileset`) }
        : { name: named },
    rewritten(newId) {
      if (ids.every((id) => newId(id) === id)) return property;
      const moved = list.map((one) => {
        const id = one && newId(one.id);
        return one && id !== undefined ? { ...one, id } : undefined;
      });
      return { ...property, type: 'string', value: formatTileIds(moved) };
    },
  };
}
