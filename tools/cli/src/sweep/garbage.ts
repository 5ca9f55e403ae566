import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

// Some 15 KB of each match reaches V8's old generation, and V8 would let thousands of matches'
// worth pile up there before it looked.

const LEAST_GARBAGE_BYTES = 8 << 20;

setFlagsFromString('--expose-gc');
const collect: () => void = runInNewContext('gc');

const oldBytes = () =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === 'old_space')?.space_used_size ??
  0;

let keptBytes = oldBytes();

/** A collection's cost follows what it keeps, so a large heap may grow by half between two. */
export function hasGarbage(): boolean {
  return oldBytes() - keptBytes > Math.max(LEAST_GARBAGE_BYTES, keptBytes / 2);
}

export function collectGarbage(): void {
  collect();
  keptBytes = oldBytes();
}
