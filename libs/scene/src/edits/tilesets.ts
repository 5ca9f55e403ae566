import { InputError } from '@isorama/sim-core/error';
import { objectRef, ROOT, type RootRef, type TilesetRef } from '../document/ops';
import type { Transaction } from '../document/transaction';
import { startReading, type Codec } from '../format/records/codec';
import { tilesetEntry } from '../format/records/tilesets';
import { namedTilesets } from '../furniture/definition';
import { bareGid, GID_MASK, gidFlags, toggleFlags } from '../model/gid';
import { sameValue } from '../model/same-value';
import { allLayers, allObjects } from '../model/tree';
import type { HasImage, Property, TiledMap, TilesetData, TilesetEntry } from '../model/types';
import { textPathsOfTiles } from '../nodes/text-paths';
import { rebasePath, relativePath, resolvePath } from '../project/paths';
import type { Scene } from '../scene/scene';
import { Tileset, type Tile } from '../scene/tileset';
import { likenessOf } from '../scene/tileset-likeness';
import type { Settings } from '../settings/settings';

export type SceneTransaction = Transaction<Scene>;

/** A map's tileset as plain data, from which another map can find or add the same one. */
export interface PortableTileset {
  /** The file that the entry's paths are relative to. */
  readonly file: string;
  readonly entry: TilesetEntry;
  /** What furniture may know it by. */
  readonly name?: string;
  /** How many gids it needs. */
  readonly span: number;
}

/** A copy of a record for use in another file. `texts` are those of its text properties that are paths. */
export function rebased<T>(
  codec: Codec<T>,
  value: T,
  from: string,
  to: string,
  settings?: Settings,
  texts: readonly Property[] = [],
): T {
  const raw = codec.encode(value, {
    format: 'json',
    infinite: false,
    rebase: (path) => rebasePath(path, from, to),
    classMembers: settings?.classes.membersOf,
    textPaths: new Set(texts),
  });
  return codec.decode(raw, startReading());
}

export function portable(tileset: Tileset): PortableTileset {
  const { document, ref, span, path: file } = tileset;
  const entries = 'tilesets' in document.data ? document.data.tilesets : [];
  const entry = entries.find(({ firstGid }) => 'id' in ref && firstGid === ref.id);
  const { name } = tileset.data;
  return { file, name, span, entry: entry ?? { firstGid: 1, source: relativePath(file, file) } };
}

/** Adds a tileset unless the map has it, and gives its first gid. Bare data is embedded. */
export function addTileset(tx: SceneTransaction, tileset: Tileset | TilesetData): number {
  if (tileset instanceof Tileset) return importTileset(tx, portable(tileset));
  return append(tx, { ...tileset, firstGid: 0 }, 0);
}

/** The gid of a tile from any tileset, which is added to the map if need be. */
export function useTile(tx: SceneTransaction, tile: Tile): number {
  return tx.document.gidOf(tile) ?? importTileset(tx, portable(tile.tileset), tile.id) + tile.id;
}

/** A tile's gid in a map that has its tileset, or another that is just like it. */
export function gidOfLike(scene: Scene, tile: Tile): number | undefined {
  const own = scene.gidOf(tile);
  if (own) return own;
  const like = scene.tilesets.find(
    ({ tileset }) => likenessOf(tileset) === likenessOf(tile.tileset),
  );
  return like && scene.tilesetAt(like.firstGid + tile.id) === like
    ? like.firstGid + tile.id
    : undefined;
}

/** As `useTile`, but adds no tileset where the map has one just like it. */
export const useTileOrLike = (tx: SceneTransaction, tile: Tile) =>
  gidOfLike(tx.document, tile) ?? useTile(tx, tile);

/** Gives the tileset's first gid in this map, where its range then reaches at least to `tileId`. */
export function importTileset(tx: SceneTransaction, from: PortableTileset, tileId = 0): number {
  const scene = tx.document;
  const { settings } = scene;
  const texts = 'tiles' in from.entry ? textPathsOfTiles(from.entry, settings) : [];
  const wanted = rebased(tilesetEntry, from.entry, from.file, scene.path, settings, texts);
  const found = scene.map.tilesets.find((entry) => isSame(entry, wanted, scene.path));
  if (!found) return append(tx, wanted, Math.max(from.span, tileId + 1));
  const { firstGid } = found;
  if (scene.tilesetAt(firstGid + tileId)?.firstGid === firstGid) return firstGid;

  // It has grown into the next tileset's gids, so it moves to the end.
  const [end, moved] = [endOf(scene, firstGid), append(tx, found, from.span)];
  remapGids(tx, (gid) => (gid >= firstGid && gid < end ? gid - firstGid + moved : gid));
  tx.remove({ type: 'tileset', id: firstGid });
  return moved;
}

