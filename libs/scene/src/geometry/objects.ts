import type { Alignment, Point, Rect, Size } from '../model/types';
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

/** By the even-odd rule. */
export function contains(polygon: readonly Point[], { x, y }: Point): boolean {
  let inside = false;
  for (let i = 0, j = polygon.length - 1; i < polygon.length; j = i++) {
    const [a, b] = [polygon[i], polygon[j]];
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

/**
 * Visits the cells within `clip` that an object stands on: those whose centres a shape covers, those
 * that a polyline crosses, and failing that, the one under its anchor.
 */
export function forEachCoveredCell(
  object: SceneObject,
  clip: Rect,
  visit: (x: number, y: number) => void,
): void {
  const [right, bottom] = [clip.x + clip.width, clip.y + clip.height];
  let any = false;
  const run = (y: number, from: number, to: number) => {
    any ||= from < to;
    if (y < clip.y || y >= bottom) return;
    for (let x = Math.max(from, clip.x); x < Math.min(to, right); x++) visit(x, y);
  };
  const flat = object.shape !== 'tile' && object.shape !== 'text' && object.shape !== 'point';
  const corners = flat ? tileOutline(object) : [];
  const { y: top, height } = boundsOf(corners);
  for (let y = Math.max(Math.floor(top), clip.y); y <= top + height && y < bottom; y++) {
    if (object.shape === 'polyline') crossRow(corners, y, run);
    else fillRow(corners, y, run);
  }
  if (any) return;
  const { x, y } = floorPoint(objectAnchor(object));
  run(y, x, x + 1);
}

/** Its outline in tiles. */
export function tileOutline(object: SceneObject): TilePoint[] {
  return objectOutline(object).map((point) => settle(object.scene.grid.screenToTile(point)));
}

type Run = (y: number, from: number, to: number) => void;
const xAt = (a: Point, b: Point, y: number) => a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);

function fillRow(polygon: readonly Point[], y: number, run: Run) {
  const middle = y + 0.5;
  const crossings: number[] = [];
  for (let i = 0; i < polygon.length; i++) {
    const a = polygon[i];
    const b = polygon[(i + 1) % polygon.length];
    if (a.y > middle !== b.y > middle) crossings.push(Math.ceil(xAt(a, b, middle) - 0.5));
  }
  crossings.sort((a, b) => a - b);
  for (let i = 0; i < crossings.length; i += 2) run(y, crossings[i], crossings[i + 1]);
}

function crossRow(line: readonly Point[], y: number, run: Run) {
  for (let i = 1; i < line.length; i++) {
    const [a, b] = [line[i - 1], line[i]];
    const [low, high] = [Math.max(Math.min(a.y, b.y), y), Math.min(Math.max(a.y, b.y), y + 1)];
    if (low > high || low === y + 1) continue;
    const ends = a.y === b.y ? [a.x, b.x] : [xAt(a, b, low), xAt(a, b, high)];
    run(y, Math.floor(Math.min(...ends)), Math.floor(Math.max(...ends)) + 1);
  }
}

/** The position at which `object` would have its anchor on `at`. */
export function positionFor(object: SceneObject, at: TilePoint): ObjectPoint {
  const { grid } = object.scene;
  const [from, to] = [grid.screenToObject(screenAnchor(object)), grid.tileToObject(at)];
  return settle({ x: object.x + to.x - from.x, y: object.y + to.y - from.y });
}
