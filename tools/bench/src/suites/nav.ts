import { testData } from '@isorama/harness';
import { printTable } from '../measure';
import { measureCrowd } from '../nav/crowds';
import { timeFirstPaths } from '../nav/first-paths';
import { generateMaps, readMovingAi, type BenchMap } from '../nav/maps';
import { measureL1, measureMap, warmUp } from '../nav/queries';
import { geometricMean } from '../nav/timing';

type Rows = Record<string, Record<string, number>>;

// The columns that say how many times faster than PathFinding.js it is.
const WARM = 'warm, ×';
const FIRST = 'first 100, ×';
const FIRST_COMPILED = 'once compiled, ×';
const FIRST_ALONE = 'in a process each, ×';

export function run(): void {
  const folder = testData('movingai');
  const generated = generateMaps();
  warmUp(generated[1]);
  const real = folder && report('Moving AI maps', readMovingAi(folder));
  const made = report('Generated 512×512 maps', generated);

  const crowds = [100, 1000].map((side) => [`${side}×${side}`, measureCrowd(side)]);
  print('A grid with rocks, trips of up to 100 cells: µs', Object.fromEntries(crowds));

  const main = Object.values(real || made);
  const random = Object.entries({ ...real, ...made }).filter(([name]) => name.startsWith('random'));
  console.log(`Against PathFinding.js, on the ${real ? 'Moving AI' : 'generated'} maps\n`);
  printTable([
    target('Paths as the sim asks for them, warm', main, WARM, 150),
    target('The first 100 on a new grid, in a new process for all maps', main, FIRST, 50),
    target('The same, in a process that has found paths before', main, FIRST_COMPILED, 50),
    target('The same, in a new process for each map', main, FIRST_ALONE, 50),
    target(
      'Warm paths on the random maps of both sets',
      random.map(([, row]) => row),
      WARM,
      100,
    ),
  ]);
}

function target(work: string, rows: Rows[string][], column: string, floor: number) {
  return {
    Work: work,
    'Times faster': geometricMean(rows.map((row) => row[column])),
    Target: floor,
  };
}

function report(title: string, maps: BenchMap[]): Rows {
  const speed: Rows = {};
  const costs: Rows = {};
  const first = timeFirstPaths('isorama', maps);
  const peerFirst = timeFirstPaths('pathfinding', maps);
  for (const [i, map] of maps.entries()) {
    const times = measureMap(map);
    const l1 = measureL1(map);
    speed[map.name] = {
      findPath: times.query,
      'PathFinding.js JPS': times.pathfinding,
      [WARM]: times.pathfinding / times.query,
      'first 100': first[i],
      [FIRST]: peerFirst[i] / first[i],
      [FIRST_COMPILED]: times.pathfinding / times.first,
      [FIRST_ALONE]: timeFirstPaths('pathfinding', [map])[0] / timeFirstPaths('isorama', [map])[0],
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
  return speed;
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
