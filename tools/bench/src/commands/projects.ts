import { copyFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness/files';
import { storeysOf } from '../floors/storeys';

/** A usual project: ten maps of this size. Each other input has more of one thing. */
export const USUAL = {
  cells: 64 * 64,
  objects: 100,
  layers: 3,
  instances: 10,
  templates: 10,
  tilesets: 3,
  maps: 10,
};
export type Shape = typeof USUAL & { infinite?: boolean; storeys?: number };

export const sideOf = ({ cells }: Shape) => Math.round(Math.sqrt(cells));
export const TILE_WIDTH = 128;
const TILE_HEIGHT = 64;
const GIDS_PER_TILESET = 1000;
const CHUNK_SIDE = 16;
/** Each instance is a room that holds a room, down to this depth. */
const ROOM_DEPTH = 3;
const ROOM = { ...USUAL, cells: 16, objects: 0, layers: 1, templates: 0, tilesets: 1 };

const range = (count: number) => [...Array(count).keys()];
const file = (name: string, value: string) => [{ name, type: 'file', value }];

/** Writes `map-0.tmj` and its fellows, with the example art and all else that they name. */
export function writeProject(folder: string, shape: Shape): void {
  const write = (name: string, json: object) =>
    writeFileSync(join(folder, name), JSON.stringify(json));
  const art = (name: string) => join(folder, 'art', name);
  mkdirSync(folder);
  cpSync(join(repoRoot, 'examples/art'), art(''), { recursive: true });
  for (const i of range(shape.tilesets)) copyFileSync(art('props.tsj'), art(`props-${i}.tsj`));
  for (const i of range(shape.templates)) {
    write(`pickup-${i}.tj`, { type: 'template', object: { type: 'Pickup', point: true } });
  }
  for (const depth of range(ROOM_DEPTH)) {
    const instances = Number(depth + 1 < ROOM_DEPTH);
    write(`room-${depth}.tmj`, mapOf({ ...ROOM, instances }, depth + 1));
  }
  const map = mapOf(shape, 0);
  for (const i of range(shape.maps)) write(`map-${i}.tmj`, map);
}

/** Grass, with props on a twentieth of each other layer, and a fight among furniture and pickups. */
function mapOf(shape: Shape, depth: number) {
  const { infinite = false, storeys = 0 } = shape;
  const side = sideOf(shape);
  let seed = 1;
  const below = (count: number) => (seed = (seed * 48271) % 0x7fffffff) % count;
  // Every eighth row and column stays open, so all that stands there can be reached.
  const gidAt = (layer: number, x: number, y: number) => {
    if (layer === 0) return 1 + below(6);
    if (x % 8 === 0 || y % 8 === 0 || below(20) > 0) return 0;
    return GIDS_PER_TILESET * (2 + below(shape.tilesets)) + (layer === 1 ? below(8) : 8 + below(8));
  };
  const block = (layer: number, x: number, y: number, width: number) => {
    const data = range(width * width).map((i) =>
      gidAt(layer, x + (i % width), y + Math.floor(i / width)),
    );
    return { x, y, width, height: width, data };
  };
  const corners = range(Math.ceil(side / CHUNK_SIDE)).map((i) => i * CHUNK_SIDE);
  const chunks = (layer: number) =>
    corners.flatMap((y) => corners.map((x) => block(layer, x, y, CHUNK_SIDE)));
  const tileLayers = range(shape.layers).map((layer) => ({
    type: 'tilelayer',
    ...(infinite ? { chunks: chunks(layer) } : block(layer, 0, 0, side)),
  }));

  const place = () => {
    const lane = () => (8 * below(Math.max(1, side >> 3)) + 0.5) * TILE_HEIGHT;
    return { x: lane(), y: lane(), point: true };
  };
  const prop = () => ({ ...place(), gid: GIDS_PER_TILESET * 2 + 8, point: undefined });
  const chair = () => ({
    ...place(),
    type: 'Furniture',
    properties: [{ name: 'nav', value: 'open' }],
  });
  const objects = [
    ...(depth > 0 ? [] : ['Unit', 'Spawner']).map((type) => ({ ...place(), type, name: type })),
    ...range(shape.objects).map((i) => (i % 2 ? prop() : chair())),
    ...range(shape.templates).map((i) => ({ ...place(), template: `pickup-${i}.tj` })),
    ...range(shape.instances).map(() => ({
      ...place(),
      type: 'Instance',
      properties: file('scene', `room-${depth}.tmj`),
    })),
  ];
  const sources = ['furniture', ...range(shape.tilesets).map((i) => `props-${i}`)];
  return {
    type: 'map',
    orientation: 'isometric',
    width: side,
    height: side,
    tilewidth: TILE_WIDTH,
    tileheight: TILE_HEIGHT,
    infinite,
    tilesets: [
      { firstgid: 1, source: 'art/ground.tsj' },
      ...sources.map((name, i) => ({
        firstgid: GIDS_PER_TILESET * (i + 1),
        source: `art/${name}.tsj`,
      })),
    ],
    layers: [
      ...tileLayers,
      { type: 'objectgroup', objects: objects.map((object, i) => ({ id: i + 1, ...object })) },
      ...storeysOf(storeys, side, 1),
    ].map((layer, i) => ({ id: i + 1, name: `Layer ${i + 1}`, ...layer })),
  };
}
