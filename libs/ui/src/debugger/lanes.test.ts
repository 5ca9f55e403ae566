import { expect, test } from 'vitest';
import { outlineOf } from './lanes';

const ticks = Array.from({ length: 10_000 }, (_, tick) => tick);

test('a long plot is drawn with two points a pixel, and keeps its dips and peaks', () => {
  const values = ticks.map((tick) => ({ 4321: 0, 4322: 99 })[tick] ?? 50);
  const outline = outlineOf({ ticks, values }, (tick) => tick / 1000);
  expect(outline.length).toBeLessThanOrEqual(20);
  expect(outline).toEqual(expect.arrayContaining([0, 4321, 4322]));
});

test('a plot with room for every sample keeps them all', () => {
  expect(outlineOf({ ticks, values: ticks }, (tick) => tick * 2)).toEqual(ticks);
});
