import {
  createTilesetData,
  LIMITS,
  relativePath,
  type Cut,
  type Point,
  type Size,
  type TiledMap,
  type Tileset,
  type TilesetData,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { saveDocuments } from '../files/saving';
import { faultOfNewPath, freeScenePath } from '../files/scene-path';
import { folderOf, type Editor } from '../model';
import { toolboxOf } from '../toolbox/toolboxes';
import { attachTileset } from './tilesets';

/** How an image is cut into tiles. */
export interface Cutting extends Cut {
  offset: Point;
}

/** The map's own tile size, as far as the image allows. */
export function guessCutting(map: TiledMap | undefined, image: Size): Cutting {
  const tileWidth = Math.min(image.width, map?.tileWidth ?? 32);
  const tileHeight = Math.min(image.height, map?.tileHeight ?? 32);
  return {
    tileWidth,
    tileHeight,
    margin: 0,
    spacing: 0,
    offset: { x: centring(map, tileWidth), y: 0 },
  };
}

/** Tiled draws a tile from its cell's left, so a wider one needs this offset to stand in the middle. */
export function centring(map: TiledMap | undefined, tileWidth: number): number {
  return map?.orientation === 'isometric' ? Math.round((map.tileWidth - tileWidth) / 2) : 0;
}

function sheetData(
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

/** So that Tiled, too, draws terrain and shapes on the cells of an isometric map. */
export function gridFor(map: TiledMap | undefined): TilesetData['grid'] {
  if (map?.orientation !== 'isometric' && map?.orientation !== 'staggered') return undefined;
  return { orientation: 'isometric', width: map.tileWidth, height: map.tileHeight };
}

export function checkNewPath(editor: Editor, path: string): string {
  const fault = faultOfNewPath(editor, path);
  if (fault) throw new InputError(fault);
  return path;
}

/** For a tileset of this name, less what a file's name cannot hold. */
export function freeTilesetPath(editor: Editor, folder: string, name: string): string {
  const stem = name.replace(/[<>:"|?*/\\]+/g, '-').replace(/^[.\s]+|\s+$/g, '');
  return freeScenePath(editor, folder + (stem || 'tiles'), 'tsj');
}

export async function saveNewTileset(editor: Editor, path: string, data: TilesetData) {
  const document = await editor.project.createTileset(path, data);
  await saveDocuments(editor, [document]);
  return document.tileset;
}

/** Adds a new tileset to the scene in front. With no scene there, opens it. */
export async function takeUp(editor: Editor, tileset: Tileset): Promise<void> {
  if (editor.tab) attachTileset(toolboxOf(editor, editor.tab), tileset);
  else await editor.open(tileset.path);
}

/**
 * Writes `name.tsj` beside an image of the project, and takes it up. With `upload`, the image is
 * not in the project yet, and is written too.
 */
export async function createSheet(
  editor: Editor,
  name: string,
  imagePath: string,
  size: Size,
  cutting: Cutting,
  upload?: Blob,
) {
  const path = checkNewPath(editor, `${folderOf(imagePath)}${name.trim()}.tsj`);
  const data = sheetData(name.trim(), relativePath(path, imagePath), size, cutting);
  if (!data.tileCount) throw new InputError('No whole tile fits in the image.');
  if (data.tileCount > LIMITS.tilesetTiles) {
    throw new InputError(`A tileset has at most ${LIMITS.tilesetTiles} tiles.`);
  }
  if (upload) await editor.files.write(imagePath, upload, null);
  const grid = gridFor(editor.tab?.scene.map);
  await takeUp(editor, await saveNewTileset(editor, path, { ...data, grid }));
}
