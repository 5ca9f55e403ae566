import { readFileSync } from 'node:fs';
import { LOOKS } from '@isorama/packs';
import { POSES } from '@isorama/sim-core';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { ART, type ArtRect } from '../../../../libs/render-iso/src/art';
import { figure } from '../models/figures';
import { atAngle, captainsChair, crewChair, drawSeat, woodenChair } from '../models/furniture';
import { group } from '../render/model';
import { Picture } from '../render/picture';
import { drawSprite } from '../render/sprite';
import { fileOf, SHEETS } from '.';
import { drawFigure } from './atlas';
import { range } from './sheet';

const readImage = (name: string) => PNG.sync.read(readFileSync(fileOf(name, 'png')));

/** How far apart each pair of pixels is, in levels, after weighing colour by opacity. */
function differences(a: Uint8Array, b: Uint8Array): number[] {
  expect(a.length).toBe(b.length);
  return range(a.length / 4, (pixel) => {
    const at = pixel * 4;
    const gap = (channel: number) =>
      Math.abs(a[at + channel] * a[at + 3] - b[at + channel] * b[at + 3]) / 255;
    return Math.max(gap(0), gap(1), gap(2), Math.abs(a[at + 3] - b[at + 3]));
  });
}

const shareOver = (values: number[], limit: number) =>
  values.filter((value) => value > limit).length / values.length;

describe('the committed tilesets', () => {
  test.each(['decks', 'edges', 'machines'])('%s is what the generator draws', (name) => {
    const { image, index } = SHEETS[name]();
    expect(readFileSync(fileOf(name, 'tsj'), 'utf8').trim()).toBe(index?.text);
    expect(shareOver(differences(image.data, readImage(name).data), 5)).toBeLessThan(1e-4);
  });

  test.each([
    // All of grass, dirt and water, and then all that add forest to grass.
    ['ground', [3 ** 4 + 2 ** 4 - 1]],
    ['walls', [15]],
    ['bulkheads', [15, 15]],
  ])('%s has a tile for every way that its terrains meet', (name, counts) => {
    const sets: { wangtiles: { wangid: number[] }[] }[] = JSON.parse(
      readFileSync(fileOf(name, 'tsj'), 'utf8'),
    ).wangsets;
    const patterns = sets.map((set) => new Set(set.wangtiles.map(({ wangid }) => wangid.join())));
    expect(patterns.map(({ size }) => size)).toEqual(counts);
  });
});

describe('the committed atlas', () => {
  const atlas = readImage('atlas');
  const crop = ({ x, y, width, height }: ArtRect) => {
    const part = new PNG({ width, height });
    PNG.bitblt(atlas, part, x, y, width, height);
    return part.data;
  };

  test.each(LOOKS)('has the %s that the generator draws', (look) => {
    for (const [index, pose] of POSES.entries()) {
      const facing = (index + LOOKS.indexOf(look)) % 8;
      const drawn = drawFigure(look, pose, facing, 1);
      for (const layer of ['base', 'mask'] as const) {
        const rect = ART.units[look][pose].facings[facing][1][layer]!;
        const { left, top, width, height, data } = drawn[layer];
        expect(rect).toMatchObject({ offsetX: left, offsetY: top, width, height });
        // The atlas has a palette, so its colours are only close.
        expect(shareOver(differences(data, crop(rect)), 32)).toBeLessThan(0.02);
      }
    }
  });

  test('fits any graphics card, and is clear around each figure', () => {
    expect(Math.max(atlas.width, atlas.height)).toBeLessThanOrEqual(4096);
    const sprites = LOOKS.flatMap((look) =>
      POSES.flatMap((pose) => ART.units[look][pose].facings.flat()),
    );
    const alpha = (x: number, y: number) => atlas.data[(y * atlas.width + x) * 4 + 3];
    const bleeding = sprites
      .flatMap(({ base, mask }) => [base, mask!])
      .filter(({ x, y, width, height }) =>
        [
          ...range(width, (dx) => alpha(x + dx, y - 1) + alpha(x + dx, y + height)),
          ...range(height, (dy) => alpha(x - 1, y + dy) + alpha(x + width, y + dy)),
        ].some(Boolean),
      );
    expect(bleeding).toEqual([]);
  });
});

test.each([
  ['captain’s chair', captainsChair()],
  ['crew chair', crewChair('water')],
  ['wooden chair', woodenChair()],
])('the layers of the %s hide as much of an occupant as the solid chair would', (_, chair) => {
  const opaque = (...pictures: Picture[]) =>
    pictures.map((picture) => {
      const canvas = new Picture(256, 256);
      canvas.paste(picture, 128, 160);
      return range(256 * 256, (pixel) => canvas.data[pixel * 4 + 3] > 127);
    });
  for (const angle of [0, 1, 2, 3]) {
    const occupant = atAngle(figure('crew', 'sit', 0), angle);
    const shown = (model: typeof chair) => {
      const keep = (_: unknown, part?: (typeof chair)[number]) => occupant.includes(part!);
      const { base, mask } = drawSprite(model, { keep });
      const [plain, tinted] = opaque(base, mask);
      return plain.map((covered, pixel) => covered || tinted[pixel]);
    };
    const truth = shown(group(occupant, atAngle(chair, angle)));
    const [front] = opaque(drawSeat(chair, angle).front.base);
    const wrong = shown(occupant).filter((seen, pixel) => (seen && !front[pixel]) !== truth[pixel]);
    expect(wrong.length / truth.filter(Boolean).length).toBeLessThan(0.03);
  }
});
