import type { TilePoint } from '@isorama/sim-core/level';
import type { Point, Rect } from '../model/plane';
import type { TiledMap } from '../model/types';

export type { TilePoint };

/** What a Tiled object stores. On an isometric map, both axes count tile heights along the grid. */
export interface ObjectPoint extends Point {
  readonly space?: 'object';
}
/** Pixels of the map's picture, with Tiled's origin and no camera. */
export interface ScreenPoint extends Point {
  readonly space?: 'screen';
}

export type GridShape = Pick<
  TiledMap,
  'orientation' | 'height' | 'tileWidth' | 'tileHeight' | 'hexSideLength'
> &
  Partial<Pick<TiledMap, 'staggerAxis' | 'staggerIndex' | 'skewX' | 'skewY'>>;

/** Converts between a map's three spaces. */
export interface Grid {
  /** Whether tiles map linearly to the screen: false when staggered or hexagonal. */
  readonly linear: boolean;
  /** Where the grid is not linear, a fraction is a place within the cell's box. */
  tileToScreen(point: TilePoint): ScreenPoint;
  screenToTile(point: ScreenPoint): TilePoint;
  objectToScreen(point: ObjectPoint): ScreenPoint;
  screenToObject(point: ScreenPoint): ObjectPoint;
  objectToTile(point: ObjectPoint): TilePoint;
  tileToObject(point: TilePoint): ObjectPoint;
  /** The cell under a point, in whole numbers. */
  cellAt(point: ScreenPoint): TilePoint;
  /** A tile is drawn with its bottom left corner here, plus its tileset's offset. */
  cellOrigin(x: number, y: number): ScreenPoint;
  cellOutline(x: number, y: number): ScreenPoint[];
  /** The screen box around a rectangle of cells. */
  screenBounds(cells: Rect): Rect;
  /** A rectangle that holds every cell which touches a screen box. */
  cellBounds(screen: Rect): Rect;
}

export function createGrid(shape: GridShape): Grid {
  const staggered = shape.orientation === 'staggered' || shape.orientation === 'hexagonal';
  return staggered ? staggeredGrid(shape) : linearGrid(shape);
}

export function boundsOf(points: Iterable<Point>): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export const floorPoint = ({ x, y }: TilePoint): TilePoint => ({
  x: Math.floor(x),
  y: Math.floor(y),
});

function cellsAround(tiles: readonly Point[], margin: number): Rect {
  const { x, y, width, height } = boundsOf(tiles.map(floorPoint));
  const more = 1 + 2 * margin;
  return { x: x - margin, y: y - margin, width: width + more, height: height + more };
}

function linearGrid(shape: GridShape): Grid {
  const { tileWidth, tileHeight, orientation } = shape;
  const isometric = orientation === 'isometric';
  const [skewX = 0, skewY = 0] = orientation === 'oblique' ? [shape.skewX, shape.skewY] : [];
  // One step along each tile axis, on the screen.
  const u = isometric ? { x: tileWidth / 2, y: tileHeight / 2 } : { x: tileWidth, y: skewY };
  const v = isometric ? { x: -tileWidth / 2, y: tileHeight / 2 } : { x: skewX, y: tileHeight };
  const originX = isometric ? Math.trunc((shape.height * tileWidth) / 2) : 0;
  const area = u.x * v.y - u.y * v.x;
  const objectWidth = isometric ? tileHeight : tileWidth;

  const tileToScreen = ({ x, y }: Point) => ({
    x: originX + x * u.x + y * v.x,
    y: x * u.y + y * v.y,
  });
  const screenToTile = ({ x, y }: Point) => ({
    x: ((x - originX) * v.y - y * v.x) / area,
    y: (y * u.x - (x - originX) * u.y) / area,
  });
  const objectToTile = ({ x, y }: Point) => ({ x: x / objectWidth, y: y / tileHeight });
  const tileToObject = ({ x, y }: Point) => ({ x: x * objectWidth, y: y * tileHeight });
  return {
    linear: true,
    tileToScreen,
    screenToTile,
    objectToTile,
    tileToObject,
    objectToScreen: (point) => tileToScreen(objectToTile(point)),
    screenToObject: (point) => tileToObject(screenToTile(point)),
    cellAt: (point) => floorPoint(screenToTile(point)),
    cellOrigin(x, y) {
      const corner = tileToScreen({ x, y: y + 1 });
      return isometric ? { x: corner.x, y: corner.y + tileHeight / 2 } : corner;
    },
    cellOutline: (x, y) => cornersOf({ x, y, width: 1, height: 1 }).map(tileToScreen),
    screenBounds: (cells) => boundsOf(cornersOf(cells).map(tileToScreen)),
    cellBounds: (screen) => cellsAround(cornersOf(screen).map(screenToTile), 0),
  };
}

