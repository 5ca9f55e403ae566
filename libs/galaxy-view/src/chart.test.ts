import { generateGalaxy, GALAXY_SHAPES } from '@isorama/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Chart } from './chart';
import { Spacer } from './spacer';

const chartOf = (places: { x: number; y: number }[], width = 200, height = 100) =>
  new Chart(
    places.map((place) => ({ ...place, width, height, name: '', path: 'a.tmj', listed: true })),
    () => undefined,
  );

test.each(GALAXY_SHAPES)('even a dense %s is a galaxy', (shape) => {
  for (const count of [2, 40, 2000]) {
    const { stars } = generateGalaxy({ seed: '1', shape, count, density: 'dense', systemPx: 200 });
    expect(chartOf(stars).isGalaxy).toBe(true);
  }
});

test('one map or a long row is no galaxy, with or without their sizes', () => {
  const row = Array.from({ length: 50 }, (_, index) => ({ x: 3200 * index, y: 0 }));
  const charts = [chartOf(row.slice(0, 1)), chartOf(row, 3200, 3200), chartOf(row, 0, 0)];
  expect(charts.map(({ isGalaxy }) => isGalaxy)).toEqual([false, false, false]);
});

test('where isometric maps adjoin, a point belongs to the diamond that it is in', () => {
  const chart = chartOf([
    { x: 0, y: 0 },
    { x: 100, y: 50 },
  ]);
  const owners = [
    { x: 140, y: 70 },
    { x: 160, y: 80 },
    { x: 400, y: 0 },
  ].map((at) => chart.nearest(at, 10));
  expect(owners).toEqual([0, 1, undefined]);
});

test('labels that get room never touch, and stay on the screen', () => {
  const side = fc.integer({ min: 1, max: 80 });
  const place = fc.integer({ min: -20, max: 220 });
  const boxes = fc.array(fc.record({ x: place, y: place, width: side, height: side }), {
    size: 'medium',
  });
  fc.assert(
    fc.property(boxes, (wanted) => {
      const spacer = new Spacer({ width: 200, height: 200 });
      const placed = wanted.filter((box) => spacer.take(box, 0));
      const pixels = new Uint8Array(200 * 200);
      for (const { x, y, width, height } of placed) {
        for (let row = y; row < y + height; row++)
          pixels.fill(1, row * 200 + x, row * 200 + x + width);
      }
      const area = placed.reduce((sum, { width, height }) => sum + width * height, 0);
      expect(pixels.reduce((sum, one) => sum + one, 0)).toBe(area);
    }),
    { numRuns: 40 },
  );
});
