import { grown } from '../search/min-heap';
import { CORNER_SIZE, COST, GOAL, PLACE, START, WAYS, WAYS_BACK } from './corner-graph';
import { distanceBetween } from './places';

/** A cost that marks a corner, once the search is over. */
const MET = -1;

/**
 * Lists of the corners from which a search has reached another by a shortest way. A list of one is
 * that corner's id. A longer one is negative, and names an entry that holds an id and the rest.
 */
class Ways {
  #entries = new Int32Array(2);
  #used = 0;

  clear(): void {
    this.#used = 0;
  }

  /** Gives the list with one more corner in it. */
  add(id: number, list: number): number {
    const entry = this.#used;
    if (entry === this.#entries.length) this.#entries = grown(this.#entries, 0);
    this.#entries[entry] = id;
    this.#entries[entry + 1] = list;
    this.#used = entry + 2;
    return ~entry;
  }

  /**
   * The places of the *canonical* path, once a search from either end has seen every shortest one.
   * Traced back from the goal, it takes the longest link that any of them does, and of equals the
   * one to the lowest place.
   */
  trace(corners: Int32Array, source: number): number[] {
    if (source === GOAL) this.#turnRound(corners);
    const field = source === GOAL ? WAYS_BACK : WAYS;
    const places = [corners[GOAL * CORNER_SIZE + PLACE]];
    for (let id = GOAL; id !== START;) {
      const here = corners[id * CORNER_SIZE + PLACE];
      let list = corners[id * CORNER_SIZE + field];
      id = this.#firstOf(list);
      let best = corners[id * CORNER_SIZE + PLACE];
      while (list < 0) {
        list = this.#restOf(list);
        const other = corners[this.#firstOf(list) * CORNER_SIZE + PLACE];
        if ((distanceBetween(here, other) - distanceBetween(here, best) || best - other) <= 0)
          continue;
        id = this.#firstOf(list);
        best = other;
      }
      places.push(best);
    }
    return places.reverse();
  }

  /** After a search from the goal, lists the ways that one from the start would have found. */
  #turnRound(corners: Int32Array): void {
    const waiting = [START];
    for (let id; (id = waiting.pop()) !== undefined;) {
      for (let list = corners[id * CORNER_SIZE + WAYS]; ; list = this.#restOf(list)) {
        const next = this.#firstOf(list);
        const there = next * CORNER_SIZE;
        const isNew = corners[there + COST] !== MET;
        corners[there + COST] = MET;
        corners[there + WAYS_BACK] = isNew ? id : this.add(id, corners[there + WAYS_BACK]);
        if (isNew && next !== GOAL) waiting.push(next);
        if (list >= 0) break;
      }
    }
  }

  #firstOf(list: number): number {
    return list < 0 ? this.#entries[~list] : list;
  }

  #restOf(list: number): number {
    return this.#entries[~list + 1];
  }
}

/** Searches run to their end and never nest, so they all share these lists. */
export const ways = new Ways();
