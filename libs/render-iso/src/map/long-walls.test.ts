import { FLIP_X, memoryFiles, Project, type Point, type Rect } from '@isorama/scene';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { nodeImaging } from '../../../../tools/cli/src/render/node-imaging';
import type { Composition } from '../composition';
import { ImageStore } from '../image-store';
import { frameWith } from '../match/frames.testkit';
import {
  differences,
  mapText,
  objectLayer,
  pictureOf,
  show,
  tileLayer,
  Y_SORT,
} from '../pictures/blocks.testkit';
import { viewOf } from '../sprites/views';
import { depthOrderOf } from '../stage/depth-order';

/** A box on the ground, in tiles, between two heights in pixels. */
type Block = Rect & { from?: number; to?: number };

const AREA = { x: 64, y: -40, width: 384, height: 300 };
const screenOf = ({ x, y }: Point) => ({ x: 256 + (x - y) * 32, y: (x + y) * 16 });

/** The picture of some blocks, and the corner of its box on an 8×8 map. */
function drawBlocks(blocks: Block[]) {
  const covers = (px: number, py: number) =>
    blocks.some(({ x, y, width, height, from = 0, to = 64 }) => {
      const [atX, atY] = [py / 32 + (px - 256) / 64, py / 32 - (px - 256) / 64];
      const enters = Math.max(x - atX, y - atY, from / 32);
      return enters <= Math.min(x + width - atX, y + height - atY, to / 32);
    });
  const { x, y, width, height } = AREA;
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    if (!covers(x + (i % width) + 0.5, y + Math.floor(i / width) + 0.5)) continue;
    png.data.set([i % 251, 120, 120, 255], i * 4);
  }
  return PNG.sync.write(png);
}

/** Shows the blocks, or their mirror image, as one tile that is painted or placed in `cell`. */
async function showBlocks(blocks: Block[], cell: Point, way: string, flipped = false) {
  const { width, height } = AREA;
  const bottom = screenOf({ x: cell.x + 1, y: cell.y + 1 });
  const tileoffset = {
    x: AREA.x - bottom.x + (way === 'object' ? width / 2 : 32),
    y: AREA.y + height - bottom.y,
  };
  const gid = 1 + (flipped ? FLIP_X : 0);
  const object = { id: 1, gid, x: (cell.x + 1) * 32, y: (cell.y + 1) * 32, width, height };
  const gidAt = (x: number, y: number) => (x === cell.x && y === cell.y ? gid : 0);
  const layer =
    way === 'object'
      ? objectLayer([object], Y_SORT)
      : tileLayer(gidAt, way === 'tile' ? Y_SORT : {});
  const size = { tilewidth: width, tileheight: height, imagewidth: width, imageheight: height };
  const tilesets = [{ firstgid: 1, name: 'wall', image: 'wall.png', ...size, tileoffset }];
  const png = drawBlocks(blocks);
  const text = mapText([tileLayer(() => 0), layer], { tilesets });
  const files = memoryFiles({ 'map.tmj': text, 'wall.png': png });
  const images = new ImageStore(async () => new Blob([new Uint8Array(png)]), nodeImaging);
  return show(await new Project(files).openScene('map.tmj'), images);
}

/** Which of a unit and the wall is in front, at each of the points of the unit where they overlap. */
async function frontOf(composition: Composition, at: Point): Promise<string[]> {
  composition.frame = frameWith([at]);
  await pictureOf(composition, AREA);
  const { x, y } = screenOf(at);
  const fronts = new Set<string>();
  for (let dx = -12; dx <= 12; dx += 2) {
    for (const rise of [8, 16, 24]) {
      const hits = composition.pick({ x: x + dx, y: y - rise }, { view: viewOf(AREA, 1) });
      if (hits.length > 1) fronts.add(hits[0].kind === 'unit' ? 'unit' : 'wall');
    }
  }
  return [...fronts];
}

async function depthsOf(composition: Composition): Promise<number[]> {
  await pictureOf(composition, AREA);
  return depthOrderOf(composition, { view: viewOf(AREA, 1) }).map(({ depth }) => depth);
}

