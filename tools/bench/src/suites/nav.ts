import { testData } from '@isorama/harness';
import { printTable } from '../measure';
import { measureCrowd } from '../nav/crowds';
import { generateMaps, readMovingAi, type BenchMap } from '../nav/maps';
import { measureL1, measureMap, warmUp } from '../nav/queries';
import { geometricMean } from '../nav/timing';

type Rows = Record<string, Record<string, number>>;

export function run(): void {
  const folder = testData('movingai');
  const generated = generateMaps();
  warmUp(generated[1]);
  if (folder) report('Moving AI maps', readMovingAi(folder));
  report('Generated 512×512 maps', generated);

  const crowds = [100, 1000].map((side) => [`${side}×${side}`, measureCrowd(side)]);
  print('A repeatable grid with rocks, trips of up to 100 cells: µs', Object.fromEntries(crowds));
}

function report(title: string, maps: BenchMap[]): void {
  const speed: Rows = {};
  const costs: Rows = {};
  for (const map of maps) {
    const times = measureMap(map);
    const l1 = measureL1(map);
    speed[map.name] = {
      findPath: times.query,
      'PathFinding.js JPS': times.pathfinding,
      'times faster': times.pathfinding / times.query,
      'repeatable grid': times.repeatableQuery,
      'first 200, index built': times.firstQueries,
      'easystarjs, 1 in 20': times.easystar,
      'l1-path-finder, 4-way': l1.query,
    };
    costs[map.name] = {
      'set-up and a query, ms': times.setUp / 1000,
      'l1 set-up, ms': l1.setUp / 1000,
      'bytes a cell': times.bytesPerCell,
      'with index': times.indexedBytesPerCell,
      'edit mix, ×': times.anyCellSlowdown,
      'wall holes, ×': times.wallHoleSlowdown,
    };
  }
  print(`${title}: µs a query`, withMean(speed));
  print(`${title}: set-up, memory, and the slowdown from an edit per ten queries`, withMean(costs));
}

function withMean(rows: Rows): Rows {
  const all = Object.values(rows);
  const meanOf = (column: string) => [column, geometricMean(all.map((row) => row[column]))];
  return { ...rows, 'geometric mean': Object.fromEntries(Object.keys(all[0]).map(meanOf)) };
}

function print(title: string, rows: Rows): void {
  console.log(`${title}\n`);
  printTable(Object.entries(rows).map(([name, row]) => ({ Map: name, ...row })));
}