/**
 * A staggered diamond is a hexagon with sides of no length. As in Tiled since 1.10.1, the two
 * slanted ends of a cell are equal and in whole pixels, so a cell may be a pixel short of its tile.
 */
function staggeredGrid(shape: GridShape): Grid {
  const alongX = shape.staggerAxis === 'x';
  const hexagonal = shape.orientation === 'hexagonal';
  const side = hexagonal ? (shape.hexSideLength ?? 0) : 0;
  const [sideX, sideY] = alongX ? [side, 0] : [0, side];
  const insetX = Math.trunc((Math.max(2, shape.tileWidth) - sideX) / 2);
  const insetY = Math.trunc((Math.max(2, shape.tileHeight) - sideY) / 2);
  const [width, height] = [2 * insetX + sideX, 2 * insetY + sideY];
  const [stepX, stepY] = alongX ? [insetX + sideX, height] : [width, insetY + sideY];
  const shifted = (index: number) => (index & 1) ^ Number(shape.staggerIndex === 'even');

  const corner = (x: number, y: number) => ({
    x: x * stepX + (alongX ? 0 : shifted(y) * insetX),
    y: y * stepY + (alongX ? shifted(x) * insetY : 0),
  });
  const cellAt = (point: Point) => {
    const near = floorPoint({ x: point.x / stepX, y: point.y / stepY });
    let [best, least] = [near, Infinity];
    for (let y = near.y - 1; y <= near.y; y++) {
      for (let x = near.x - 1; x <= near.x; x++) {
        const box = corner(x, y);
        const dx = Math.abs(point.x - box.x - width / 2);
        const dy = Math.abs(point.y - box.y - height / 2);
        // How far out the point is, where 1 is the cell's own outline.
        const reach = alongX
          ? Math.max((dx + (dy * insetX) / insetY) / (width / 2), dy / insetY)
          : Math.max((dy + (dx * insetY) / insetX) / (height / 2), dx / insetX);
        if (reach < least) [best, least] = [{ x, y }, reach];
      }
    }
    return best;
  };
  const tileToScreen = (point: Point) => {
    const { x, y } = floorPoint(point);
    const box = corner(x, y);
    return { x: box.x + (point.x - x) * width, y: box.y + (point.y - y) * height };
  };
  const screenToTile = (point: Point) => {
    const { x, y } = cellAt(point);
    const box = corner(x, y);
    const within = (fraction: number) => Math.min(fraction, 1 - 1e-9);
    return { x: x + within((point.x - box.x) / width), y: y + within((point.y - box.y) / height) };
  };
  const same = ({ x, y }: Point) => ({ x, y });
  const outline = [
    [0, height - insetY],
    [0, insetY],
    [insetX, 0],
    [width - insetX, 0],
    [width, insetY],
    [width, height - insetY],
    [width - insetX, height],
    [insetX, height],
  ].filter((point, i, all) => String(point) !== String(all.at(i - 1)));
  return {
    linear: false,
    tileToScreen,
    screenToTile,
    objectToScreen: same,
    screenToObject: same,
    objectToTile: screenToTile,
    tileToObject: tileToScreen,
    cellAt,
    cellOrigin(x, y) {
      const box = corner(x, y);
      return { x: box.x, y: box.y + height };
    },
    cellOutline(x, y) {
      const box = corner(x, y);
      return outline.map(([dx, dy]) => ({ x: box.x + dx, y: box.y + dy }));
    },
    screenBounds(cells) {
      const zigzag = (alongX ? cells.width : cells.height) > 1;
      const first = corner(cells.x, cells.y);
      return {
        x: zigzag ? cells.x * stepX : first.x,
        y: zigzag ? cells.y * stepY : first.y,
        width: cells.width * stepX + (alongX || zigzag ? insetX : 0),
        height: cells.height * stepY + (!alongX || zigzag ? insetY : 0),
      };
    },
    cellBounds: (screen) => cellsAround(cornersOf(screen).map(cellAt), 1),
  };
}
