import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { storeysOf } from '../floors/storeys';
import { property } from '../tiled-property';

/** How much of each thing a generated project has. */
export interface Load {
  side: number;
  objects: number;
  tileLayers: number;
  instances: number;
  /** Floors above the ground. */
  storeys?: number;
  /** Scenes, tilesets, images and scripts besides the examples' own, in equal numbers. */
  files: number;
}

const ROOM_SIDE = 4;
const FILES_PER_FOLDER = 100;
const OBJECT_PX = 64;
const GIDS = { grass: 1, plant: 159, chair: 242 };

/** Adds `scenes/level.tmj` and the other files of a load to a copy of the examples. */
export function writeLevel(project: string, load: Load): string {
  const arena = JSON.parse(readFileSync(join(project, 'scenes/arena.tmj'), 'utf8'));
  const write = (name: string, part: Omit<Load, 'files'>, cast: object[] = []) =>
    writeFileSync(join(project, name), JSON.stringify({ ...arena, ...contentOf(part, cast) }));

  const middle = { x: (load.side * OBJECT_PX) / 2, y: (load.side * OBJECT_PX) / 2, point: true };
  write('scenes/room.tmj', { side: ROOM_SIDE, objects: 4, tileLayers: 2, instances: 0 });
  write('scenes/level.tmj', load, [
    { ...middle, type: 'Unit' },
    { ...middle, type: 'Spawner', properties: [property('maxRadius', 'float', 30)] },
  ]);

  // Each is copied as deep as its original, so that the paths in it still hold.
  const originals = ['scenes/arena.tmj', 'art/props.tsj', 'art/props.png', 'bots/patrol.ts'];
  for (let index = 0; index < load.files; index++) {
    const original = originals[index % originals.length];
    const folder = join(project, `more-${Math.floor(index / FILES_PER_FOLDER)}`);
    if (index % FILES_PER_FOLDER === 0) {
      mkdirSync(folder);
      cpSync(join(project, 'art/props.png'), join(folder, 'props.png'));
    }
    cpSync(join(project, original), join(folder, original.replace(/.*\//, `${index}-`)));
  }
  return 'scenes/level.tmj';
}

function contentOf(load: Omit<Load, 'files'>, cast: object[]) {
  const { side, objects, tileLayers, instances, storeys = 0 } = load;
  const size = { width: side, height: side };
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const tiles = Array.from({ length: tileLayers }, (_, depth) => ({
    ...{ ...layer, ...size, id: depth + 1, name: `Tiles ${depth + 1}`, type: 'tilelayer' },
    data: Array.from({ length: side * side }, (_, cell) =>
      depth === 0 ? GIDS.grass : (cell + depth) % 37 === 0 ? GIDS.plant : 0,
    ),
  }));

  /** `count` things in rows, spread evenly over the map. */
  const spread = (count: number, make: (index: number, x: number, y: number) => object) =>
    Array.from({ length: count }, (_, index) => {
      const across = Math.ceil(Math.sqrt(count));
      const [x, y] = [index % across, Math.floor(index / across)].map(
        (step) => Math.floor((step * (side - ROOM_SIDE)) / across) * OBJECT_PX,
      );
      return make(index, x, y);
    });
  const things = spread(objects, (index, x, y) => {
    const point = { x: x + OBJECT_PX / 2, y: y + OBJECT_PX / 2, point: true };
    return [
      { gid: GIDS.chair, x: x + OBJECT_PX, y: y + OBJECT_PX, width: 128, height: 120 },
      { type: 'Pickup', ...point },
      { type: 'Label', ...point },
      { x, y, width: OBJECT_PX, height: OBJECT_PX },
    ][index % 4];
  });
  const rooms = spread(instances, (_, x, y) => ({
    ...{ type: 'Instance', x, y, width: ROOM_SIDE * OBJECT_PX, height: ROOM_SIDE * OBJECT_PX },
    properties: [property('scene', 'file', 'room.tmj')],
  }));
  const nodes = [...cast, ...things, ...rooms].map((node, index) => ({
    ...{ id: index + 1, name: `Thing ${index + 1}`, rotation: 0, visible: true },
    ...node,
  }));

  const holder = { ...layer, id: tileLayers + 1, name: 'Objects', type: 'objectgroup' };
  return {
    ...size,
    layers: [
      ...tiles,
      { ...holder, properties: [property('ySort', 'bool', true)], objects: nodes },
      ...storeysOf(storeys, side, GIDS.grass),
    ],
    nextlayerid: tileLayers + 2,
    nextobjectid: nodes.length + 1,
  };
}
