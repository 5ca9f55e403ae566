import type { DebugShape } from '@isorama/sim-core/frame';
import { expect, test } from 'vitest';
import { Composition } from '../composition';
import { images } from '../pictures/blocks.testkit';
import { Field, SPRITE_WORDS, SpriteList } from '../sprites/sprite-list';
import { viewOf } from '../sprites/views';

/** The top of each label that is drawn, in screen pixels. */
function topsOf(places: [x: number, y: number][], scale = 1): number[] {
  const shapes = places.map(([x, y]): DebugShape => ({
    shape: 'text',
    text: 'reserve 12',
    color: '#ffffff',
    at: { x, y },
  }));
  const list = new SpriteList();
  const view = viewOf({ x: -2000, y: -2000, width: 4000, height: 4000 }, scale);
  Object.assign(new Composition(images), { shapes }).compose(list, { view });
  return Array.from({ length: list.count }, (_, index) =>
    Math.round((list.floats[index * SPRITE_WORDS + Field.y] + list.originY) * scale),
  );
}

test('labels stay in their places until they would overlap, and then go one under another', () => {
  const sideBySide: [number, number][] = [
    [0, 0],
    [2, -2],
    [-2, 2],
  ];
  expect(topsOf(sideBySide)).toEqual([0, 0, 0]);
  expect(topsOf(sideBySide, 0.1)).toEqual([0, 16, 32]);
});

test('a crowd in one place shows only the labels that fit near it', () => {
  expect(topsOf(Array(500).fill([0, 0]))).toEqual([0, 16, 32, 48, 64]);
});
