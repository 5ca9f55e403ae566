import { readFileSync } from 'node:fs';
import { LOOKS } from '@isorama/packs';
import { POSES } from '@isorama/sim-core';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { figure } from '../models/figures';
import { atAngle, captainsChair, crewChair, drawSeat, woodenChair } from '../models/furniture';
import { group } from '../render/model';
import { Picture } from '../render/picture';
import { drawSprite } from '../render/sprite';
import { fileOf, SHEETS } from '.';
import { COMPASS, drawFigure } from './looks';
import { range } from './sheet';

const readImage = (name: string, ending = '.png') =>
  PNG.sync.read(readFileSync(fileOf(name, ending)));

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
    expect(readFileSync(fileOf(name, '.tsj'), 'utf8').trim()).toBe(index);
    expect(shareOver(differences(image.data, readImage(name).data), 5)).toBeLessThan(1e-4);
  });

  test.each([
    // All of grass, dirt and water, and then all that add forest to grass.
    ['ground', [3 ** 4 + 2 ** 4 - 1]],
    ['walls', [15]],
    ['bulkheads', [15, 15]],
  ])('%s has a tile for every way that its terrains meet', (name, counts) => {
    const sets: { wangtiles: { wangid: number[] }[] }[] = JSON.parse(
      readFileSync(fileOf(name, '.tsj'), 'utf8'),
    ).wangsets;
    const patterns = sets.map((set) => new Set(set.wangtiles.map(({ wangid }) => wangid.join())));
    expect(patterns.map(({ size }) => size)).toEqual(counts);
  });
});

test.each(LOOKS)('the committed %s is what the generator draws', (look) => {
  const sheet = JSON.parse(readFileSync(fileOf(look, '.tsj'), 'utf8'));
  const valueOf = ({ properties }, wanted) => properties.find(({ name }) => name === wanted).value;
  const layers = { base: readImage(look), mask: readImage(look, '-tint.png') };
  const { tilewidth: width, tileheight: height, columns } = sheet;
  for (const [index, pose] of POSES.entries()) {
    const facing = (index + LOOKS.indexOf(look)) % 8;
    const { tileid } = sheet.tiles.find(
      (tile) => valueOf(tile, 'action') === pose && valueOf(tile, 'direction') === COMPASS[facing],
    ).animation[1];
    const drawn = drawFigure(look, pose, facing, 1);
    for (const layer of ['base', 'mask'] as const) {
      const [cell, wanted] = [new PNG({ width, height }), new Picture(width, height)];
      const [x, y] = [(tileid % columns) * width, Math.floor(tileid / columns) * height];
      PNG.bitblt(layers[layer], cell, x, y, width, height);
      wanted.paste(drawn[layer], valueOf(sheet, 'footX'), valueOf(sheet, 'footY'));
      // The sheet has a palette, so its colours are only close.
      expect(shareOver(differences(wanted.data, cell.data), 32)).toBeLessThan(0.003);
    }
  }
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
