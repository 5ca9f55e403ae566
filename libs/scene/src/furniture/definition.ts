import { readProperties, type NavKind, type PropertyFault } from '@isorama/sim-core/level';
import { quote } from '@isorama/sim-core/text';
import type { z } from 'zod';
import type { Point } from '../model/plane';
import { sceneFurnitureProperties } from '../nodes/scene-properties';
import type { PropertySet } from '../scene/property-set';
import type { Scene } from '../scene/scene';
import type { SceneObject } from '../scene/scene-object';
import { isTilesetFile, type Tile, type Tileset } from '../scene/tileset';
import { ANGLES, parseBiases, parseClips, parsePoints, parseTileIds } from './notation';

export interface TileChoice {
  readonly tile: Tile;
  /** Left to right, so that two pictures can serve four angles. */
  readonly mirrored: boolean;
}

/** Each list has a value for each of the four angles. */
export interface PictureLayer {
  readonly tiles: readonly (TileChoice | undefined)[];
  /** Unset: the default for its place among the layers. */
  readonly zBias?: readonly number[];
  /** The part of the tile that it shows, in the tile's own pixels. */
  readonly clips: readonly (readonly Point[] | undefined)[];
}

export type FurnitureValues = z.output<typeof sceneFurnitureProperties>;

/** A piece of furniture at angle 0 and unflipped, wherever it may stand. */
export interface FurnitureDefinition {
  /** The object's tile at each angle, which is what Tiled shows. */
  readonly tiles: readonly (TileChoice | undefined)[];
  /** Back to front. */
  readonly pictures: readonly PictureLayer[];
  /** Cells from its anchor's. Unset: those that the object stands on. */
  readonly footprint?: readonly Point[];
  /** Tiles from its anchor. */
  readonly pivot: Point;
  readonly nav: NavKind;
  readonly job: FurnitureValues['job'];
}

export interface FurnitureReading {
  readonly definition: FurnitureDefinition;
  readonly values: FurnitureValues;
  readonly faults: readonly PropertyFault[];
}

/** Undefined if the tile is not of the class Furniture, nor an angle of one that is. */
export function furnitureOfTile(scene: Scene, tile: Tile): FurnitureDefinition | undefined {
  if (scene.settings.nodeTypeOf(tile.class)?.name !== 'Furniture') return undefined;
  return readFurniture(scene, tile, tile.properties).definition;
}

/** The tilesets of its map that an object takes pictures from, by their names and not their files. */
export function namedTilesets({ type, properties }: SceneObject): string[] {
  if (type !== 'Furniture') return [];
  return properties
    .all()
    .filter(({ name }) => /^picture\d+\.tileset$/i.test(name))
    .map(({ value }) => `${value}`.trim())
    .filter((text) => !isTilesetFile(text));
}

export function readFurniture(
  scene: Scene,
  tile: Tile | undefined,
  properties: PropertySet,
): FurnitureReading {
  const { values, faults } = readProperties(sceneFurnitureProperties, properties);
  const textOf = (name: string) => `${properties.value(name) ?? ''}`.trim();
  const complain = (name: string, message: string) => void faults.push({ name, message });

  function read<T>(name: string, parse: (text: string) => T | undefined, example: string) {
    const text = textOf(name);
    if (!text) return undefined;
    return parse(text) ?? complain(name, `${name} must be like "${example}", not ${quote(text)}`);
  }

  function readTiles(name: string, tileset: Tileset | undefined) {
    return read(name, parseTileIds, '8,9,10,11')?.map((one) => {
      const found = one && tileset?.tile(one.id);
      if (one && !found && tileset && !faults.some((fault) => fault.name === name)) {
        complain(name, `${name} names tile ${one.id}, which "${tileset.data.name}" does not have`);
      }
      return one && found && { tile: found, mirrored: one.mirrored };
    });
  }

  function tilesetOf(picture: string) {
    const name = `${picture}.tileset`;
    const [text, path] = [textOf(name), properties.path(name)];
    if (!path) return tile?.tileset;
    if (isTilesetFile(text)) return scene.project.use(scene, 'tileset', path).value?.tileset;
    const found = scene.tilesets.find(({ tileset }) => tileset.data.name === text);
    return found?.tileset ?? complain(name, `${name} names no tileset of this map: ${quote(text)}`);
  }

  const tiles =
    readTiles('tiles', tile?.tileset) ?? ANGLES.map(() => tile && { tile, mirrored: false });
  const numbers = properties.all().flatMap(({ name }) => /^picture(\d+)/i.exec(name)?.[1] ?? []);
  const pictures = [...new Set(numbers)]
    .sort((a, b) => Number(a) - Number(b))
    .map((number): PictureLayer => {
      const name = `picture${number}`;
      return {
        tiles: (textOf(name) !== '*' && readTiles(name, tilesetOf(name))) || tiles,
        zBias: read(`${name}.zBias`, parseBiases, '0.9,0.9,0,0'),
        clips: read(`${name}.clip`, parseClips, '0,0 64,0 64,32') ?? [],
      };
    });
  if (pictures.length === 0 && tile) pictures.push({ tiles, clips: [] });

  const footprint = read('footprint', parseCells, '0,0 1,0');
  const { nav, job, pivotX: x, pivotY: y } = values;
  return { definition: { tiles, pictures, footprint, pivot: { x, y }, nav, job }, values, faults };
}

function parseCells(text: string) {
  const cells = parsePoints(text);
  return cells?.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y)) ? cells : undefined;
}
