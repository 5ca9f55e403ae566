import { InputError } from '@isorama/sim-core/error';
import type { Renumbering } from '../edits/renumber';
import { LIMITS } from '../format/limits';
import { shapeSpaceOf } from '../geometry/shape-space';
import { tilesAlong } from '../model/create';
import type { Point } from '../model/plane';
import type { TileData, TilesetData } from '../model/types';
import type { Tileset } from '../scene/tileset';

/** How a sheet is cut into tiles. */
export type Cut = Pick<TilesetData, 'tileWidth' | 'tileHeight' | 'margin' | 'spacing'>;

export interface Recut extends Renumbering {
  readonly columns: number;
  readonly rows: number;
}

/**
 * Where each tile goes when its sheet is cut anew. By `picture`, it becomes the new tile that has
 * most of its pixels. By `place`, it keeps its row and its column.
 */
export function planRecut(tileset: Tileset, cut: Cut, by: 'picture' | 'place'): Recut {
  const { sheet, columns: oldColumns, sheetTiles } = tileset;
  const { name, tileWidth, tileHeight, margin, spacing } = tileset.data;
  if (!sheet || sheet.missing) throw new InputError(`The image of "${name}" cannot be read.`);
  const columns = tilesAlong(sheet.width, cut.tileWidth, cut);
  const rows = tilesAlong(sheet.height, cut.tileHeight, cut);
  if (columns * rows === 0) throw new InputError('No whole tile fits in the image.');
  if (columns * rows > LIMITS.tilesetTiles)
    throw new InputError(`A tileset has at most ${LIMITS.tilesetTiles} tiles.`);

  /** For each old column or row: the new one, the pixels that they share, and how far it moves. */
  const follow = (count: number, old: number, length: number, limit: number, last: boolean) =>
    Array.from({ length: count }, (_, from) => {
      if (by === 'place') return from < limit ? { to: from, shared: 1, shift: 0 } : undefined;
      const [start, step] = [margin + from * (old + spacing), length + cut.spacing];
      let best: { to: number; shared: number; shift: number } | undefined;
      for (let to = Math.max(0, Math.floor((start - cut.margin) / step)); to < limit; to++) {
        const next = cut.margin + to * step;
        if (next >= start + old) break;
        const shared = Math.min(start + old, next + length) - Math.max(start, next);
        // A sliver of a tile is not its picture.
        if (shared * 3 >= Math.min(old, length) && shared + Number(last) > (best?.shared ?? 0))
          best = { to, shared, shift: start - next };
      }
      return best;
    });
  const across = follow(oldColumns, tileWidth, cut.tileWidth, columns, false);
  // A tile stands on its bottom left corner, so that is the part that a split one becomes.
  const down = follow(
    Math.ceil(sheetTiles / (oldColumns || 1)),
    tileHeight,
    cut.tileHeight,
    rows,
    true,
  );
  const moveOf = (id: number) => {
    const [x, y] = [across[id % oldColumns], down[Math.floor(id / oldColumns)]];
    return x && y ? { x, y } : undefined;
  };

  const [before, after] = [
    { tileset, width: tileWidth, height: tileHeight },
    { tileset, width: cut.tileWidth, height: cut.tileHeight },
  ].map((tile) => shapeSpaceOf(tile));
  function carry(tile: TileData): TileData {
    const [move, { collision }] = [moveOf(tile.id), tile];
    if (!move || !collision || by === 'place') return tile;
    const objects = collision.objects.map((shape) => {
      const pixel = before.toPixel(shape);
      const moved = after.fromPixel({ x: pixel.x + move.x.shift, y: pixel.y + move.y.shift });
      return { ...shape, ...rounded(moved) };
    });
    return { ...tile, collision: { ...collision, objects } };
  }

  return {
    tileset,
    columns,
    rows,
    span: columns * rows,
    scale: { x: cut.tileWidth / tileWidth, y: cut.tileHeight / tileHeight },
    newId(id) {
      const move = moveOf(id);
      return move && move.y.to * columns + move.x.to;
    },
    claim(id) {
      const move = moveOf(id);
      return move ? move.x.shared * move.y.shared : 0;
    },
    carry,
    fields: {
      ...cut,
      columns,
      tileCount: columns * rows,
      imageWidth: sheet.width,
      imageHeight: sheet.height,
    },
  };
}

const rounded = ({ x, y }: Point) => ({
  x: Math.round(x * 1e4) / 1e4 + 0,
  y: Math.round(y * 1e4) / 1e4 + 0,
});
