import { grown, MinHeap } from './min-heap';

/** Breaks ties toward the goal. It is far too small to prefer a longer path. */
const TIE_BREAK = 1 + 1 / (1 << 30) / 8;

/**
 * The nodes of one best-first search, in flat arrays that the next search reuses. A node is known
 * by a key, and numbered in the order that it was found.
 */
export class Frontier {
  /** How many nodes `close` has handed out. */
  work = 0;
  keys = new Int32Array(256);
  parents = new Int32Array(256);
  /** The cheapest known way from the start. */
  costs = new Float64Array(256);
  /** A lower bound on the rest of the way, or -1 once the node is closed. */
  #estimates = new Float64Array(256);
  #count = 0;
  /** Never cleared: an entry counts only if its node exists and has that key. */
  #nodeByKey = new Int32Array(0);
  readonly #heap = new MinHeap();

  reset(keyCount: number): void {
    if (this.#nodeByKey.length < keyCount) this.#nodeByKey = new Int32Array(keyCount);
    this.work = this.#count = this.#heap.length = 0;
  }

  /** The node with this key, or -1. */
  find(key: number): number {
    const node = this.#nodeByKey[key];
    return node < this.#count && this.keys[node] === key ? node : -1;
  }

  add(key: number, parent: number, cost: number, estimate: number): void {
    if (this.#count === this.keys.length) this.#grow();
    const node = this.#count++;
    this.#nodeByKey[key] = node;
    this.keys[node] = key;
    this.#estimates[node] = estimate;
    this.#open(node, parent, cost);
  }

  /** Takes this way to a known node if it is cheaper. */
  improve(node: number, parent: number, cost: number): void {
    if (cost < this.costs[node] && this.#estimates[node] >= 0) this.#open(node, parent, cost);
  }

  /** Closes and gives the most promising open node, or -1 if none is left. */
  close(): number {
    while (this.#heap.length > 0) {
      const node = this.#heap.pop();
      if (this.#estimates[node] < 0) continue;
      this.#estimates[node] = -1;
      this.work++;
      return node;
    }
    return -1;
  }

  /** The keys from the start to this node. */
  trace(node: number): number[] {
    const keys = [];
    for (let at = node; at >= 0; at = this.parents[at]) keys.push(this.keys[at]);
    return keys.reverse();
  }

  #open(node: number, parent: number, cost: number): void {
    this.parents[node] = parent;
    this.costs[node] = cost;
    this.#heap.push(node, cost + this.#estimates[node] * TIE_BREAK);
  }

  #grow(): void {
    this.keys = grown(this.keys, 0);
    this.parents = grown(this.parents, 0);
    this.costs = grown(this.costs, 0);
    this.#estimates = grown(this.#estimates, 0);
  }
}

/** Searches run to their end and never nest, so every grid shares one frontier. */
export const frontier = new Frontier();
