import { tilesAlong } from '../model/create';
import type { Size } from '../model/plane';
import { TilesetDocument } from './asset-documents';
import { Scene } from './scene';
import type { Tileset } from './tileset';

interface Sheet extends Size {
  readonly columns: number;
  readonly rows: number;
}

/** A tileset whose image is not the size that its file records. */
export interface ResizedSheet {
  readonly tileset: Tileset;
  readonly before: Sheet;
  readonly after: Sheet;
  /** Tiles are numbered row by row, so with other columns an id means another picture. */
  readonly shifts: boolean;
}

/** Among a scene's tilesets, and those that its furniture and its instances use. */
export function resizedSheetsOf(scene: Scene): ResizedSheet[] {
  const tilesets = [scene, ...scene.dependencies()].flatMap((document) => {
    if (document instanceof Scene) return document.tilesets.map(({ tileset }) => tileset);
    return document instanceof TilesetDocument ? document.tileset : [];
  });
  return [...new Set(tilesets)].flatMap((tileset) => resizedSheetOf(tileset) ?? []);
}

function resizedSheetOf(tileset: Tileset): ResizedSheet | undefined {
  const { data, sheet } = tileset;
  if (!sheet || sheet.missing) return undefined;
  const [before, after] = [
    { width: data.imageWidth || sheet.width, height: data.imageHeight || sheet.height },
    { width: sheet.width, height: sheet.height },
  ].map(({ width, height }) => {
    const columns = tilesAlong(width, data.tileWidth, data);
    return { width, height, columns, rows: tilesAlong(height, data.tileHeight, data) };
  });
  if (before.width === after.width && before.height === after.height) return undefined;
  const hasColumns = before.columns > 0 && after.columns > 0;
  const shifts = hasColumns && before.columns !== after.columns && before.rows > 1;
  return { tileset, before, after, shifts };
}

export function describeResize({ tileset, before, after, shifts }: ResizedSheet): string {
  const sizeOf = ({ width, height }: Size) => `${width}×${height}`;
  const effect = shifts
    ? `With ${after.columns} columns in place of ${before.columns}, tiles past the first row show other pictures until they are renumbered.`
    : 'Its tiles keep their numbers.';
  return `The image of "${tileset.data.name}" is ${sizeOf(after)}, not the recorded ${sizeOf(before)}. ${effect}`;
}
