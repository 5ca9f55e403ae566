import type { WalkMap } from '../grid/walk-map';
import { CornerGraph } from './corner-graph';
import { searchCorners, type Tally } from './corner-search';
import { Landmarks } from './landmarks';
import { MAX_SIDE } from './places';

/** Past this an index takes too much memory. */
const MAX_SPOTS = 5_000_000;
/** Past this the searches' numbers would soon overflow. */
const MAX_SEARCHES = 1e9;

// *Work* is counted in corners expanded.

const USUAL_LANDMARKS = 16;
/** There are twice as many if searches still do this much work, and the graph is not too large. */
const HEAVY_WORK = 500;
const MAX_CORNERS_TO_DOUBLE = 1 << 18;
/** A landmark is added whenever searches have done this much work a corner. */
const WORK_PER_LANDMARK = 1;
/** Once edits have dulled the landmarks, one moves whenever searches have done this much a corner. */
const WORK_PER_MOVE = 12;
const SCANS_PER_WORK = 8;
/** Landmarks need the whole graph. Linking it may take this many times the work of each search. */
const LINKING_HASTE = 4;
const MAX_LINKING_SCANS = 1 << 18;
/** Upkeep can draw on the savings of this many searches. */
const MAX_SAVED_SEARCHES = 256;

const indexes = new WeakMap<WalkMap, CornerIndex>();

/** Undefined for a map that is too large to have one. */
export function indexOf(map: WalkMap): CornerIndex | undefined {
  if (map.spotCount > MAX_SPOTS || Math.max(map.grid.width, map.grid.height) > MAX_SIDE) return;
  let index = indexes.get(map);
  if (!index || index.isOutdated) indexes.set(map, (index = new CornerIndex(map)));
  return index;
}

/**
 * What searches have learned of a map: its corners' links, and landmarks. It decides how much work
 * these are worth, which changes how quickly a path is found and never which path it is.
 */
export class CornerIndex {
  readonly graph: CornerGraph;
  readonly landmarks: Landmarks;
  readonly #tally: Tally = { searches: 0, lastWork: 0 };
  /** Spots that have been freed or blocked since the last search. */
  readonly #flipped = new Set<number>();
  #workSincePlacing = 0;
  /** How many landmarks have not been placed since the last edit. */
  #dulled = 0;
  #meanWork = 0;
  /** The mean work of a search with no landmarks, which is the most that they can save. */
  #plainWork = 0;
  /** What they have saved, less their upkeep. */
  #savings = 0;

  constructor(map: WalkMap) {
    this.graph = new CornerGraph(map);
    this.landmarks = new Landmarks(this.graph);
    map.onFlip = (spot) => this.#flipped.delete(spot) || this.#flipped.add(spot);
  }

  /** Whether a new index would be cheaper than mending this one. */
  get isOutdated(): boolean {
    return this.#flipped.size > 16 + this.graph.count / 32 || this.#tally.searches > MAX_SEARCHES;
  }

  /** The spots of the canonical path, as `searchCorners` gives them. */
  find(start: number, goal: number): number[] | undefined {
    if (this.#flipped.size > 0) this.takeInEdits();
    if (this.#workSincePlacing > this.graph.count * WORK_PER_LANDMARK) this.#tendLandmarks();
    const spots = searchCorners(this.graph, this.landmarks, start, goal, this.#tally);
    const { searches, lastWork } = this.#tally;
    this.#workSincePlacing += lastWork;
    this.#meanWork += (lastWork - this.#meanWork) / Math.min(searches, 64);
    if (this.landmarks.count === 0) this.#plainWork = this.#meanWork;
    this.#savings = Math.min(this.#savings + this.#plainWork, this.#plainWork * MAX_SAVED_SEARCHES);
    return spots;
  }

  #tendLandmarks(): void {
    const { graph, landmarks } = this;
    const wantsDouble = this.#meanWork > HEAVY_WORK && graph.count <= MAX_CORNERS_TO_DOUBLE;
    if (landmarks.count < USUAL_LANDMARKS * (wantsDouble ? 2 : 1)) {
      const scans = this.#tally.lastWork * LINKING_HASTE * SCANS_PER_WORK;
      if (!graph.linkMore(Math.min(scans, MAX_LINKING_SCANS))) return;
      landmarks.add();
    } else if (this.#dulled > 0) {
      if (this.#workSincePlacing < graph.count * WORK_PER_MOVE) return;
      landmarks.moveNext();
      this.#dulled--;
    }
    this.#workSincePlacing = 0;
  }

  /** Landmarks that cost more to mend than they save are dropped. */
  takeInEdits(): void {
    const { graph, landmarks } = this;
    if (landmarks.count === 0 || this.#savings <= 0) {
      graph.unlinkAround(this.#flipped);
      landmarks.dropAll();
    } else {
      const before = this.#upkeep;
      landmarks.repair(graph.relinkAround(this.#flipped), this.#savings);
      this.#savings -= this.#upkeep - before;
    }
    this.#dulled = landmarks.count;
    this.#flipped.clear();
  }

  get #upkeep(): number {
    return this.graph.scan.work / SCANS_PER_WORK + this.landmarks.work;
  }
}
