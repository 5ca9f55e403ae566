import { WalkMap } from '../grid/walk-map';
import { frontier } from '../search/frontier';
import { CornerGraph } from './corner-graph';
import { searchCorners } from './corner-search';
import { LANDMARK_COUNT, Landmarks } from './landmarks';

/** Once walls have dulled the landmarks, one moves whenever searches have done this much a corner. */
const WORK_PER_REFRESH = 12;
/** It serves with this many landmarks, and gains one whenever searches have done this much a corner. */
const FIRST_LANDMARKS = 4;
const WORK_PER_LANDMARK = 0.5;

/**
 * A corner graph and its landmarks, kept in step with a live map as lazily as is safe.
 *
 * The graph may take blocked spots for free ones. A path that is shortest in such a roomier map is
 * shortest in the live one too, if it can be walked there. So a new wall costs nothing until a path
 * runs into it, while a new opening must be taken in before the next search.
 */
export class CornerIndex {
  /** Spots that are free in the live map and blocked in the graph's. */
  readonly opened = new Set<number>();
  /** And the other way round. */
  readonly #blocked = new Set<number>();
  readonly #live: WalkMap;
  readonly #graph: CornerGraph;
  readonly #landmarks: Landmarks;

  #dulled = 0;
  #workSincePlacing = 0;

  constructor(live: WalkMap) {
    this.#live = live;
    this.#graph = new CornerGraph(new WalkMap(live.grid, live.size));
    this.#landmarks = new Landmarks(this.#graph);
  }

  /** Lines scanned and links followed so far, each about as slow as a jump search's scan. */
  get work(): number {
    return this.#graph.scan.work + this.#landmarks.work;
  }

  get isBuilt(): boolean {
    return this.#landmarks.placed >= FIRST_LANDMARKS;
  }

  /** Does the next piece of the building: one corner's links, or one landmark. */
  build(): void {
    if (!this.#graph.isLinked) return this.#graph.linkNext();
    this.#landmarks.placeNext(this.#live);
  }

  noteFlip(spot: number): void {
    const { map } = this.#graph;
    const differences = map.isFree(map.xOf(spot), map.yOf(spot)) ? this.#blocked : this.opened;
    if (!differences.delete(spot)) differences.add(spot);
  }

  takeInOpenings(): void {
    this.#landmarks.repair(this.#graph.flip(this.opened));
    this.opened.clear();
  }

  /** Takes in the new wall that holds this spot, or `maxSpots` of it. */
  takeInWall(spot: number, maxSpots: number): void {
    const { stride } = this.#live;
    const wall = [spot];
    this.#blocked.delete(spot);
    for (let i = 0; i < wall.length && wall.length < maxSpots; i++) {
      for (const row of [wall[i] - stride, wall[i], wall[i] + stride]) {
        for (const near of [row - 1, row, row + 1]) if (this.#blocked.delete(near)) wall.push(near);
      }
    }
    this.#landmarks.repair(this.#graph.flip(wall));
    this.#dulled = LANDMARK_COUNT;
  }

  /** The spots of a shortest path, or else the new wall's spot that it ran into. */
  search(start: number, goal: number): number[] | number {
    const isGrowing = this.#landmarks.placed < LANDMARK_COUNT;
    const due = this.#graph.count * (isGrowing ? WORK_PER_LANDMARK : WORK_PER_REFRESH);
    if (this.#workSincePlacing > due) {
      this.#landmarks.placeNext(this.#live);
      this.#workSincePlacing = 0;
      if (this.#dulled > 0) this.#dulled--;
    }
    const spots = searchCorners(this.#graph, this.#landmarks, start, goal);
    if (isGrowing || this.#dulled > 0) this.#workSincePlacing += frontier.work;
    return this.#blocked.size === 0 ? spots : this.#walk(spots);
  }

  #walk(spots: number[]): number[] | number {
    const live = this.#live;
    for (let i = spots.length - 1; i > 0; i--) {
      const from = spots[i - 1];
      const to = spots[i];
      if (!live.isFree(live.xOf(from), live.yOf(from))) return from;
      const blocker = live.blockerBetween(from, to);
      if (blocker < 0) continue;
      // The straight steps can as well come first, which passes a small obstacle on its other side.
      if (live.blockerBetween(to, from) >= 0) return blocker;
      const dx = live.xOf(from) - live.xOf(to);
      const dy = live.yOf(from) - live.yOf(to);
      const steps = Math.min(Math.abs(dx), Math.abs(dy));
      spots.splice(i, 0, to + steps * (Math.sign(dy) * live.stride + Math.sign(dx)));
    }
    return spots;
  }
}
