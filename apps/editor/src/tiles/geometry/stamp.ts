import { bareGid, FLIP_DIAGONAL, FLIP_X, FLIP_Y, toggleFlags } from '@isorama/scene';
import { cellKey, rectAround, type Cell, type Lattice } from './lattice';

export interface PlacedTile extends Cell {
  gid: number;
}

/** Tiles that are painted together, in axial coordinates from 0,0. It may have holes. */
export interface Stamp {
  width: number;
  height: number;
  tiles: readonly PlacedTile[];
}

/** A stamp of `tiles`, of which there must be some, wherever they lie. */
export function stampOf(tiles: readonly PlacedTile[]): Stamp {
  const { x, y, width, height } = rectAround(tiles);
  return { width, height, tiles: tiles.map((tile) => ({ ...tile, x: tile.x - x, y: tile.y - y })) };
}

/** Mirrors a stamp as it looks on screen. Where the axes are diagonal, that swaps them. */
export function flipStamp(stamp: Stamp, axis: 'x' | 'y', lattice: Lattice): Stamp {
  const sign = axis === 'x' ? 1 : -1;
  return stampOf(
    stamp.tiles.map(({ x, y, gid }) => ({
      ...(lattice.diagonal ? { x: sign * y, y: sign * x } : { x: -sign * x, y: sign * y }),
      gid: toggleFlags(gid, axis === 'x' ? FLIP_X : FLIP_Y),
    })),
  );
}

/**
 * Turns a stamp a quarter clockwise. Where the axes are diagonal only its layout turns, since a
 * picture in perspective would be lying on its side.
 */
export function turnStamp(stamp: Stamp, lattice: Lattice): Stamp {
  return stampOf(
    stamp.tiles.map(({ x, y, gid }) => ({
      x: -y,
      y: x,
      gid: lattice.diagonal ? gid : turnGid(gid),
    })),
  );
}

/** A quarter turn is a swap of axes and then a flip in x; the swap exchanges the earlier flips. */
function turnGid(gid: number): number {
  const swapped = (gid & FLIP_X ? FLIP_Y : 0) | (gid & FLIP_Y ? FLIP_X : 0);
  return toggleFlags(bareGid(gid) | swapped | (gid & FLIP_DIAGONAL), FLIP_DIAGONAL | FLIP_X);
}

/** Looks up the gids of a stamp that repeats without end from `origin`. */
export function repeated(stamp: Stamp, origin: Cell): (axial: Cell) => number | undefined {
  const gids = new Map(stamp.tiles.map(({ x, y, gid }) => [cellKey(x, y), gid]));
  const wrap = (value: number, period: number) => ((value % period) + period) % period;
  return ({ x, y }) =>
    gids.get(cellKey(wrap(x - origin.x, stamp.width), wrap(y - origin.y, stamp.height)));
}
