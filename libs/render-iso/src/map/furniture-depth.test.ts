import { repoRoot } from '@isorama/harness';
import { ANGLE_FACING } from '@isorama/packs/level';
import { FLIP_X, Project, resolveFurniture, type Furniture, type Point } from '@isorama/scene';
import fc from 'fast-check';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { nodeImaging } from '../../../../tools/cli/src/render/node-imaging';
import { Composition } from '../composition';
import { ImageStore } from '../image-store';
import type { Figure } from '../match/figures';
import { frameWith } from '../match/frames.testkit';
import {
  above,
  colorAt,
  COLORS,
  differences,
  floor,
  GIDS,
  mapText,
  node,
  objectLayer,
  pictureOf,
  propertyList,
  showLayers,
  tileObject,
  Y_SORT,
} from '../pictures/blocks.testkit';
import { Bitmap } from '../sprites/bitmap';
import { scale } from '../sprites/color';
import { viewOf } from '../sprites/views';
import type { Ghosts } from './ghosts';

const readArt = (path: string) => readFile(join(repoRoot, 'examples/art', path));
const art = new ImageStore(async (path) => new Blob([await readArt(path)]), nodeImaging);
const AREA = { x: 360, y: 60, width: 304, height: 280 };

/** One piece of the example furniture, in cell 3,3. */
async function placed(name: string, angle: number, flipped: boolean) {
  const tileset = JSON.parse(String(await readArt('furniture.tsj')));
  const { id } = tileset.tiles.find((tile: { properties?: { value: unknown }[] }) =>
    tile.properties?.some(({ value }) => value === name),
  );
  const size = { width: tileset.tilewidth, height: tileset.tileheight };
  const object = { id: 1, gid: 1 + id + angle + (flipped ? FLIP_X : 0), x: 256, y: 256, ...size };
  const text = mapText([objectLayer([object], Y_SORT)], {
    ...{ tilewidth: 128, tileheight: 64 },
    tilesets: [{ firstgid: 1, source: 'furniture.tsj' }],
  });
  const read = async (path: string) => (path === 'map.tmj' ? Buffer.from(text) : readArt(path));
  const scene = await new Project({ read }).openScene('map.tmj');
  const furniture: Furniture = resolveFurniture(scene.resolve(scene.object(1)!));

  const alone = (ghosts: Ghosts) => {
    const composition = new Composition(art, scene);
    Object.assign(composition, { ghosts, options: { ...composition.options, layers: false } });
    return pictureOf(composition, AREA);
  };
  const layers = await Promise.all(
    furniture.pictures.map((one) => alone({ furniture: [{ ...furniture, pictures: [one] }] })),
  );
  /** Expects the picture to be the layers with the figure put in after `behind` of them. */
  async function expectOrder(figure: Figure, behind: number) {
    const composition = new Composition(art, scene);
    composition.ghosts = { figures: [figure] };
    const actual = await pictureOf(composition, AREA);
    const body = await alone({ figures: [figure] });
    const wrongPixels = (at: number) =>
      differences(actual, stack(layers.toSpliced(at, 0, body)), 4);
    expect(wrongPixels(behind)).toBe(0);
    const others = [...layers.keys(), layers.length].filter((at) => at !== behind);
    return Math.max(...others.map(wrongPixels));
  }
  return { furniture, layers, expectOrder };
}

function stack(pictures: Bitmap[]): Bitmap {
  const pixels = pictures
    .map((picture) => picture.pixels)
    .reduce((under, over) => over.map((top, i) => top + scale(under[i], 255 - (top >>> 24))));
  return new Bitmap(AREA.width, AREA.height, pixels);
}

const poses = [0, 1, 2, 3].flatMap((angle) => [false, true].map((flipped) => ({ angle, flipped })));

