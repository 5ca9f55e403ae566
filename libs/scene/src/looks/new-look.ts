import { InputError } from '@isorama/sim-core/error';
import { basename, extname } from 'pathe';
import type { Transaction } from '../document/transaction';
import { withValue } from '../edits/property-values';
import { LIMITS } from '../format/limits';
import { createTilesetData } from '../model/create';
import type { Point, Size } from '../model/plane';
import type { Property, TileData, TilesetData } from '../model/types';
import { measureImage } from '../project/images';
import { relativePath, resolvePath } from '../project/paths';
import type { Tileset } from '../scene/tileset';
import { readAseprite, type AsepriteSheet } from './aseprite';
import { carriersOf, labelled, type ClipDraft } from './labels';

/** An image of the project, measured. */
export interface LookImage extends Size {
  readonly path: string;
}

export type LookCut = Pick<TilesetData, 'tileWidth' | 'tileHeight' | 'margin' | 'spacing'>;

const bareTile = (id: number): TileData => ({
  id,
  class: '',
  probability: 1,
  animation: [],
  properties: [],
});
const nameOf = (path: string) => basename(path, extname(path));

export function withFoot(properties: readonly Property[], { x, y }: Point): readonly Property[] {
  return withValue(withValue(properties, 'footX', x, 'float'), 'footY', y, 'float');
}

/** A look for the file at `path` that is cut from a sheet. Undefined if it has more clips than tiles. */
export function sheetLookData(
  path: string,
  image: LookImage,
  cut: LookCut,
  clips: readonly ClipDraft[],
): TilesetData | undefined {
  const data = createTilesetData({
    ...{ name: nameOf(path), image: relativePath(path, image.path), ...cut },
    ...{ imageWidth: image.width, imageHeight: image.height },
  });
  const { tileCount = 0 } = data;
  if (tileCount > LIMITS.tilesetTiles)
    throw new InputError(`A tileset has at most ${LIMITS.tilesetTiles} tiles.`);
  const carriers = carriersOf(clips, Array(tileCount).keys());
  const tiles = [...(carriers ?? [])].map(([clip, id]) => labelled(bareTile(id), clip));
  return carriers && { ...data, tiles: tiles.sort((a, b) => a.id - b.id) };
}

/** As a sheet, which every version of Tiled can show, if its frames are whole and lie in a grid. */
function asSheet(path: string, image: LookImage, { frames, clips, size }: AsepriteSheet) {
  const { width, height } = size;
  const margin = Math.min(...frames.map(({ x }) => x));
  const gaps = frames.flatMap(({ x, y }) => [x - margin - width, y - margin - height]);
  const spacing = Math.min(...gaps.filter((gap) => gap >= 0), Math.max(image.width, image.height));
  const cut = {
    tileWidth: width,
    tileHeight: height,
    margin,
    spacing: frames.length > 1 ? spacing : 0,
  };
  const columns = Math.floor((image.width - margin + cut.spacing) / (width + cut.spacing));
  const ids = frames.map((frame) => {
    const [column, row] = [
      (frame.x - margin) / (width + cut.spacing),
      (frame.y - margin) / (height + cut.spacing),
    ];
    const isWhole =
      frame.width === width && frame.height === height && !frame.offset.x && !frame.offset.y;
    return isWhole && Number.isInteger(column) && Number.isInteger(row) && row >= 0
      ? row * columns + column
      : -1;
  });
  const renumbered = (clip: ClipDraft) => ({
    ...clip,
    frames: clip.frames.map((frame) => ({ ...frame, tileId: ids[frame.tileId] })),
  });
  return ids.includes(-1) ? undefined : sheetLookData(path, image, cut, clips.map(renumbered));
}

/** Each frame is a tile with its own rectangle of the image. */
function asCollection(path: string, image: LookImage, { frames, clips, size }: AsepriteSheet) {
  const source = {
    image: relativePath(path, image.path),
    imageWidth: image.width,
    imageHeight: image.height,
  };
  const tiles = frames.map(({ offset, ...rect }, id): TileData => {
    const properties = withValue(
      withValue([], 'offsetX', offset.x || undefined),
      'offsetY',
      offset.y || undefined,
    );
    return { ...bareTile(id), ...source, ...rect, properties };
  });
  while (tiles.length < clips.length) tiles.push({ ...tiles[0], id: tiles.length });
  for (const [clip, id] of carriersOf(clips, tiles.keys()) ?? [])
    tiles[id] = labelled(tiles[id], clip);
  return createTilesetData({
    name: nameOf(path),
    tileWidth: size.width,
    tileHeight: size.height,
    tiles,
  });
}

/**
 * The look for the file at `path` that Aseprite's export at `source` describes.
 * @throws InputError that names the file, the place and the cause.
 */
export async function asepriteLookData(
  path: string,
  source: string,
  read: (path: string) => Promise<Uint8Array>,
): Promise<{ data: TilesetData; image: LookImage; hasPivot: boolean }> {
  const sheet = readAseprite(source, await read(source));
  const image = await imageOf(source, sheet.image, read);
  const outside = sheet.frames.findIndex(
    ({ x, y, width, height }) => x + width > image.width || y + height > image.height,
  );
  if (outside >= 0) {
    const cause = `frames[${outside}] lies outside ${image.path}, which is ${image.width}×${image.height}`;
    throw new InputError(`${source}: ${cause}. Export the two again, together.`);
  }
  const data = asSheet(path, image, sheet) ?? asCollection(path, image, sheet);
  const foot = sheet.foot ?? { x: sheet.size.width / 2, y: sheet.size.height };
  const properties = withValue(withFoot([], foot), 'aseprite', relativePath(path, source), 'file');
  return { data: { ...data, properties }, image, hasPivot: sheet.foot !== undefined };
}

/** The image that an export names, or else the one beside it. */
async function imageOf(source: string, written = '', read: (path: string) => Promise<Uint8Array>) {
  const named = written.replaceAll('\\', '/');
  const near = [/^(\/|\w+:)/.test(named) ? '' : named, basename(named), `${nameOf(source)}.png`];
  const paths = [...new Set(near.filter(Boolean).map((one) => resolvePath(source, one)))];
  for (const path of paths) {
    const bytes = await read(path).catch(() => undefined);
    if (bytes) return { path, ...measureImage(path, bytes) };
  }
  throw new InputError(`${source}: its image cannot be read, as ${paths.join(' or as ')}.`);
}

/** Gives a look the image and the tiles of `data`. Its own properties, such as its foot, stay. */
export function replaceFrames(
  tx: Transaction,
  { ref, data: old }: Tileset,
  data: TilesetData,
): void {
  const owner = 'id' in ref ? { tileset: ref.id } : undefined;
  for (const { id } of [...old.tiles].reverse()) tx.remove({ type: 'tile', id, ...owner });
  const {
    image,
    imageWidth,
    imageHeight,
    tileWidth,
    tileHeight,
    margin,
    spacing,
    columns,
    tileCount,
  } = data;
  tx.set(ref, {
    image,
    imageWidth,
    imageHeight,
    tileWidth,
    tileHeight,
    margin,
    spacing,
    columns,
    tileCount,
  });
  for (const tile of data.tiles) tx.insert(ref, 'tiles', tile);
}
