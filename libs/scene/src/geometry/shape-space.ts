import type { Point, Size } from '../model/plane';
import type { MapObject, TilesetData } from '../model/types';
import type { Tile } from '../scene/tileset';
import { createGrid, type Grid } from './grid';
import { shapeOutline } from './objects';

/** Converts between what a tile's collision shapes store and the pixels of its picture. */
export interface ShapeSpace {
  /** An isometric tileset's shapes lie on one cell of this size, at the foot of the tile. */
  readonly cell?: Size;
  readonly grid: Grid;
  /** Pixels from the top of the picture to the top of that cell. */
  readonly top: number;
  toPixel(point: Point): Point;
  fromPixel(pixel: Point): Point;
}

/** `stated` takes the place of its tileset's grid, with null for none. */
export function shapeSpaceOf(
  tile: Pick<Tile, 'width' | 'height' | 'tileset'>,
  stated: TilesetData['grid'] | null = tile.tileset.data.grid,
): ShapeSpace {
  const cell = stated?.orientation === 'isometric' && stated.height > 0 ? stated : undefined;
  const { width: tileWidth, height: tileHeight } = cell ?? tile;
  const orientation = cell ? 'isometric' : 'orthogonal';
  const grid = createGrid({ orientation, height: 1, tileWidth, tileHeight });
  const top = tile.height - tileHeight;
  return {
    cell,
    grid,
    top,
    toPixel(point) {
      const { x, y } = grid.objectToScreen(point);
      return { x, y: y + top };
    },
    fromPixel: ({ x, y }) => grid.screenToObject({ x, y: y - top }),
  };
}

/** A shape's corners in its tile's pixels. A curve is a polygon of many. */
export function outlineInTile(
  { grid, top }: ShapeSpace,
  shape: Omit<MapObject, 'id' | 'properties'>,
): Point[] {
  const { width = 0, height = 0, rotation = 0, shape: kind = 'rectangle', points = [] } = shape;
  const whole = { x: shape.x, y: shape.y, width, height, rotation, shape: kind, points };
  return shapeOutline(whole, grid).map(({ x, y }) => ({ x, y: y + top }));
}
