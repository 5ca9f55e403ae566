import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { deserialize } from 'node:v8';
import { mean } from '../measure';
import { firstPaths, type FirstPathsJob } from './first-paths';
import type { BenchMap } from './maps';
import { pathfindingJps } from './peers';

const timers = {
  isorama: firstPaths,
  pathfinding: (map: BenchMap) => mean(map.problems.map(pathfindingJps(map))),
};

const { library, maps }: FirstPathsJob = deserialize(await buffer(process.stdin));
// Processor time counts every thread, so those that loaded the program must come to rest.
await setTimeout(100);
console.log(JSON.stringify(maps.map(timers[library])));
