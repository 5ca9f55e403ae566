import { createTilesetData, LIMITS, relativePath } from '@isorama/scene';
import type { Point, Size, TiledMap, TilesetData } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { saveDocuments } from '../files/saving';
import { faultOfNewPath } from '../files/scene-path';
import { folderOf } from '../model';
import type { Toolbox } from '../tools/toolbox';
import { attachTileset } from './tilesets';

/** How an image is cut into tiles. */
export interface Cutting {
  tileWidth: number;
  tileHeight: number;
  margin: number;
  spacing: number;
  offset: Point;
}

/** The map's own tile size, as far as the image allows. */
export function guessCutting(map: TiledMap, image: Size): Cutting {
  const tileWidth = Math.min(image.width, map.tileWidth);
  const tileHeight = Math.min(image.height, map.tileHeight);
  return {
    tileWidth,
    tileHeight,
    margin: 0,
    spacing: 0,
    offset: { x: centring(map, tileWidth), y: 0 },
  };
}

/** Tiled draws a tile from its cell's left, so a wider one needs this offset to stand in the middle. */
export function centring(map: TiledMap, tileWidth: number): number {
  return map.orientation === 'isometric' ? Math.round((map.tileWidth - tileWidth) / 2) : 0;
}

export function sheetData(
  name: string,
  image: string,
  size: Size,
  { offset, ...cutting }: Cutting,
): TilesetData {
  const tileOffset = offset.x || offset.y ? offset : undefined;
  return createTilesetData({
    name,
    image,
    imageWidth: size.width,
    imageHeight: size.height,
    ...cutting,
    tileOffset,
  });
}

/**
 * Writes `name.tsj` beside an image of the project, and adds it to the scene. With `upload`, the
 * image is not in the project yet, and is written too.
 */
export async function createSheet(
  box: Toolbox,
  name: string,
  imagePath: string,
  size: Size,
  cutting: Cutting,
  upload?: Blob,
) {
  const path = `${folderOf(imagePath)}${name.trim()}.tsj`;
  const data = sheetData(name.trim(), relativePath(path, imagePath), size, cutting);
  const fault = faultOfNewPath(box.editor, path);
  if (fault) throw new InputError(fault);
  if (!data.tileCount) throw new InputError('No whole tile fits in the image.');
  if (data.tileCount > LIMITS.tilesetTiles) {
    throw new InputError(`A tileset has at most ${LIMITS.tilesetTiles} tiles.`);
  }
  if (upload) await box.editor.files.write(imagePath, upload, null);
  const document = await box.editor.project.createTileset(path, data);
  await saveDocuments(box.editor, [document]);
  attachTileset(box, document.tileset);
}
