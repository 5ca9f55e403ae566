import type { Point, Rect } from '../model/plane';
import {
  boundsOf,
  cornersOf,
  createGrid,
  type GridShape,
  type ScreenPoint,
  type TilePoint,
} from './grid';

/**
 * The plane that units walk on, in which a cell's neighbours are one step along x or y. On most
 * maps its cells are numbered as the tiles are. A staggered map is the same diamond grid as an
 * isometric one under another numbering, so its ground is numbered along the diamonds, from tile
 * 0,0. A hexagonal map has no such plane, and its ground is its tiles.
 */
export interface Ground {
  /** False on a hexagonal map, which cannot be played. */
  readonly isPlane: boolean;
  /** Whether its numbering differs from the tiles'. */
  readonly renumbered: boolean;
  toScreen(point: TilePoint): ScreenPoint;
  fromScreen(point: ScreenPoint): TilePoint;
  /** The ground cell that a tile lies on. */
  cellOfTile(tile: TilePoint): TilePoint;
  tileOfCell(cell: TilePoint): TilePoint;
  /** The least rectangle of ground cells around a rectangle of tiles. */
  boundsOfTiles(tiles: Rect): Rect;
}

export function createGround(shape: GridShape): Ground {
  if (shape.orientation === 'staggered') return staggeredGround(shape);
  const { tileToScreen: toScreen, screenToTile: fromScreen } = createGrid(shape);
  const same = <T>(value: T) => value;
  return {
    isPlane: shape.orientation !== 'hexagonal',
    renumbered: false,
    toScreen,
    fromScreen,
    cellOfTile: same,
    tileOfCell: same,
    boundsOfTiles: same,
  };
}

function staggeredGround(shape: GridShape): Ground {
  const grid = createGrid(shape);
  const alongX = shape.staggerAxis === 'x';
  // How many half cells a row, or a column, is shifted from the first.
  const shift = (index: number) => (index & 1) * (shape.staggerIndex === 'even' ? -1 : 1);
  const centreOf = ({ x, y }: Point) => grid.tileToScreen({ x: x + 0.5, y: y + 0.5 });

  const cellOfTile = ({ x, y }: Point) => {
    const [across, down] = alongX ? [x, 2 * y + shift(x)] : [2 * x + shift(y), y];
    return { x: (down + across) / 2, y: (down - across) / 2 };
  };
  const tileOfCell = ({ x, y }: Point) => {
    const [across, down] = [x - y, x + y];
    return alongX
      ? { x: across, y: (down - shift(across)) / 2 }
      : { x: (across - shift(down)) / 2, y: down };
  };
  const first = centreOf({ x: 0, y: 0 });
  const halfWidth = (centreOf(tileOfCell({ x: 1, y: -1 })).x - first.x) / 2;
  const halfHeight = (centreOf(tileOfCell({ x: 1, y: 1 })).y - first.y) / 2;
  const top = first.y - halfHeight;
  return {
    isPlane: true,
    renumbered: true,
    toScreen: ({ x, y }) => ({ x: first.x + (x - y) * halfWidth, y: top + (x + y) * halfHeight }),
    fromScreen({ x, y }) {
      const [across, down] = [(x - first.x) / halfWidth, (y - top) / halfHeight];
      return { x: (down + across) / 2, y: (down - across) / 2 };
    },
    cellOfTile,
    tileOfCell,
    boundsOfTiles({ x, y, width, height }) {
      if (width === 0 || height === 0) return { x, y, width, height };
      // The zigzag can make a corner's neighbour reach as far as the corner, but no further.
      const last = { x, y, width: width - 1, height: height - 1 };
      const box = boundsOf(cornersOf(last).map(cellOfTile));
      return { ...box, width: box.width + 1, height: box.height + 1 };
    },
  };
}
