import { findPath, NavGrid } from '@isorama/nav';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { deserialize } from 'node:v8';
import { mean } from '../measure';
import type { FirstPathsJob } from './first-paths';
import type { BenchMap } from './maps';
import { pathfindingJps } from './peers';
import { microsecondsOf } from './timing';

const timers = {
  isorama: ({ width, height, cells, problems }: BenchMap) =>
    microsecondsOf(() => {
      const grid = new NavGrid(width, height, { cells });
      for (const { from, to } of problems) findPath(grid, from, to, { nearest: true });
    }) / problems.length,
  pathfinding: (map: BenchMap) => mean(map.problems.map(pathfindingJps(map))),
};

const { library, maps }: FirstPathsJob = deserialize(await buffer(process.stdin));
// Processor time counts every thread, so those that loaded the program must come to rest.
await setTimeout(100);
console.log(JSON.stringify(maps.map(timers[library])));
