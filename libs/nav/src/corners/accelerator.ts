import type { WalkMap } from '../grid/walk-map';
import { CornerIndex } from './corner-index';

/** So many jump searches come first, so that a grid that is asked little never pays for an index. */
const FIRST_PATIENCE = 16;
/** Searches that scan fewer lines than this are too quick to gain from one. */
const MIN_MEAN_SCANS = 256;
/** Building may do this many times the work of the searches that it runs between. */
const FIRST_HASTE = 32;
/** The most building between two searches, save that a landmark is placed whole. */
const MAX_BUILD_WORK = 1 << 18;
/** Upkeep can draw on the savings of this many searches. */
const MAX_SAVED_SEARCHES = 256;
/** More flips than this are not taken in at once. */
const MAX_FLIPS = 256;
/** Past these an index is too large to be worth having, or its lengths would overflow. */
const MAX_SPOTS = 5_000_000;
const MAX_SIDE = 1 << 16;

const accelerators = new WeakMap<WalkMap, Accelerator>();

export function acceleratorOf(map: WalkMap): Accelerator | undefined {
  if (map.spotCount > MAX_SPOTS || Math.max(map.grid.width, map.grid.height) > MAX_SIDE) return;
  let accelerator = accelerators.get(map);
  if (!accelerator) accelerators.set(map, (accelerator = new Accelerator(map)));
  return accelerator;
}

/**
 * Decides when a map's corner index is worth building and keeping up. Each query earns the work
 * that a jump search takes, and the index is worked on only while that account is in credit. So on
 * a map that changes too fast for an index, queries stay close to the speed of jump search.
 */
class Accelerator {
  readonly #map: WalkMap;
  #index: CornerIndex | undefined;
  #patience = FIRST_PATIENCE;
  #haste = FIRST_HASTE;
  #searches = 0;
  #meanScans = 0;
  #credit = 0;

  constructor(map: WalkMap) {
    this.#map = map;
  }

  /** The spots of a shortest path between two connected spots, or undefined for a jump search. */
  find(start: number, goal: number): number[] | undefined {
    if (this.#index && this.#index.opened.size > MAX_FLIPS) this.#discard();
    const isWorthBuilding = this.#searches >= this.#patience && this.#meanScans >= MIN_MEAN_SCANS;
    if (!isWorthBuilding && !this.#index?.isBuilt) return;
    const index = this.#index ?? this.#start();
    this.#credit = Math.min(this.#credit + this.#meanScans, this.#meanScans * MAX_SAVED_SEARCHES);
    if (!index.isBuilt) return this.#build(index);

    if (index.opened.size > 0 && !this.#afford(index, () => index.takeInOpenings())) return;
    for (;;) {
      const found = index.search(start, goal);
      if (typeof found !== 'number') return found;
      if (!this.#afford(index, () => index.takeInWall(found, MAX_FLIPS))) return;
    }
  }

  /** Reports a jump search that scanned this many lines. */
  noteSearch(scans: number): void {
    this.#meanScans += (scans - this.#meanScans) / Math.min(++this.#searches, 16);
  }

  #start(): CornerIndex {
    const index = new CornerIndex(this.#map);
    this.#map.onFlip = (spot) => index.noteFlip(spot);
    this.#credit = 0;
    return (this.#index = index);
  }

  #build(index: CornerIndex): undefined {
    const before = index.work;
    const allowance = Math.min(this.#credit * this.#haste, MAX_BUILD_WORK);
    while (!index.isBuilt && index.work - before < allowance) index.build();
    this.#credit -= (index.work - before) / this.#haste;
  }

  #afford(index: CornerIndex, upkeep: () => void): boolean {
    if (this.#credit <= 0) return false;
    const before = index.work;
    upkeep();
    this.#credit -= index.work - before;
    return true;
  }

  /** Each index that is lost makes the next one wait longer and grow more slowly. */
  #discard(): void {
    this.#index = this.#map.onFlip = undefined;
    this.#searches = 0;
    this.#patience = Math.min(this.#patience * 4, 4096);
    this.#haste = Math.max(this.#haste / 4, 1);
  }
}
