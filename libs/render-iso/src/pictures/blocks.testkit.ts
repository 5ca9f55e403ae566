import { memoryFiles, Project, type Point, type Rect, type Scene } from '@isorama/scene';
import { PNG } from 'pngjs';
import { nodeImaging } from '../../../../tools/cli/src/render/node-imaging';
import { Composition } from '../composition';
import { ImageStore } from '../image-store';
import type { Bitmap } from '../sprites/bitmap';
import { rgba } from '../sprites/color';
import { viewOf } from '../sprites/views';
import { drawStill } from './still';

// Scenes of plain colours on a 64×32 grid, so that one pixel tells what is in front.

export const COLORS = {
  grass: rgba(0, 160, 0),
  sand: rgba(220, 200, 100),
  wall: rgba(120, 120, 120),
  back: rgba(255, 0, 0),
  front: rgba(0, 255, 255),
};
export const GIDS = { grass: 1, sand: 2, wall: 3, back: 4, front: 5, blinking: 6 };
const [WIDTH, HEIGHT] = [64, 96];

function sheet(): Buffer {
  const inDiamond = (x: number, y: number) => Math.abs(x - 32) / 2 + Math.abs(y - 80) <= 16;
  const inBlock = (x: number, y: number) => y <= 96 - Math.abs(x - 32) / 2;
  const shapes = [
    inDiamond,
    inDiamond,
    inBlock,
    inBlock,
    (x: number, y: number) => y > 60 && inBlock(x, y),
  ];
  const png = new PNG({ width: WIDTH * 6, height: HEIGHT });
  Object.values(COLORS).forEach((color, tile) => {
    for (let i = 0; i < WIDTH * HEIGHT; i++) {
      const [x, y] = [i % WIDTH, Math.floor(i / WIDTH)];
      if (!shapes[tile](x + 0.5, y + 0.5)) continue;
      png.data.writeUInt32LE(color, (y * png.width + tile * WIDTH + x) * 4);
    }
  });
  return PNG.sync.write(png);
}

export const propertyList = (values: Record<string, string | number | boolean>) =>
  Object.entries(values).map(([name, value]) => {
    const types: Record<string, string> = { boolean: 'bool', number: 'float' };
    return { name, value, type: name === 'scene' ? 'file' : (types[typeof value] ?? 'string') };
  });

export const TILESET = {
  ...{
    firstgid: 1,
    name: 'blocks',
    tilewidth: WIDTH,
    tileheight: HEIGHT,
    tilecount: 6,
    columns: 6,
  },
  ...{ image: 'blocks.png', imagewidth: WIDTH * 6, imageheight: HEIGHT, margin: 0, spacing: 0 },
  tiles: [
    { id: 3, type: 'Furniture', properties: propertyList({ picture1: '3', picture2: '4' }) },
    { id: 5, animation: [0, 1].map((tileid) => ({ tileid, duration: 100 })) },
  ],
};

type Json = Record<string, unknown>;

export function tileLayer(
  gidAt: (x: number, y: number) => number,
  more: Json = {},
  side = 8,
): Json {
  const data = Array.from({ length: side * side }, (_, i) => gidAt(i % side, Math.floor(i / side)));
  return { type: 'tilelayer', width: side, height: side, data, ...more };
}

export const floor = (more: Json = {}, side = 8) => tileLayer(() => GIDS.grass, more, side);
export const wallAt = (cell: Point, more: Json = {}) =>
  tileLayer((x, y) => (x === cell.x && y === cell.y ? GIDS.wall : 0), more);
export const objectLayer = (objects: Json[], more: Json = {}): Json => ({
  ...{ type: 'objectgroup', draworder: 'topdown', ...more },
  objects: objects.map((object) => ({ name: '', visible: true, rotation: 0, ...object })),
});
export const Y_SORT = { properties: propertyList({ ySort: true }) };

/** A floor that is raised by `rise` pixels. Its layers get ids from ten times its number, plus 20. */
export function storey(number: number, rise: number, layers: Json[], more: Json = {}): Json {
  const usual = { name: 'layer', visible: true, opacity: 1, x: 0, y: 0 };
  return {
    ...{
      type: 'group',
      offsety: -rise,
      properties: [{ name: 'floor', type: 'int', value: number }],
    },
    layers: layers.map((layer, index) => ({ ...usual, id: 20 + number * 10 + index, ...layer })),
    ...more,
  };
}

/** A tile object that looks painted in a cell of an isometric map. */
export function tileObject(id: number, gid: number, { x, y }: Point, more: Json = {}): Json {
  return { id, gid, x: (x + 1) * 32, y: (y + 1) * 32, width: WIDTH, height: HEIGHT, ...more };
}

export function node(id: number, type: string, { x, y }: Point, properties: Json[] = []): Json {
  return { id, type, point: true, x: x * 32, y: y * 32, width: 0, height: 0, properties };
}

/** The layers get the ids 1, 2, 3 and so on. */
export function mapText(layers: Json[], more: Json = {}): string {
  const side = layers.find(({ type }) => type === 'tilelayer')?.width ?? 8;
  const usual = { name: 'layer', visible: true, opacity: 1, x: 0, y: 0 };
  return JSON.stringify({
    ...{ type: 'map', version: '1.10', tiledversion: '1.10.2', orientation: 'isometric' },
    ...{ renderorder: 'right-down', width: side, height: side, tilewidth: 64, tileheight: 32 },
    ...{ infinite: false, nextlayerid: 100, nextobjectid: 100, tilesets: [TILESET], ...more },
    layers: layers.map((layer, index) => ({ ...usual, id: index + 1, ...layer })),
  });
}

export const BLOCKS_PNG = sheet();
/** Shared, so that the built-in art is decoded once. */
export const images = new ImageStore(async (path) => {
  if (!path.endsWith('blocks.png')) throw new Error('there is no such file');
  return new Blob([new Uint8Array(BLOCKS_PNG)]);
}, nodeImaging);

export function openMap(text: string, others: Record<string, string> = {}): Promise<Scene> {
  const files = memoryFiles({ 'map.tmj': text, 'blocks.png': BLOCKS_PNG, ...others });
  return new Project(files).openScene('map.tmj');
}

/** A composition that follows its scene's changes, as a stage's does. */
export function show(scene: Scene, store = images): Composition {
  const composition = new Composition(store, scene);
  scene.subscribe((change) => composition.apply(change));
  return composition;
}

export const showLayers = async (layers: Json[], more?: Json) =>
  show(await openMap(mapText(layers, more)));

export function pictureOf(composition: Composition, area?: Rect, scale = 1): Promise<Bitmap> {
  const { x, y, width, height } = composition.bounds();
  const all = { x, y: y - HEIGHT, width, height: height + HEIGHT };
  return drawStill(composition, viewOf(area ?? all, scale), true);
}

/** The world point that is `rise` pixels above a place on the ground. */
export function above(composition: Composition, tile: Point, rise = 0): Point {
  const { x, y } = composition.grid.tileToScreen(tile);
  return { x: Math.round(x), y: Math.round(y - rise) };
}

export async function colorAt(composition: Composition, point: Point): Promise<number> {
  return (await pictureOf(composition, { ...point, width: 1, height: 1 })).pixels[0] >>> 0;
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function differences(a: Bitmap, b: Bitmap, tolerance = 0): number {
  const gap = (p: number, q: number, shift: number) =>
    Math.abs(((p >> shift) & 255) - ((q >> shift) & 255));
  return a.pixels.filter((p, i) => {
    const q = b.pixels[i];
    return p !== q && [0, 8, 16, 24].some((shift) => gap(p, q, shift) > tolerance);
  }).length;
}
