import { Cell, findPath, NavGrid } from '@isorama/nav';

import { mean } from '../measure';
import { memoryInUse } from '../memory';
import { firstPaths, withFirstProblems } from './first-paths';
import { diceFor, type BenchMap } from './maps';
import { easystar, l1PathFinder, pathfindingJps } from './peers';
import { medianOf, microsecondsOf } from './timing';

/** Changes one cell of a grid each time it is called. */
type Editor = (grid: NavGrid, roll: (count: number) => number) => () => void;

/** What a unit of the sim asks with. */
const AS_A_ROUTE = { nearest: true };

/** The index of a random map is still growing for the first 2,000 queries or so. */
const WARM_PASSES = 12;

/** A grid made as a user would, one `set` at a time. */
function gridOf({ width, height, cells }: BenchMap): NavGrid {
  const grid = new NavGrid(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (cells[y * width + x]) grid.set(x, y, Cell.Solid);
  }
  return grid;
}

/** The mean time of a query over all of a map's problems, with any edit before each tenth. */
function pass(grid: NavGrid, { name, problems }: BenchMap, edit?: () => void): number {
  const time = microsecondsOf(() =>
    problems.forEach(({ from, to, length }, i) => {
      if (i % 10 === 0) edit?.();
      const found = findPath(grid, from, to, AS_A_ROUTE)?.length ?? Infinity;
      if (!edit && Math.abs(found - length) > 0.01) throw new Error(`${name}: path ${i} is wrong.`);
    }),
  );
  return time / problems.length;
}

function busyGrid(map: BenchMap): NavGrid {
  const grid = gridOf(map);
  for (let i = 0; i < WARM_PASSES; i++) pass(grid, map);
  return grid;
}

function flip(grid: NavGrid, x: number, y: number): void {
  grid.set(x, y, grid.get(x, y) === Cell.Open ? Cell.Solid : Cell.Open);
}

const anyCell: Editor = (grid, roll) => () => flip(grid, roll(grid.width), roll(grid.height));

/** The hardest edits: a hole is made in the face of a wall, and the next edit closes it. */
const wallHoles: Editor = (grid, roll) => {
  const holes: [number, number][] = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (grid.get(x, y) && !(grid.get(x + 1, y) && grid.get(x, y + 1))) holes.push([x, y]);
    }
  }
  let open: [number, number] | undefined;
  return () => {
    const cell = open ?? holes[roll(holes.length)];
    flip(grid, ...cell);
    open = open ? undefined : cell;
  };
};

/** How many times longer queries take with one edit in ten, passes taken turn about. */
function editSlowdown(map: BenchMap, still: NavGrid, editor: Editor): number {
  const grid = busyGrid(map);
  const edit = editor(grid, diceFor(map.name));
  return medianOf(7, () => pass(grid, map, edit) / pass(still, map));
}

/** In typed arrays, where a grid keeps all that grows with its size. */
const bytesInUse = () => memoryInUse().arrayBuffers;

function bytesPerCell(map: BenchMap, make: () => NavGrid): number {
  const before = bytesInUse();
  const grids = [make(), make()];
  return (bytesInUse() - before) / grids.length / map.cells.length;
}

/** Lets the engine compile every path through the library before anything is timed. */
export function warmUp(map: BenchMap): void {
  for (const editor of [anyCell, wallHoles]) editSlowdown(map, busyGrid(map), editor);
  for (const peer of [pathfindingJps, easystar]) map.problems.slice(0, 10).forEach(peer(map));
}

/** Times in microseconds. */
export function measureMap(map: BenchMap) {
  const { from, to } = map.problems[map.problems.length >> 1];
  const askedOnce = () => {
    const grid = gridOf(map);
    findPath(grid, from, to);
    return grid;
  };
  const busy = busyGrid(map);
  return {
    query: medianOf(9, () => pass(busy, map)),
    pathfinding: mean(map.problems.map(pathfindingJps(map))),
    easystar: mean(map.problems.filter((_, i) => i % 20 === 10).map(easystar(map))),
    first: medianOf(3, () => firstPaths(withFirstProblems(map))),
    setUp: medianOf(3, () => microsecondsOf(askedOnce)),
    bytesPerCell: bytesPerCell(map, askedOnce),
    indexedBytesPerCell: bytesPerCell(map, () => busyGrid(map)),
    anyCellSlowdown: editSlowdown(map, busy, anyCell),
    wallHoleSlowdown: editSlowdown(map, busy, wallHoles),
  };
}

export function measureL1(map: BenchMap) {
  let ask: ReturnType<typeof l1PathFinder>;
  const setUp = microsecondsOf(() => (ask = l1PathFinder(map)));
  return { setUp, query: medianOf(3, () => mean(map.problems.map(ask))) };
}
