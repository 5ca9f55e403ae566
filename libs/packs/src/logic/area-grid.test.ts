import { createRandom, distanceBetween } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { AreaGrid } from './area-grid';

test.each([0, 1, 200])('of %i circles, it finds those that a plain search does', (count) => {
  const random = createRandom('circles');
  const point = (side) => ({ x: (random() - 0.5) * side, y: (random() - 0.5) * side });
  const circles = Array.from({ length: count }, () => ({
    middle: point(1000),
    radius: 10 + 200 * random(),
  }));
  const grid = new AreaGrid(circles);
  for (let tries = 0; tries < 500; tries++) {
    const at = point(1600);
    const found = [];
    grid.forEachAt(at.x, at.y, (circle) => found.push(circle));
    expect(found).toEqual(
      circles.filter(({ middle, radius }) => distanceBetween(at, middle) <= radius),
    );
  }
});
