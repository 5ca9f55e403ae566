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

/** A mirroring as it looks on screen, from left to right or top to bottom, or a quarter turn clockwise. */
export type Twist = 'x' | 'y' | 'turn';

/** About axial 0,0. Where the axes are diagonal, a mirror swaps them. */
export function twistPoint({ x, y }: Cell, twist: Twist, { diagonal }: Lattice): Cell {
  if (twist === 'turn') return { x: 0 - y, y: x };
  const sign = twist === 'x' ? 1 : -1;
  return diagonal ? { x: sign * y + 0, y: sign * x + 0 } : { x: 0 - sign * x, y: sign * y + 0 };
}

/** Where the axes are diagonal a tile does not turn, since a picture in perspective would lie on its side. */
export function twistGid(gid: number, twist: Twist, { diagonal }: Lattice): number {
  if (twist === 'turn') return diagonal ? gid : turnGid(gid);
  return toggleFlags(gid, twist === 'x' ? FLIP_X : FLIP_Y);
}

export function twistStamp(stamp: Stamp, twist: Twist, lattice: Lattice): Stamp {
  return stampOf(
    stamp.tiles.map((tile) => ({
      ...twistPoint(tile, twist, lattice),
      gid: twistGid(tile.gid, twist, lattice),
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