/** Adds those of `offered` that a piece of furniture knows by name, unless the map has that name. */
export function importNamedTilesets(
  tx: SceneTransaction,
  objectId: number,
  offered: readonly PortableTileset[],
): void {
  const scene = tx.document;
  for (const name of namedTilesets(scene.resolve(tx.get(objectRef(objectId))))) {
    const wanted = offered.find((one) => one.name === name);
    const present = scene.tilesets.some(({ tileset }) => tileset.data.name === name);
    if (wanted && !present) importTileset(tx, wanted);
  }
}

/** Also removes its tiles and tile objects from the map. */
export function removeTileset(tx: SceneTransaction, firstGid: number): void {
  const end = endOf(tx.document, firstGid);
  tx.remove({ type: 'tileset', id: firstGid });
  remapGids(tx, (gid) => (gid >= firstGid && gid < end ? 0 : gid));
}

/** Adds a picture to an image collection, and gives the new tile's id. */
export function addTile(
  tx: Transaction,
  tileset: RootRef | TilesetRef,
  picture: Required<Omit<HasImage, 'transparentColor'>>,
): number {
  const { name, image, tiles, tileWidth, tileHeight } = tx.get(tileset) as TilesetData;
  if (image) throw new InputError(`"${name}" is cut from one image, so it cannot take another.`);
  const id = tiles.reduce((next, tile) => Math.max(next, tile.id + 1), 0);
  tx.set({ type: 'tile', id, ...('id' in tileset && { tileset: tileset.id }) }, picture);
  tx.set(tileset, {
    tileCount: tiles.length,
    tileWidth: Math.max(tileWidth, picture.imageWidth),
    tileHeight: Math.max(tileHeight, picture.imageHeight),
  });
  return id;
}

function isSame(a: TilesetEntry, b: TilesetEntry, file: string): boolean {
  if ('source' in a || 'source' in b) {
    const pathOf = (entry: TilesetEntry) => 'source' in entry && resolvePath(file, entry.source);
    return pathOf(a) === pathOf(b);
  }
  const plain = (entry: TilesetEntry) =>
    rebased(tilesetEntry, { ...entry, firstGid: 1 }, file, file);
  return a.name === b.name && sameValue(plain(a), plain(b));
}

export function endOf({ tilesets }: Scene, firstGid: number): number {
  return tilesets.find((next) => next.firstGid > firstGid)?.firstGid ?? Infinity;
}

/** Goes past every gid in use as well, since a missing tileset does not tell its size. */
export function append(tx: SceneTransaction, entry: TilesetEntry, span: number): number {
  const last = tx.document.tilesets.at(-1);
  const free = last
    ? last.firstGid + Math.max(1, last.tileset.span, last.tileset.data.tileCount ?? 0)
    : 1;
  const firstGid = Math.max(free, highestGid(tx.document.map) + 1);
  if (firstGid + span > GID_MASK) throw new InputError('The map has no gids left for a tileset.');
  tx.insert(ROOT, 'tilesets', { ...entry, firstGid });
  return firstGid;
}

function highestGid(map: TiledMap): number {
  let highest = 0;
  const see = (gid = 0) => (highest = Math.max(highest, bareGid(gid)));
  for (const layer of allLayers(map)) {
    if (layer.type === 'tilelayer') layer.cells.forEach((_x, _y, gid) => see(gid));
    if (layer.type === 'objectgroup') for (const { gid } of layer.objects) see(gid);
  }
  return highest;
}

/** `change` takes and gives bare gids. Where it gives 0, the tile or the object goes. */
export function remapGids(tx: SceneTransaction, change: (gid: number) => number) {
  const remap = (gid: number) => {
    const bare = change(bareGid(gid));
    return bare && toggleFlags(bare, gidFlags(gid));
  };
  for (const layer of allLayers(tx.document.map)) {
    if (layer.type !== 'tilelayer') continue;
    layer.cells.forEach((x, y, gid) => tx.setCell(layer.id, x, y, remap(gid)));
  }
  for (const { id, gid } of allObjects(tx.document.map).reverse()) {
    if (gid && remap(gid)) tx.set(objectRef(id), { gid: remap(gid) });
    else if (gid) tx.remove(objectRef(id));
  }
}
