import { lowestBit } from '../grid/bit-lines';
import { grown } from '../search/min-heap';

/** A bucket holds 512 keys, which is about a fifth of a cell. */
const BUCKET_SHIFT = 9;
const BUCKET_COUNT = 4096;
const MAX_TIES = 4096;

// An entry's fields.
const ENTRY_SIZE = 3;
const VALUE = 0;
const KEY = 1;
const NEXT = 2;

/**
 * A queue that is only roughly in order of key, and far quicker for it than a heap. It is a ring of
 * buckets, each a stack. A value may leave early but never late, so a search that takes a node again
 * when it finds a better way there is still exact.
 */
class BucketQueue {
  /** The key of the value that `pop` last gave. */
  key = 0;
  #bucket = 0;
  #size = 0;
  /** Values of that same key, which most are when a search's bounds are good. They skip the ring. */
  readonly #ties = new Int32Array(MAX_TIES);
  #tieCount = 0;
  #used = 0;
  /** It starts small, since the engine compiles a search again if this first grows later on. */
  #entries = new Int32Array(ENTRY_SIZE);
  readonly #tops = new Int32Array(BUCKET_COUNT);
  /** A bit for each bucket that has entries. The tops of the others mean nothing. */
  readonly #filled = new Int32Array(BUCKET_COUNT / 32);

  /** Empties the queue, for keys from about this one up. */
  reset(leastKey: number): void {
    if (this.#size > 0) this.#filled.fill(0);
    this.#bucket = leastKey >> BUCKET_SHIFT;
    this.#size = this.#used = this.#tieCount = 0;
    this.key = leastKey;
  }

  push(value: number, key: number): void {
    if (key === this.key && this.#tieCount < MAX_TIES) this.#ties[this.#tieCount++] = value;
    else this.#pushToRing(value, key);
  }

  /** -1 once it is sure that no key up to `maxKey` is left. */
  pop(maxKey: number): number {
    return this.#tieCount > 0 ? this.#ties[--this.#tieCount] : this.#popFromRing(maxKey);
  }

  #pushToRing(value: number, key: number): void {
    const entry = this.#used;
    if (entry === this.#entries.length) this.#entries = grown(this.#entries, 0);
    this.#used = entry + ENTRY_SIZE;
    this.#size++;
    const ahead = Math.min(Math.max((key >> BUCKET_SHIFT) - this.#bucket, 0), BUCKET_COUNT - 32);
    const slot = (this.#bucket + ahead) & (BUCKET_COUNT - 1);
    const entries = this.#entries;
    const filled = this.#filled[slot >> 5];
    entries[entry + VALUE] = value;
    entries[entry + KEY] = key;
    // -1 under the first entry of a bucket.
    entries[entry + NEXT] = this.#tops[slot] | (((filled >> slot) & 1) - 1);
    this.#tops[slot] = entry;
    this.#filled[slot >> 5] = filled | (1 << slot);
  }

  #popFromRing(maxKey: number): number {
    if (this.#size === 0) return -1;
    const filled = this.#filled;
    let bucket = this.#bucket;
    let bits;
    while ((bits = filled[(bucket & (BUCKET_COUNT - 1)) >> 5] >> bucket) === 0) {
      bucket = (bucket | 31) + 1;
    }
    this.#bucket = bucket += lowestBit(bits);
    if (bucket > maxKey >> BUCKET_SHIFT) return -1;

    const slot = bucket & (BUCKET_COUNT - 1);
    const entries = this.#entries;
    const entry = this.#tops[slot];
    const next = (this.#tops[slot] = entries[entry + NEXT]);
    filled[slot >> 5] ^= (next >>> 31) << slot;
    this.#size--;
    this.key = entries[entry + KEY];
    return entries[entry + VALUE];
  }
}

/** Searches run to their end and never nest, so they all share one queue. */
export const queue = new BucketQueue();
