import { findPath, NavGrid } from '@isorama/nav';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { serialize } from 'node:v8';
import type { BenchMap } from './maps';
import { microsecondsOf } from './timing';

export interface FirstPathsJob {
  library: 'isorama' | 'pathfinding';
  maps: BenchMap[];
}

const PATH_COUNT = 100;
const PROGRAM = fileURLToPath(new URL('./first-paths-process.ts', import.meta.url));

/** The mean µs of a map's problems on a new grid, whose making counts too. */
export const firstPaths = ({ width, height, cells, problems }: BenchMap): number =>
  microsecondsOf(() => {
    const grid = new NavGrid(width, height, { cells });
    for (const { from, to } of problems) findPath(grid, from, to, { nearest: true });
  }) / problems.length;

/** For each map in turn, the mean µs of the first paths on a new grid, all in one new process. */
export function timeFirstPaths(library: FirstPathsJob['library'], maps: BenchMap[]): number[] {
  const job: FirstPathsJob = { library, maps: maps.map(withFirstProblems) };
  const { status, stdout } = spawnSync(process.execPath, [...process.execArgv, PROGRAM], {
    input: serialize(job),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  if (status !== 0) throw new Error(`Timing the first paths of ${library} failed.`);
  return JSON.parse(String(stdout));
}

/** Moving AI's are sorted by length, so these are spread evenly over them and then mixed. */
export function withFirstProblems(map: BenchMap): BenchMap {
  const at = (i: number) =>
    Math.floor((((i * 37) % PATH_COUNT) * map.problems.length) / PATH_COUNT);
  return { ...map, problems: Array.from({ length: PATH_COUNT }, (_, i) => map.problems[at(i)]) };
}
