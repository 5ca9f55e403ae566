import { grown, MinHeap } from './min-heap';

/** Breaks ties toward the goal. It is far too small to prefer a longer path. */
const TIE_BREAK = 1 + 1 / (1 << 30) / 8;

/**
 * The nodes of one best-first search, in flat arrays that the next search reuses. A node is known
 * by a key, and numbered in the order that it was found.
 */
class Frontier {
  /** How many nodes `close` has handed out. */
  work = 0;
  /** The last closed node's cost and estimate together. No path that is still open beats it. */
  leastTotal = 0;
  keys = new Int32Array(256);
  parents = new Int32Array(256);
  /** The cheapest known way from the start. */
  costs = new Float64Array(256);
  /** A lower bound on the rest of the way, or -1 once the node is closed. */
  estimates = new Float64Array(256);
  #count = 0;
  /** Never cleared: an entry counts only if its node exists and has that key. */
  #nodeByKey = new Int32Array(0);
  readonly #heap = new MinHeap();

  /** Starts a search of keys below `keyCount` from one of them. */
  reset(keyCount: number, start: number): void {
    if (this.#nodeByKey.length < keyCount) this.#nodeByKey = new Int32Array(keyCount);
    this.work = this.#count = 0;
    this.#heap.clear();
    this.estimates[0] = 0;
    this.open(this.nodeFor(start), -1, 0);
  }

  /** The node with this key. One that is new has no cost yet, and needs `estimates` filled in. */
  nodeFor(key: number): number {
    let node = this.#nodeByKey[key];
    if (node < this.#count && this.keys[node] === key) return node;
    node = this.#nodeByKey[key] = this.#count++;
    if (node === this.keys.length) this.#grow();
    this.keys[node] = key;
    this.costs[node] = Infinity;
    return node;
  }

  /** Queues a node, by a way that is cheaper than its last. */
  open(node: number, parent: number, cost: number): void {
    this.parents[node] = parent;
    this.costs[node] = cost;
    this.#heap.push(node, cost + this.estimates[node] * TIE_BREAK);
  }

  /** Closes and gives the most promising open node, or -1 if none is left. */
  close(): number {
    for (;;) {
      const node = this.#heap.pop();
      if (node < 0) return node;
      if (this.estimates[node] < 0) continue;
      this.leastTotal = this.costs[node] + this.estimates[node];
      this.estimates[node] = -1;
      this.work++;
      return node;
    }
  }

  /** The keys from the start to this node. */
  trace(node: number): number[] {
    const keys = [];
    for (let at = node; at >= 0; at = this.parents[at]) keys.push(this.keys[at]);
    return keys.reverse();
  }

  #grow(): void {
    this.keys = grown(this.keys, 0);
    this.parents = grown(this.parents, 0);
    this.costs = grown(this.costs, 0);
    this.estimates = grown(this.estimates, 0);
  }
}

/** Searches run to their end and never nest, so every grid shares one frontier. */
export const frontier = new Frontier();
