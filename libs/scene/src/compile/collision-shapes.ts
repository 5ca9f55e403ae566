import { createGrid } from '../geometry/grid';
import { contains, shapeOutline } from '../geometry/objects';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../model/gid';
import type { Point, Rect } from '../model/types';
import type { Tile } from '../scene/tileset';

const outlines = new WeakMap<Tile, Point[][]>();

/** Whether a tile drawn in `box` has a collision shape over `point`. */
export function blocksPoint(tile: Tile, flags: number, box: Rect, point: Point): boolean {
  let [u, v] = [(point.x - box.x) / box.width, (point.y - box.y) / box.height];
  if (flags & FLIP_X) u = 1 - u;
  if (flags & FLIP_Y) v = 1 - v;
  if (flags & FLIP_DIAGONAL) [u, v] = [v, u];
  const pixel = { x: u * tile.width, y: v * tile.height };
  return outlinesOf(tile).some((outline) => contains(outline, pixel));
}

/** In the tile's pixels. An isometric tileset's shapes lie on one cell at the foot of the tile. */
function outlinesOf(tile: Tile): Point[][] {
  let found = outlines.get(tile);
  if (found) return found;
  const stated = tile.tileset.data.grid;
  const cell = stated?.orientation === 'isometric' && stated.height > 0 ? stated : tile;
  const grid = createGrid({
    orientation: cell === tile ? 'orthogonal' : 'isometric',
    height: 1,
    tileWidth: cell.width,
    tileHeight: cell.height,
  });
  const blank = { width: 0, height: 0, rotation: 0, shape: 'rectangle', points: [] } as const;
  found = tile.shapes
    .filter(({ shape }) => shape !== 'polyline' && shape !== 'text')
    .map((shape) => shapeOutline({ ...blank, ...shape }, grid))
    .map((outline) => outline.map(({ x, y }) => ({ x, y: y + tile.height - cell.height })));
  outlines.set(tile, found);
  return found;
}