const LONG = { x: 2, y: 2, width: 4, height: 1 };
const WALLS = {
  thick: [LONG],
  thin: [{ ...LONG, y: 2.4, height: 0.2 }],
  deep: [{ ...LONG, height: 3 }],
  'with a doorway': [
    { ...LONG, width: 1.5 },
    { ...LONG, from: 40 },
    { ...LONG, x: 4.5, width: 1.5 },
  ],
};
const swapped = ({ x, y }: Point) => ({ x: y, y: x });

describe.each(['tile', 'object', 'tile with no ySort'])('a long wall (%s)', (way) => {
  const cases = Object.entries(WALLS).flatMap(([name, blocks]) => [
    { name, blocks, axis: 'x', flipped: false, cell: { x: 5, y: 2 } },
    { name, blocks, axis: 'x', flipped: true, cell: { x: 2, y: 2 } },
    { name, blocks, axis: 'y', flipped: false, cell: { x: 3, y: 2 } },
    { name, blocks, axis: 'y', flipped: true, cell: { x: 5, y: 2 } },
  ]);
  test.each(cases)(
    'hides only those behind it: $name, along $axis, flipped $flipped',
    async ({ blocks, axis, flipped, cell }) => {
      const placed = (point: Point) => (axis === 'y' ? swapped(point) : point);
      const drawn = blocks.map((one) =>
        (axis === 'y') === flipped
          ? one
          : { ...one, ...swapped(one), width: one.height, height: one.width },
      );
      const composition = await showBlocks(drawn, placed(cell), way, flipped);
      const [{ y, height }] = blocks;
      for (const x of [2.2, 2.9, 3.4, 4.6, 5.3, 5.8]) {
        expect(await frontOf(composition, placed({ x, y: y + height + 0.3 }))).toEqual(['unit']);
        expect(await frontOf(composition, placed({ x: x - 0.4, y: y - 0.3 }))).toEqual(['wall']);
      }
      const middle = y + height / 2;
      expect(await frontOf(composition, placed({ x: 6.3, y: middle }))).toEqual(['unit']);
      expect(await frontOf(composition, placed({ x: 1.7, y: middle }))).toEqual(['wall']);
    },
  );
});

test('the two far walls of a room, in one picture, are behind whoever is inside', async () => {
  const walls = [LONG, { x: 2, y: 2, width: 1, height: 4 }];
  const composition = await showBlocks(walls, { x: 2, y: 2 }, 'tile');
  expect(await frontOf(composition, { x: 3.4, y: 3.4 })).toEqual(['unit']);
  expect(await frontOf(composition, { x: 4.5, y: 1.6 })).toEqual(['wall']);
});

test('the strips make the same picture as the whole', async () => {
  const [cut, whole] = await Promise.all(
    ['tile', 'tile with no ySort'].map((way) => showBlocks([LONG], { x: 2, y: 5 }, way, true)),
  );
  expect(await depthsOf(cut)).toEqual([5, 5.5, 6.5, 7.5, 8]);
  expect(differences(await pictureOf(cut, AREA), await pictureOf(whole, AREA))).toBe(0);
});

test('a wall that floats over its cell, as an upper storey does, sorts by the ground', async () => {
  const upstairs = await showBlocks([{ ...LONG, from: 48, to: 96 }], { x: 5, y: 2 }, 'tile');
  expect(await depthsOf(upstairs)).toEqual([5, 5.5, 6.5, 7.5, 8]);
});

test.each([
  ['a block', [{ x: 3, y: 3, width: 1, height: 1 }]],
  [
    'a tree',
    [
      { x: 3.4, y: 3.4, width: 0.2, height: 0.2 },
      { x: 2, y: 2, width: 3, height: 3, from: 60, to: 90 },
    ],
  ],
  ['a rug', [{ x: 3, y: 3, width: 3, height: 3, to: 1 }]],
  ['a cliff under the floor', [{ x: 3, y: 3, width: 3, height: 1, from: -64, to: 0 }]],
])('%s in a wide picture keeps the depth of its cell', async (_, blocks) => {
  expect(await depthsOf(await showBlocks(blocks, { x: 3, y: 3 }, 'tile'))).toEqual([7]);
});
