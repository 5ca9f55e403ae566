import { foldPath, resolvePath } from '../project/paths';
import type { Tileset } from './tileset';

const known = new WeakMap<Tileset, string>();

/**
 * The same text for tilesets that cut the same pictures into the same ids. Tiled takes those for
 * one, which is how a tileset that is embedded in several maps is recognised.
 */
export function likenessOf(tileset: Tileset): string {
  let likeness = known.get(tileset);
  if (likeness === undefined) {
    const { image, tiles, tileWidth, tileHeight, margin, spacing } = tileset.data;
    const pathOf = (written = '') => written && foldPath(resolvePath(tileset.path, written));
    const pictures = image
      ? [pathOf(image), tileWidth, tileHeight, margin, spacing]
      : tiles.map((tile) => [tile.id, pathOf(tile.image)]);
    likeness = JSON.stringify(pictures.length > 0 ? pictures : tileset.data.name);
    known.set(tileset, likeness);
  }
  return likeness;
}
