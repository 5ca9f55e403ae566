import type { NavKind } from '@isorama/sim-core/level';
import { TILE_HEIGHT, TILE_WIDTH } from '../render/camera';
import type { Model } from '../render/model';
import { Picture } from '../render/picture';
import { drawSprite, type SpriteOptions } from '../render/sprite';
import { range, type Sheet } from './sheet';

export interface Tile {
  picture: Picture;
  /** The frames after its own. They go at the end of the sheet. */
  animation?: { frames: Picture[]; durationMs: number };
  class?: string;
  probability?: number;
  properties?: { name?: string; nav?: NavKind } & Record<string, string | number | undefined>;
  /** Its place in a terrain set: Tiled's eight colours, clockwise from the −y edge. */
  wang?: { set: string; id: number[] };
}

export interface TerrainSet {
  name: string;
  type: 'corner' | 'edge';
  colors: { name: string; color: string }[];
}

const SPACING = 2;

export function prop(name: string, nav: NavKind, model: Model, options?: SpriteOptions): Tile {
  return { picture: drawSprite(model, options).base, properties: { name, nav } };
}

/** A tile that loops through four frames. */
export function animated(draw: (frame: number) => Tile, durationMs: number): Tile {
  const frames = range(3, (frame) => draw(frame + 1).picture);
  return { ...draw(0), animation: { frames, durationMs } };
}

/** Lays tiles out in cells that fit the largest, and describes them as Tiled 1.8 does. */
export function tileset(
  name: string,
  columns: number,
  tiles: Tile[],
  terrains: TerrainSet[] = [],
): Sheet {
  const pictures = tiles.map((tile) => tile.picture);
  const described = tiles.map((tile, id) => {
    const { animation } = tile;
    const frameIds = animation?.frames.map((frame) => pictures.push(frame) - 1) ?? [];
    return {
      id,
      type: tile.class,
      probability: tile.probability,
      animation:
        animation &&
        [id, ...frameIds].map((tileid) => ({ tileid, duration: animation.durationMs })),
      properties: tile.properties && describeProperties(tile.properties),
    };
  });

  const furthest = (measure: (picture: Picture) => number, least: number) =>
    2 * Math.ceil(Math.max(least, ...pictures.map(measure)) / 2);
  // The ground point is midway across, so that a flipped tile stays in its cell.
  const half = furthest(({ left, width }) => Math.max(-left, left + width), TILE_WIDTH / 2);
  const top = furthest((picture) => -picture.top, TILE_HEIGHT / 2);
  const bottom = furthest((picture) => picture.top + picture.height, TILE_HEIGHT / 2);
  const [stepX, stepY] = [2 * half + SPACING, top + bottom + SPACING];
  const rows = Math.ceil(pictures.length / columns);
  const image = new Picture(SPACING + columns * stepX, SPACING + rows * stepY);
  pictures.forEach((picture, id) => {
    image.paste(
      picture,
      SPACING + half + (id % columns) * stepX,
      SPACING + top + Math.floor(id / columns) * stepY,
    );
  });

  const wangsets = terrains.map(({ name, type, colors }) => ({
    name,
    type,
    tile: -1,
    colors: colors.map((color) => ({ ...color, probability: 1, tile: -1 })),
    wangtiles: tiles.flatMap(({ wang }, tileid) =>
      wang?.set === name ? [{ tileid, wangid: wang.id }] : [],
    ),
  }));
  const data = {
    type: 'tileset',
    version: '1.8',
    name,
    image: `${name}.png`,
    imagewidth: image.width,
    imageheight: image.height,
    tilewidth: 2 * half,
    tileheight: top + bottom,
    tileoffset: { x: TILE_WIDTH / 2 - half, y: bottom - TILE_HEIGHT / 2 },
    grid: { orientation: 'isometric', width: TILE_WIDTH, height: TILE_HEIGHT },
    margin: SPACING,
    spacing: SPACING,
    columns,
    tilecount: rows * columns,
    tiles: described.filter((tile) => tile.properties ?? tile.probability ?? tile.animation),
    wangsets: wangsets.length > 0 ? wangsets : undefined,
  };
  return { image, index: JSON.stringify(data, null, 1) };
}

function describeProperties(properties: NonNullable<Tile['properties']>) {
  return Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({
      name,
      type: typeof value === 'number' ? 'float' : 'string',
      value,
    }));
}
