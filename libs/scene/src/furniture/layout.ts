import { ANGLE_FACING } from '@isorama/packs/level';
import type { NavKind } from '@isorama/sim-core/level';
import { floorPoint, type TilePoint } from '../geometry/grid';
import { forEachCoveredCell, groundAnchor, objectBox, settle, tileBox } from '../geometry/objects';
import { FLIP_X, FLIP_Y, toggleFlags } from '../model/gid';
import type { Point, Rect } from '../model/plane';
import type { SceneObject } from '../scene/scene-object';
import type { Tile } from '../scene/tileset';
import {
  readFurniture,
  type FurnitureDefinition,
  type FurnitureReading,
  type FurnitureValues,
} from './definition';

/** Less than a tile, so that it covers its own occupant and no one in the next cell. */
export const FRONT_Z_BIAS = 0.9;
/** A shape's footprint reaches no further than this from its anchor. */
const MAX_REACH = 256;

export interface Pose {
  readonly angle: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
}

export interface FurniturePicture {
  readonly tile: Tile;
  /** Flip bits, as in a gid. */
  readonly flags: number;
  /** Its depth is the pivot's plus this. */
  readonly zBias: number;
  /** In the pixels of the unflipped tile. */
  readonly clip?: readonly Point[];
  /** On the screen, before the object's rotation. */
  readonly box: Rect;
}

/** A piece of furniture in its place. Positions are on the ground of the object's own scene. */
export interface Furniture extends Required<Pose> {
  /** The angle that its user faces, flips applied: an index into `ANGLE_FACING`. */
  readonly facing: number;
  readonly nav: NavKind;
  readonly job: FurnitureValues['job'];
  readonly anchor: TilePoint;
  readonly pivot: TilePoint;
  readonly footprint: readonly TilePoint[];
  /** Back to front. */
  readonly pictures: readonly FurniturePicture[];
  readonly definition: FurnitureDefinition;
}

const resolved = new WeakMap<SceneObject, Furniture & FurnitureReading>();

/** The one reading of a Furniture object that the renderer, the compiler and the editor share. */
export function resolveFurniture(object: SceneObject): Furniture & FurnitureReading {
  let furniture = resolved.get(object);
  if (!furniture) {
    const reading = readFurniture(object.scene, object.tile, object.properties);
    const { definition, values } = reading;
    const pose = poseOf(object, reading);
    furniture = Object.assign(layOutFurniture(definition, object, pose, values.zBias), reading);
    resolved.set(object, furniture);
  }
  return furniture;
}

/**
 * The tile tells the angle, so furniture placed in Tiled faces as it looks. An `angle` that the
 * object or its template states beats that.
 */
function poseOf(object: SceneObject, { definition, values }: FurnitureReading): Pose {
  const flipped = (object.flags & FLIP_X) !== 0;
  const { tiles } = definition;
  const shows = (angle: number) => tiles[angle]?.tile === object.tile;
  const candidates = [values.angle, ...tiles.keys()].filter(shows);
  const shown = candidates.find((angle) => tiles[angle]?.mirrored === flipped) ?? candidates[0];
  const origin = object.properties.get('angle')?.origin ?? 'tile';
  const angle = origin === 'tile' || origin === 'class' ? (shown ?? values.angle) : values.angle;
  const mirrored = tiles[shows(angle) ? angle : shown]?.mirrored ?? false;
  return {
    angle,
    flipX: (flipped !== mirrored) !== values.flipX,
    flipY: ((object.flags & FLIP_Y) !== 0) !== values.flipY,
  };
}

/** Puts a definition where `object` stands, in any pose. */
export function layOutFurniture(
  definition: FurnitureDefinition,
  object: SceneObject,
  { angle, flipX = false, flipY = false }: Pose,
  zBias = 0,
): Furniture {
  const isometric = /^(isometric|staggered)$/.test(object.scene.map.orientation);
  const turn = ({ x, y }: Point): Point => {
    for (let i = 0; i < angle; i++) [x, y] = [y, -x];
    if (flipX) [x, y] = isometric ? [y, x] : [-x, y];
    if (flipY) [x, y] = isometric ? [-y, -x] : [x, -y];
    return { x, y };
  };
  const from = (origin: Point, offset: Point) => {
    const { x, y } = turn(offset);
    return settle({ x: origin.x + x, y: origin.y + y });
  };
  const ahead = turn(ANGLE_FACING[0]);
  const facing = ANGLE_FACING.findIndex(({ x, y }) => x === ahead.x && y === ahead.y);
  const anchor = groundAnchor(object);
  const cell = floorPoint(anchor);

  const { length } = definition.pictures;
  const usualBias = (layer: number) =>
    (length === 1 ? (isometric ? facing : angle) < 2 : layer === length - 1) ? FRONT_Z_BIAS : 0;
  const flips = toggleFlags(flipX ? FLIP_X : 0, flipY ? FLIP_Y : 0);
  const pictures = definition.pictures.flatMap((layer, i): FurniturePicture[] => {
    const choice = layer.tiles[angle];
    if (!choice) return [];
    const flags = toggleFlags(flips, choice.mirrored ? FLIP_X : 0);
    const bias = zBias + (layer.zBias?.[angle] ?? usualBias(i));
    const box = pictureBox(object, anchor, choice.tile, flags);
    return [{ tile: choice.tile, flags, zBias: bias, clip: layer.clips[angle], box }];
  });

  return {
    angle,
    facing,
    flipX,
    flipY,
    nav: definition.nav,
    job: definition.job,
    anchor,
    pivot: from(anchor, definition.pivot),
    footprint: definition.footprint?.map((one) => from(cell, one)) ?? cellsUnder(object, cell),
    pictures,
    definition,
  };
}

function cellsUnder(object: SceneObject, { x, y }: TilePoint): TilePoint[] {
  const cells: TilePoint[] = [];
  const side = 2 * MAX_REACH + 1;
  const reach = { x: x - MAX_REACH, y: y - MAX_REACH, width: side, height: side };
  forEachCoveredCell(object, reach, (x, y) => cells.push({ x, y }));
  return cells;
}

/**
 * Layers share one upright middle line, whatever offset centres each in its own tileset. They flip
 * about the middle of the object's own tile, so that they stay together.
 */
function pictureBox(object: SceneObject, anchor: TilePoint, tile: Tile, flags: number): Rect {
  if (!object.tile) {
    const { x, y } = object.scene.ground.toScreen(anchor);
    const { width, height } = tile;
    const offset = tile.tileset.data.tileOffset ?? { x: 0, y: 0 };
    const bottom = y + object.scene.map.tileHeight / 2 + offset.y;
    return { x: x - width / 2, y: bottom - height, width, height };
  }
  const width = (tile.width * object.width) / object.tile.width;
  const height = (tile.height * object.height) / object.tile.height;
  const [box, own] = [tileBox(object, tile, { width, height }), objectBox(object)];
  return {
    ...box,
    x: own.x + (own.width - width) / 2,
    y: flags & FLIP_Y ? 2 * own.y + own.height - box.y - height : box.y,
  };
}
