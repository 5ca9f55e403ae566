import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { characterSheet } from '../character.testkit';
import { SheetPixels } from './sheet-pixels';

const art = (name) =>
  readFileSync(new URL(`../../../../../libs/render-iso/src/art/${name}`, import.meta.url));
const pixelsOf = (bytes) => new SheetPixels(PNG.sync.read(bytes));

test.each(['soldier', 'animal', 'gold', 'barracks'])(
  'the frames of the built-in %s are found from its pixels',
  (name) => {
    const { tilewidth, tileheight } = JSON.parse(`${art(`${name}.tsj`)}`);
    expect(pixelsOf(art(`${name}.png`)).guessCut()).toMatchObject({
      tileWidth: tilewidth,
      tileHeight: tileheight,
    });
  },
);

test('a foot is under the lowest pixel of a frame', () => {
  const pixels = pixelsOf(characterSheet());
  expect(pixels.footYIn({ x: 32, y: 48, width: 32, height: 48 })).toBe(44);
  expect(pixels.isClear({ x: 0, y: 0, width: 6, height: 48 })).toBe(true);
});
