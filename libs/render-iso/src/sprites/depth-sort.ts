const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
const counts = new Uint32Array(DIGIT_MASK + 1);
let spare: Uint32Array = new Uint32Array(0);

/** Steps to a tile. Depths on one step are a tie. */
export const DEPTH_STEPS = 1024;

export function depthKey(depth: number): number {
  return Math.round(Math.min(Math.max(depth, -1e6), 1e6) * DEPTH_STEPS);
}

/** Sorts `order[from..to)`, which indexes `keys`. A radix sort: linear, and ties keep their order. */
export function sortByKey(order: Uint32Array, keys: Int32Array, from: number, to: number): void {
  if (to - from < 2) return;
  let least = keys[order[from]];
  let most = least;
  for (let i = from; i < to; i++) {
    const key = keys[order[i]];
    if (key < least) least = key;
    if (key > most) most = key;
  }
  if (spare.length < to) spare = new Uint32Array(order.length);

  let source = order;
  let target = spare;
  for (let shift = 0; shift < 32 && (most - least) >>> shift > 0; shift += DIGIT_BITS) {
    counts.fill(0);
    for (let i = from; i < to; i++) counts[((keys[source[i]] - least) >>> shift) & DIGIT_MASK]++;
    for (let digit = 0, start = from; digit <= DIGIT_MASK; digit++) {
      const count = counts[digit];
      counts[digit] = start;
      start += count;
    }
    for (let i = from; i < to; i++) {
      const index = source[i];
      target[counts[((keys[index] - least) >>> shift) & DIGIT_MASK]++] = index;
    }
    [source, target] = [target, source];
  }
  if (source !== order) order.set(source.subarray(from, to), from);
}
