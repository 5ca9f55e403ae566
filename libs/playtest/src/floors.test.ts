import { expect, test } from 'vitest';
import { cellKey, columnOf, floorOfKey, rowOf } from './heat-grid';
import { heatmapOf } from './heatmap';
import { drawnLevel, playtest } from './levels.testkit';
import { placeText } from './wording';

test('a key gives back its column, row and floor, and on floor 0 is what stored playtests hold', () => {
  expect(cellKey(3, 5)).toBe(537051139);
  for (const floor of [-32, -1, 0, 1, 2, 63]) {
    for (const [column, row] of [
      [0, 0],
      [-7, 511],
      [16383, -16384],
    ]) {
      const key = cellKey(column, row, floor);
      expect([columnOf(key), rowOf(key), floorOfKey(key)]).toEqual([column, row, floor]);
    }
  }
});

test('a fight upstairs leaves its heat there, and the ground beneath unvisited', () => {
  const level = drawnLevel(['........', '.a....b.', '........']);
  // A floor need not start where the ground does.
  const grid = { x: 1, y: 1, width: 6, height: 1, cells: new Uint8Array(6) };
  level.floors = [{ floor: 2, grid }];
  for (const unit of level.units) unit.floor = 2;
  const { tally, summary } = playtest(level, 2);

  for (const name of ['traffic', 'damage', 'deaths'] as const) {
    const { floors, spots } = heatmapOf(tally, level, name);
    expect([...floors.keys()], name).toEqual([2]);
    expect(placeText(spots[0].at), name).toMatch(/^[1-6], 1 on floor 2$/);
  }
  const unvisited = heatmapOf(tally, level, 'unvisited').floors.get(0)!;
  expect(unvisited.filter((alpha, at) => at % 4 === 3 && alpha).length).toBe(24);
  expect(summary.coverage).toBe(tally.heat.traffic.size / 30);
});
