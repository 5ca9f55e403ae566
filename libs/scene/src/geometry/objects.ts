import type { Point, Rect, Size } from '../model/plane';
import type { Alignment } from '../model/types';
import type { SceneObject } from '../scene/scene-object';
import type { Tile } from '../scene/tileset';
import {
  boundsOf,
  cornersOf,
  floorPoint,
  type Grid,
  type ObjectPoint,
  type ScreenPoint,
  type TilePoint,
} from './grid';
import { cellTracer, trace } from './trace';

// Layer offsets are left out here: they move the picture of a layer, not the ground under it.

type Outlined = Pick<SceneObject, 'x' | 'y' | 'width' | 'height' | 'rotation' | 'shape' | 'points'>;

const ARC_STEPS = 8;

/** The screen box of a tile or text object before its rotation, and around any other's outline. */
export function objectBox(object: SceneObject): Rect {
  if (object.shape === 'tile') return tileBox(object, object.tile, object);
  if (object.shape !== 'text') return boundsOf(objectOutline({ ...object, rotation: 0 }));
  const { x, y } = object.scene.grid.objectToScreen(object);
  return { x, y, width: object.width, height: object.height };
}

/** Where `tile` lies if drawn at `size` as a tile object at `object`'s position. */
export function tileBox(object: SceneObject, tile: Tile | undefined, size: Size): Rect {
  const box = alignedBox(object, tile, size);
  const offset = tile?.tileset.data.tileOffset;
  if (!tile || !offset) return box;
  const x = box.x + (offset.x * size.width) / tile.width;
  return { ...box, x, y: box.y + (offset.y * size.height) / tile.height };
}

function alignedBox(object: SceneObject, tile: Tile | undefined, { width, height }: Size): Rect {
  const stated = tile?.tileset.data.objectAlignment ?? 'unspecified';
  const usual = object.scene.map.orientation === 'isometric' ? 'bottom' : 'bottomleft';
  const alignment: Alignment = stated === 'unspecified' ? usual : stated;
  const across = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const down = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5;
  const { x, y } = object.scene.grid.objectToScreen(object);
  return { x: x - across * width, y: y - down * height, width, height };
}

/** Its corners on the screen, rotated. A point has one, and a curve is a polygon of many. */
export function objectOutline(object: SceneObject): ScreenPoint[] {
  const { grid } = object.scene;
  if (object.shape !== 'tile' && object.shape !== 'text') return shapeOutline(object, grid);
  const origin = grid.objectToScreen(object);
  return cornersOf(objectBox(object)).map((corner) => rotate(corner, origin, object.rotation));
}

export function shapeOutline(object: Outlined, grid: Grid): ScreenPoint[] {
  const origin = grid.objectToScreen(object);
  return localOutline(object).map(({ x, y }) =>
    rotate(grid.objectToScreen({ x: object.x + x, y: object.y + y }), origin, object.rotation),
  );
}

function localOutline({ shape, points, width, height }: Outlined): readonly Point[] {
  if (shape === 'polygon' || shape === 'polyline') return points;
  if (shape === 'point') return [{ x: 0, y: 0 }];
  if (shape !== 'ellipse' && shape !== 'capsule') return cornersOf({ x: 0, y: 0, width, height });
  const least = Math.min(width, height) / 2;
  const [radiusX, radiusY] = shape === 'ellipse' ? [width / 2, height / 2] : [least, least];
  const inner = {
    x: radiusX,
    y: radiusY,
    width: width - 2 * radiusX,
    height: height - 2 * radiusY,
  };
  return cornersOf(inner).flatMap((center, corner) =>
    Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const angle = (corner + 2 + step / ARC_STEPS) * (Math.PI / 2);
      return { x: center.x + radiusX * Math.cos(angle), y: center.y + radiusY * Math.sin(angle) };
    }),
  );
}

export function rotate(point: Point, origin: Point, degrees: number): Point {
  if (degrees === 0) return point;
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  return { x: origin.x + x * cos - y * sin, y: origin.y + x * sin + y * cos };
}

/**
 * Rounded to a millionth of a tile. That puts a point meant for a cell's edge on the edge, and hides
 * the last bits of sines, which differ between engines and would change a match's hash.
 */
export function settle({ x, y }: Point): Point {
  return { x: Math.round(x * 1e6) / 1e6 + 0, y: Math.round(y * 1e6) / 1e6 + 0 };
}

/**
 * Where an object stands: a point itself, a shape's centre, and for a tile object the centre of
 * the cell that it looks painted in, half a tile above the middle of its bottom edge.
 */
export function objectAnchor(object: SceneObject): TilePoint {
  return settle(object.scene.grid.screenToTile(screenAnchor(object)));
}

export function screenAnchor(object: SceneObject): ScreenPoint {
  const { grid, map } = object.scene;
  let center: Point;
  if (object.shape === 'tile') {
    // A tileset's offset along x centres a wide picture on its cell; along y it only sinks or lifts it.
    const { y, width, height } = alignedBox(object, object.tile, object);
    center = { x: objectBox(object).x + width / 2, y: y + height - map.tileHeight / 2 };
  } else if (object.shape === 'text') {
    const { x, y, width, height } = objectBox(object);
    center = { x: x + width / 2, y: y + height / 2 };
  } else {
    const { x, y, width, height } = boundsOf(localOutline(object));
    const middle = { x: object.x + x + width / 2, y: object.y + y + height / 2 };
    center = grid.objectToScreen(Number.isFinite(x) ? middle : object);
  }
  return rotate(center, grid.objectToScreen(object), object.rotation);
}

/** Its anchor on the ground, which differs from `objectAnchor` only on a staggered map. */
export function groundAnchor(object: SceneObject): TilePoint {
  return settle(object.scene.ground.fromScreen(screenAnchor(object)));
}

/** Its outline on the ground. */
export function groundOutline(object: SceneObject): TilePoint[] {
  return objectOutline(object).map((point) => settle(object.scene.ground.fromScreen(point)));
}

/**
 * Visits the ground cells within `clip` that an object stands on: those that a shape covers or cuts,
 * and failing that, the one under its anchor.
 */
export function forEachCoveredCell(
  object: SceneObject,
  clip: Rect,
  visit: (x: number, y: number) => void,
): void {
  const visited = new Set<string>();
  const visitOnce = (x: number, y: number) => {
    const inside =
      x >= clip.x && y >= clip.y && x < clip.x + clip.width && y < clip.y + clip.height;
    if (inside && visited.size < visited.add(`${x},${y}`).size) visit(x, y);
  };
  const flat = object.shape !== 'tile' && object.shape !== 'text' && object.shape !== 'point';
  const outline = {
    points: flat ? groundOutline(object) : [],
    closed: object.shape !== 'polyline',
  };
  if (trace(outline, clip, cellTracer(visitOnce))) return;
  const { x, y } = floorPoint(groundAnchor(object));
  visitOnce(x, y);
}

/** The position at which `object` would have its anchor on `at`. */
export function positionFor(object: SceneObject, at: TilePoint): ObjectPoint {
  const { grid } = object.scene;
  const [from, to] = [grid.screenToObject(screenAnchor(object)), grid.tileToObject(at)];
  return settle({ x: object.x + to.x - from.x, y: object.y + to.y - from.y });
}
