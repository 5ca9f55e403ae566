import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { PNG } from 'pngjs';

const TILES = 6;
const between = (min: number, max: number) => fc.integer({ min, max });
const gid = (flagBits: number) =>
  fc
    .tuple(between(1, TILES), between(0, 15))
    .map(([id, flags]) => id + (flags & flagBits) * 2 ** 28);
const sometimes = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });

const look = {
  offsetx: sometimes(between(-80, 80).map((quarters) => quarters / 4)),
  offsety: sometimes(between(-80, 80).map((quarters) => quarters / 4)),
  opacity: fc.constantFrom(1, 1, 0.6),
  tintcolor: sometimes(fc.constantFrom('#ff8040', '#a04080ff')),
};

const tileObject = fc.record({
  gid: gid(0b1100),
  x: between(0, 400).map((quarters) => quarters / 4),
  y: between(0, 400).map((quarters) => quarters / 4),
  size: sometimes(fc.record({ width: between(12, 80), height: between(12, 80) })),
  rotation: fc.constantFrom(0, 0, 0, 90, 180, 33.5),
});

/** Small maps that mix the features which change where a pixel goes. */
export const randomMaps = fc.record({
  map: fc.record({
    orientation: fc.constantFrom('orthogonal', 'isometric', 'staggered', 'hexagonal'),
    renderorder: fc.constantFrom('right-down', 'right-up', 'left-down', 'left-up'),
    staggeraxis: fc.constantFrom('x', 'y'),
    staggerindex: fc.constantFrom('odd', 'even'),
    // Tiled 1.8 lets columns drift apart when this is odd.
    hexsidelength: fc.constantFrom(4, 8, 12),
    width: between(3, 8),
    height: between(3, 8),
    tilewidth: between(24, 45),
    tileheight: between(16, 33),
    infinite: fc.boolean(),
  }),
  tileset: fc.record({
    tilewidth: between(24, 48),
    tileheight: between(20, 60),
    margin: between(0, 2),
    spacing: between(0, 2),
    tileoffset: sometimes(fc.record({ x: between(-9, 9), y: between(-9, 9) })),
    objectalignment: sometimes(fc.constantFrom('topleft', 'center', 'right', 'bottom')),
  }),
  chunk: fc.record({ x: between(-2, 1), y: between(-2, 1) }),
  gids: fc.array(fc.oneof(fc.constant(0), gid(0), gid(0b1111)), { minLength: 64, maxLength: 64 }),
  tiles: fc.record(look),
  objects: fc.record({ ...look, draworder: fc.constantFrom('topdown', 'index') }),
  placed: fc.array(tileObject, { maxLength: 4 }),
  image: sometimes(fc.record({ ...look, repeatx: fc.boolean(), repeaty: fc.boolean() })),
});

export type RandomMap = typeof randomMaps extends fc.Arbitrary<infer T> ? T : never;

/** Blocks of colour with holes, so that a picture one pixel out of place does not match. */
function sheet(width: number, height: number): Buffer {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [Math.floor((i % width) / 5), Math.floor(i / width / 4)];
    const alpha = (x + 2 * y) % 7 === 0 ? 0 : x % 5 === y % 4 ? 120 : 255;
    png.data.set([(x * 83) % 256, (y * 67) % 256, (x * y * 29) % 256, alpha], i * 4);
  }
  return PNG.sync.write(png);
}

export function writeRandomMap(folder: string, random: RandomMap): string {
  const { map, tileset, chunk, gids, placed, image } = random;
  const imagewidth = 2 * tileset.margin + TILES * (tileset.tilewidth + tileset.spacing);
  const imageheight = 2 * tileset.margin + tileset.tileheight;
  writeFileSync(join(folder, 'sheet.png'), sheet(imagewidth, imageheight));

  const cells = (count: number) => Array.from({ length: count }, (_, i) => gids[i % 61]);
  // Anywhere else, Tiled 1.8 crops an isometric map.
  const centred = map.orientation === 'isometric' && map.infinite;
  const square = { x: chunk.x * 16, y: centred ? 0 : chunk.y * 16, width: 16, height: 16 };
  const tiles = map.infinite
    ? { width: 16, height: 16, chunks: [{ ...square, data: cells(256) }] }
    : { width: map.width, height: map.height, data: cells(map.width * map.height) };
  const objects = placed.map(({ size, ...object }, index) => ({
    ...{ id: index + 1, visible: true, width: tileset.tilewidth, height: tileset.tileheight },
    ...object,
    ...size,
  }));
  const layers = [
    ...(image ? [{ type: 'imagelayer', image: 'sheet.png', ...image }] : []),
    { type: 'tilelayer', ...tiles, ...random.tiles },
    { type: 'objectgroup', objects, ...random.objects },
  ].map((layer, index) => ({ id: index + 1, name: layer.type, visible: true, ...layer }));
  const source = { firstgid: 1, name: 'sheet', image: 'sheet.png', imagewidth, imageheight };

  const path = join(folder, 'map.tmj');
  const height = centred ? 16 : map.height;
  const tilesets = [{ ...source, ...tileset }];
  writeFileSync(
    path,
    JSON.stringify({ type: 'map', version: '1.8', ...map, height, tilesets, layers }),
  );
  return path;
}
