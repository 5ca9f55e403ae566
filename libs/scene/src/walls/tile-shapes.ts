import { typedFlag } from '@isorama/sim-core/text';
import type { ScreenPoint } from '../geometry/grid';
import { objectBox, rotate } from '../geometry/objects';
import { outlineInTile, shapeSpaceOf } from '../geometry/shape-space';
import type { Outline } from '../geometry/trace';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../model/gid';
import type { Point, Rect } from '../model/plane';
import type { MapObject } from '../model/types';
import { sourced } from '../scene/property-set';
import type { Scene } from '../scene/scene';
import type { SceneObject } from '../scene/scene-object';
import type { Tile } from '../scene/tileset';
import { flagIn, wordsOf } from './conventions';

const outlines = new WeakMap<Tile, readonly Outline[]>();

/** A tile's collision shapes that stand in a walker's way, in the tile's own pixels. */
export function blockingShapes(tile: Tile): readonly Outline[] {
  if (tile.shapes.length === 0) return [];
  let found = outlines.get(tile);
  if (found) return found;
  const space = shapeSpaceOf(tile);
  found = chooseShapes(tile).map((shape) => ({
    closed: shape.shape !== 'polyline',
    points: outlineInTile(space, shape),
  }));
  outlines.set(tile, found);
  return found;
}

/** Tiles carry shapes for other ends too. If some say that they block, only those do. */
function chooseShapes({ shapes, tileset }: Tile): MapObject[] {
  const blocks = (shape: MapObject) => {
    const own = sourced(shape, tileset.path, 'own');
    const properties = tileset.document.settings.propertiesOf(shape.class ?? '', 'object', own);
    const senses = (name: string) => /^(sensor|trigger)$/.test(wordsOf(name).at(-1) ?? '');
    const isSensor =
      senses(shape.class || (shape.name ?? '')) ||
      properties.all().some(({ name, value }) => senses(name) && typedFlag(`${value}`) === true);
    return isSensor ? false : flagIn(properties, true)?.blocks;
  };
  const drawn = shapes.filter(
    ({ points, width, height, shape }) => shape !== 'text' && (points || width || height),
  );
  const chosen = drawn.filter((shape) => blocks(shape) === true);
  return chosen.length > 0 ? chosen : drawn.filter((shape) => blocks(shape) !== false);
}

/** The shapes of a tile in the cell 0,0 of a tile layer, where Tiled shows them. */
export function shapesOfCell({ grid, map }: Scene, tile: Tile, flags: number): Outline[] {
  const { tileOffset = { x: 0, y: 0 }, tileRenderSize } = tile.tileset.data;
  const { width, height } =
    tileRenderSize === 'grid' ? { width: map.tileWidth, height: map.tileHeight } : tile;
  const scale = scaleOf(tile, { width, height });
  const foot = grid.cellOrigin(0, 0);
  // A tile that is turned on its side keeps its bottom left corner.
  const turned = flags & FLIP_DIAGONAL ? (height - width) / 2 : 0;
  const x = foot.x + tileOffset.x * scale.x + turned;
  return placed(tile, flags, {
    x,
    y: foot.y - height + tileOffset.y * scale.y + turned,
    width,
    height,
  });
}

/** The ground that a tile in the cell 0,0 covers, if it has the shape of several cells and lies flat. */
export function slabOf({ grid, map }: Scene, { width, height, tileset }: Tile): Outline[] {
  const { tileOffset = { x: 0, y: 0 }, tileRenderSize } = tileset.data;
  const scale = width / map.tileWidth;
  if (scale < 2 || height !== scale * map.tileHeight || tileRenderSize === 'grid') return [];
  const foot = grid.cellOrigin(0, 0);
  const points = grid.cellOutline(0, 0).map(({ x, y }) => ({
    x: foot.x + tileOffset.x + (x - foot.x) * scale,
    y: foot.y + tileOffset.y + (y - foot.y) * scale,
  }));
  return [{ points, closed: true }];
}

/** The shapes of a tile object, where Tiled shows them. */
export function shapesOfObject(object: SceneObject, tile: Tile): Outline[] {
  const origin = object.scene.grid.objectToScreen(object);
  return placed(tile, object.flags, objectBox(object)).map(({ points, closed }) => ({
    closed,
    points: points.map((point) => rotate(point, origin, object.rotation)),
  }));
}

function scaleOf(tile: Tile, { width, height }: Pick<Rect, 'width' | 'height'>): Point {
  const [x, y] = [width / tile.width, height / tile.height];
  const fits = tile.tileset.data.fillMode === 'preserve-aspect-fit';
  return fits ? { x: Math.min(x, y), y: Math.min(x, y) } : { x, y };
}

function placed(tile: Tile, flags: number, box: Rect): Outline[] {
  const scale = scaleOf(tile, box);
  const place = (pixel: Point): ScreenPoint => {
    let [x, y] = [(pixel.x - tile.width / 2) * scale.x, (pixel.y - tile.height / 2) * scale.y];
    if (flags & FLIP_DIAGONAL) [x, y] = [y, x];
    return {
      x: box.x + box.width / 2 + (flags & FLIP_X ? -x : x),
      y: box.y + box.height / 2 + (flags & FLIP_Y ? -y : y),
    };
  };
  return blockingShapes(tile).map(({ points, closed }) => ({ closed, points: points.map(place) }));
}
