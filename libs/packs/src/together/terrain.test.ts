import { expect, test } from 'vitest';
import { endless, run, view } from '../arena.testkit';

const CELL = 250 / 23;
const alone = (config = {}, options = {}) => endless({ 'enemies.count': 0, ...config }, options);
const goToCell = (sim, x, y) =>
  run(sim, 1, [{ type: 'teleport', unit: 1, x: (x + 0.5) * CELL, y: (y + 0.5) * CELL }]);
const rowOf = ({ x, y, width, cells }, row, from, to) =>
  cells.slice((row - y) * width + from - x, (row - y) * width + to - x);

test('it starts at 500×500 cells, mostly open, and differs by seed', () => {
  const grid = alone().grid();
  expect(grid).toMatchObject({ width: 500, height: 500 });
  expect(grid.cells.filter(Boolean).length / grid.cells.length).toSatisfy(
    (share) => share > 0.01 && share < 0.1,
  );
  expect(alone({}, { seed: '2' }).grid().cells).not.toEqual(grid.cells);
});

test('a side grows by 250 cells when the player is within 50 of it', () => {
  const sim = alone({ 'terrain.density': 0 });
  expect(goToCell(sim, 199, 0).grid()).toMatchObject({ x: -250, width: 500 });
  expect(goToCell(sim, 200, 0).grid()).toMatchObject({ x: -250, width: 750, y: -250, height: 500 });
  expect(goToCell(sim, 200, -201).grid()).toMatchObject({
    x: -250,
    width: 750,
    y: -500,
    height: 750,
  });
});

test('growth keeps what exists, and ground that was dropped comes back the same', () => {
  const sim = alone();
  const first = sim.grid();
  const rows = (grid) =>
    Array.from({ length: 100 }, (_, row) => rowOf(grid, row * 5 - 250, -250, 250));
  expect(rows(goToCell(sim, 240, 0).grid())).toEqual(rows(first));

  for (let x = 490; x < 3000; x += 250) goToCell(sim, x, 0);
  expect(sim.grid().x).toBeGreaterThan(2000);
  expect(sim.grid().width).toBeLessThanOrEqual(1000);
  while (view(sim, 1).x > 0) goToCell(sim, Math.max(-100, sim.grid().x + 5), 0);
  goToCell(sim, sim.grid().x + 5, 0);
  expect(rows(sim.grid()).map((row) => row.slice(0, 250))).toEqual(
    rows(first).map((row) => row.slice(0, 250)),
  );
});

test('ground too large to hold is refused', () => {
  expect(() => endless({ 'spawning.cullDistance': 200_000 })).toThrow(/limit is 36000000 cells/);
});
