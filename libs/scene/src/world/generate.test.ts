import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GALAXY_DENSITIES, GALAXY_SHAPES, generateGalaxy, type GalaxyOptions } from './generate';

function expectSound(options: GalaxyOptions) {
  const { stars, sidePx, spacingPx, marginPx } = generateGalaxy(options);
  let [nearest, border] = [Infinity, Infinity];
  const sorted = stars.toSorted((a, b) => a.x - b.x);
  sorted.forEach(({ x, y }, index) => {
    border = Math.min(border, x, y, sidePx - x, sidePx - y);
    for (let next = index + 1; next < sorted.length && sorted[next].x - x < spacingPx; next++) {
      nearest = Math.min(nearest, Math.hypot(sorted[next].x - x, sorted[next].y - y));
    }
  });
  expect(new Set(stars.map(({ name }) => name)).size).toBe(options.count);
  expect(spacingPx).toBeGreaterThanOrEqual(4 * options.systemPx);
  expect(nearest).toBeGreaterThanOrEqual(spacingPx);
  expect(border - options.systemPx / 2).toBeGreaterThanOrEqual(marginPx);
}

test('over many seeds, systems keep their spacing and stay out of the margin', () => {
  const options = fc.record({
    seed: fc.string(),
    shape: fc.constantFrom(...GALAXY_SHAPES),
    density: fc.constantFrom(...GALAXY_DENSITIES),
    count: fc.integer({ min: 1, max: 400 }),
    systemPx: fc.integer({ min: 1, max: 10_000 }),
  });
  fc.assert(fc.property(options, expectSound), { numRuns: 300 });
});

const usual = { seed: 'a', shape: 'spiral', count: 50, density: 'normal', systemPx: 3000 } as const;

test.each(GALAXY_SHAPES)('so do 5,000 in a %s', (shape) =>
  expectSound({ ...usual, shape, count: 5000 }),
);

test('a seed gives one galaxy, and a lower density a wider one', () => {
  const { stars, sidePx } = generateGalaxy(usual);
  expect(generateGalaxy(usual).stars).toEqual(stars);
  expect(generateGalaxy({ ...usual, seed: 'b' }).stars).not.toEqual(stars);
  expect(generateGalaxy({ ...usual, density: 'sparse' }).sidePx).toBeGreaterThan(sidePx);
});

test.each([0, 1.5, 1e9])('a count of %s is refused', (count) => {
  expect(() => generateGalaxy({ ...usual, count })).toThrow('A galaxy has from 1 to');
});
