import type { Transaction } from '../document/transaction';
import { renumberTiles, type Renumbering } from '../edits/renumber';
import { addTile } from '../edits/tilesets';
import { createTilesetData } from '../model/create';
import type { Size } from '../model/plane';
import type { TilesetData } from '../model/types';
import { relativePath } from '../project/paths';
import type { Tileset } from '../scene/tileset';

/** An image of the project, measured. */
export interface LooseImage extends Size {
  readonly path: string;
}

const pictureIn = (file: string, { path, width, height }: LooseImage) => ({
  image: relativePath(file, path),
  imageWidth: width,
  imageHeight: height,
});

/** Tiled gives a collection the size of its largest picture. */
const sizeAround = (tiles: readonly Size[]) => ({
  tileWidth: tiles.reduce((most, { width }) => Math.max(most, width), 1),
  tileHeight: tiles.reduce((most, { height }) => Math.max(most, height), 1),
});

/** An image collection for the file at `path`. As objects, its tiles stand on the middle of their foot. */
export function collectionData(
  path: string,
  name: string,
  images: readonly LooseImage[],
): TilesetData {
  const blank = { class: '', probability: 1, animation: [], properties: [] };
  return createTilesetData({
    name,
    ...sizeAround(images),
    objectAlignment: 'bottom',
    tiles: images.map((image, id) => ({ ...blank, id, ...pictureIn(path, image) })),
  });
}

/**
 * The change that adds pictures to a collection. Like `renumberTiles`, it is for every document that
 * uses the tileset, since a map must make room for the new gids.
 */
export function addingImages(tileset: Tileset, images: readonly LooseImage[]) {
  const room = { tileset, span: tileset.span + images.length, newId: (id: number) => id };
  return (tx: Transaction): void => {
    for (const image of tx.document === tileset.document ? images : [])
      addTile(tx, tileset.ref, pictureIn(tileset.path, image));
    renumberTiles(tx, room);
  };
}

/** Takes tiles out of a collection, and so out of every map. The others keep their ids. */
export function planRemoval(tileset: Tileset, ids: readonly number[]): Renumbering {
  const gone = new Set(ids);
  const kept = tileset.tiles.filter(({ id }) => !gone.has(id));
  return {
    tileset,
    span: 0,
    newId: (id) => (gone.has(id) ? undefined : id),
    fields: { tileCount: kept.length, ...sizeAround(kept) },
  };
}