describe.each([
  { name: 'captain’s chair', layerCount: 2, pose: 'sit' as const },
  { name: 'cyan console', layerCount: 1, pose: 'idle' as const },
])('$name', ({ name, layerCount, pose }) => {
  test.each(poses)(
    'holds its user at angle $angle, flipped $flipped',
    async ({ angle, flipped }) => {
      const { furniture, layers, expectOrder } = await placed(name, angle, flipped);
      expect(layers).toHaveLength(layerCount);
      const { x, y } = ANGLE_FACING[furniture.facing];
      const facing = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) + 8) % 8;
      const behind = layerCount === 2 || angle >= 2 ? 1 : 0;
      const user = { ...furniture.pivot, look: 'crew', pose, facing } as const;
      // Another order must give another picture, or the comparison would show nothing.
      expect(await expectOrder(user, behind)).toBeGreaterThan(20);
    },
  );

  test.each(poses)(
    'is passed on each side at angle $angle, flipped $flipped',
    async ({ angle, flipped }) => {
      const { expectOrder } = await placed(name, angle, flipped);
      let telling = 0;
      for (const [out, behind] of [
        [0.55, layerCount],
        [-0.55, 0],
      ]) {
        for (const along of [-0.3, 0.3]) {
          for (const [dx, dy] of [
            [out, along],
            [along, out],
          ]) {
            const figure = {
              x: 3.5 + dx,
              y: 3.5 + dy,
              look: 'crew',
              pose: 'walk',
              facing: 1,
            } as const;
            if ((await expectOrder(figure, behind)) > 20) telling++;
          }
        }
      }
      expect(telling).toBeGreaterThanOrEqual(4);
    },
  );
});

const SEAT = { x: 3, y: 3 };
const MIDDLE = { x: 3.5, y: 3.5 };
const seatWith = (properties: Parameters<typeof propertyList>[0], more = {}) =>
  showLayers([
    floor(),
    objectLayer([
      tileObject(1, GIDS.back, SEAT, { properties: propertyList(properties), ...more }),
    ]),
  ]);
const kindsAt = (composition: Composition, point: Point) =>
  composition.pick(point, { view: viewOf(composition.bounds(), 1) }).map(({ kind }) => kind);

test('a unit of a match sits between the layers, in a map with no ySort layer', async () => {
  const composition = await seatWith({});
  composition.frame = frameWith([MIDDLE]);
  expect(await colorAt(composition, above(composition, MIDDLE, 10))).toBe(COLORS.front);
  expect(kindsAt(composition, above(composition, MIDDLE, 30))).toEqual(['unit', 'object', 'tile']);
  expect(await colorAt(composition, above(composition, MIDDLE, 70))).toBe(COLORS.back);
});

test('a layer’s own Z-bias beats the default', async () => {
  const composition = await seatWith({ 'picture1.zBias': 0.5 });
  composition.frame = frameWith([MIDDLE]);
  expect(await colorAt(composition, above(composition, MIDDLE, 30))).toBe(COLORS.back);
});

test('a clipped layer keeps only its polygon, which flips with it', async () => {
  for (const flipX of [false, true]) {
    const composition = await seatWith({ 'picture2.clip': '0,0 32,0 32,96 0,96', flipX });
    const { x, y } = above(composition, MIDDLE, 10);
    const sides = [
      await colorAt(composition, { x: x - 1, y }),
      await colorAt(composition, { x, y }),
    ];
    expect(flipX ? sides.reverse() : sides).toEqual([COLORS.front, COLORS.back]);
  }
});

test('furniture with no picture is a plain seat', async () => {
  const composition = await showLayers([floor(), objectLayer([node(1, 'Furniture', MIDDLE)])]);
  expect(await colorAt(composition, above(composition, MIDDLE, 8))).not.toBe(COLORS.grass);
  expect(kindsAt(composition, above(composition, MIDDLE, 8))[0]).toBe('object');
});

test('a long object is behind all who stand before it, and before all who stand behind', async () => {
  // Stretched over five cells along one axis or the other, and tall enough to cover them.
  const size = { width: 320, height: 480, y: 6 * 32, x: 6 * 32 };
  const footprints = ['-4,-2 -3,-2 -2,-2 -1,-2 0,-2', '-2,-4 -2,-3 -2,-2 -2,-1 -2,0'];
  const shared = { picture2: '-', 'picture1.zBias': 0, pivotX: -2, pivotY: -2 };
  const tables = await Promise.all(
    footprints.map((footprint) => seatWith({ footprint, ...shared }, size)),
  );
  const along = fc.double({ min: 1.6, max: 5.4, noNaN: true });
  await fc.assert(
    fc.asyncProperty(fc.nat(1), along, fc.boolean(), async (axis, position, before) => {
      const across = before ? 4.5 : 2.5;
      const at = axis === 0 ? { x: position, y: across } : { x: across, y: position };
      const composition = tables[axis];
      composition.frame = frameWith([at]);
      const chest = above(composition, at, 25);
      await colorAt(composition, chest);
      expect(kindsAt(composition, chest).slice(0, 2)).toEqual(
        before ? ['unit', 'object'] : ['object', 'unit'],
      );
    }),
  );
});
