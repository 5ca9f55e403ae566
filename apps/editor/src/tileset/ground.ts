import { Scene, type Point, type Rect, type Size, type Tile, type Tileset } from '@isorama/scene';
import type { Editor } from '../model';

/** The cells that a tileset's tiles stand on. */
export interface Ground extends Size {
  readonly isometric: boolean;
}

export function groundOfScene({ map }: Scene): Ground {
  const isometric = map.orientation === 'isometric' || map.orientation === 'staggered';
  return { isometric, width: map.tileWidth, height: map.tileHeight };
}

/** Its own grid, or else that of an open scene which uses it, or else its tiles' size. */
export function groundOf({ project }: Editor, tileset: Tileset): Ground {
  const { grid, tileWidth, tileHeight } = tileset.data;
  if (grid?.orientation === 'isometric' && grid.width > 0 && grid.height > 0)
    return { isometric: true, width: grid.width, height: grid.height };
  const user = project
    .documents()
    .find((one) => one instanceof Scene && one.tilesets.some((own) => own.tileset.is(tileset)));
  if (user instanceof Scene) return groundOfScene(user);
  return { isometric: false, width: tileWidth || 32, height: tileHeight || 32 };
}

/** The box of a tile's own cell, in the tile's pixels. A loose picture or furniture is centred on it. */
export function cellUnder(tile: Tile, { width, height }: Ground): Rect {
  const { sheet, data, document } = tile.tileset;
  const { x = 0, y = 0 } = data.tileOffset ?? {};
  const isObject = !sheet || document.settings.nodeTypeOf(tile.class)?.name === 'Furniture';
  return {
    x: isObject ? (tile.width - width) / 2 : -x,
    y: tile.height - y - height,
    width,
    height,
  };
}

/** A place on the ground, where 0,0 to 1,1 is the cell whose box is `cell`, as a pixel. */
export function groundToPixel(cell: Rect, isometric: boolean, { x, y }: Point): Point {
  const share = isometric ? { x: (1 + x - y) / 2, y: (x + y) / 2 } : { x, y };
  return { x: cell.x + share.x * cell.width, y: cell.y + share.y * cell.height };
}

export function pixelToGround(cell: Rect, isometric: boolean, pixel: Point): Point {
  const [x, y] = [(pixel.x - cell.x) / cell.width, (pixel.y - cell.y) / cell.height];
  return isometric ? { x: y + x - 0.5, y: y - x + 0.5 } : { x, y };
}

/** The same as a matrix, in the order that a canvas and SVG take. */
export function groundMatrix(cell: Rect, isometric: boolean) {
  const { x, y, width, height } = cell;
  return isometric
    ? ([width / 2, height / 2, -width / 2, height / 2, x + width / 2, y] as const)
    : ([width, 0, 0, height, x, y] as const);
}

export const pathThrough = (points: readonly Point[], closed = true) =>
  `M${points.map(({ x, y }) => `${x},${y}`).join('L')}${closed ? 'Z' : ''}`;
