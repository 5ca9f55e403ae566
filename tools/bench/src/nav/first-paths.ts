import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { serialize } from 'node:v8';
import type { BenchMap } from './maps';

export interface FirstPathsJob {
  library: 'isorama' | 'pathfinding';
  maps: BenchMap[];
}

const PATH_COUNT = 100;
const PROGRAM = fileURLToPath(new URL('./first-paths-process.ts', import.meta.url));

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
function withFirstProblems(map: BenchMap): BenchMap {
  const at = (i: number) =>
    Math.floor((((i * 37) % PATH_COUNT) * map.problems.length) / PATH_COUNT);
  return { ...map, problems: Array.from({ length: PATH_COUNT }, (_, i) => map.problems[at(i)]) };
}
