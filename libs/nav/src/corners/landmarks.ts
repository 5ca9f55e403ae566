import type { WalkMap } from '../grid/walk-map';
import { MinHeap } from '../search/min-heap';
import {
  CORNER_SIZE,
  distanceBetween,
  GOAL,
  larger,
  SHAPE,
  START,
  STRAIGHT,
  THROUGH,
  type CornerGraph,
} from './corner-graph';
import { DEPARTURES } from './headings';

export const LANDMARK_COUNT = 16;
const ALL_LANDMARKS = (1 << LANDMARK_COUNT) - 1;
/** One search reads only the few that lie best for it. */
const CONSULTED_COUNT = 4;

/** Stands for any distance too long to store, and for no way at all. */
const FAR = 0x3fffffff;

// The landmarks of the search in hand, best first, with a spare place for the sort.
const consulted = new Int32Array(CONSULTED_COUNT + 1);
const merits = new Int32Array(CONSULTED_COUNT + 1);
const goalDistances = new Int32Array(CONSULTED_COUNT);
const heap = new MinHeap();

/**
 * Distances from a few far-flung corners to all the others. Two cells are at least as far apart as
 * their distances to a landmark differ, which in a maze is a far better bound than a straight line.
 *
 * That needs only one invariant: across a link, distances differ by no more than its length. A new
 * wall never breaks it, and just leaves the bound weaker until the landmark is next placed.
 */
export class Landmarks {
  /** How many links it has followed in all. */
  work = 0;
  /** How many times one has been placed. Past `LANDMARK_COUNT`, each takes the oldest one's slot. */
  placed = 0;
  readonly #graph: CornerGraph;
  /** All of one corner's distances lie together. */
  #distances = new Int32Array(0);
  /** For each corner in the repair queue, a bit for each distance that has fallen. */
  #fallen = new Int32Array(0);

  constructor(graph: CornerGraph) {
    this.#graph = graph;
    this.#makeRoom();
  }

  /** Picks the landmarks that best tell the graph's `START` from its `GOAL`. */
  aim(): void {
    const graph = this.#graph;
    const distances = this.#distances;
    const nearStart = this.#nearestLinked(START) * LANDMARK_COUNT;
    const nearGoal = this.#nearestLinked(GOAL) * LANDMARK_COUNT;
    for (let i = 0; i < CONSULTED_COUNT; i++) {
      merits[i] = -1;
      goalDistances[i] = FAR;
    }
    for (let slot = 0; slot < LANDMARK_COUNT; slot++) {
      const merit = Math.abs(distances[nearStart + slot] - distances[nearGoal + slot]);
      let rank = CONSULTED_COUNT;
      for (; rank > 0 && merits[rank - 1] < merit; rank--) {
        merits[rank] = merits[rank - 1];
        consulted[rank] = consulted[rank - 1];
      }
      merits[rank] = merit;
      consulted[rank] = slot;
    }
    for (let link = graph.firstLinkOf(GOAL), end = graph.linkEndOf(GOAL); link < end; link++) {
      const id = graph.links[link] >> 4;
      const length = distanceBetween(graph.corners, id, GOAL);
      for (let i = 0; i < CONSULTED_COUNT; i++) {
        const distance = distances[id * LANDMARK_COUNT + consulted[i]] + length;
        if (distance < goalDistances[i]) goalDistances[i] = distance;
      }
    }
  }

  /** A lower bound on the way from a corner to the goal of the last `aim`. */
  boundFrom(id: number): number {
    const distances = this.#distances;
    let bound = distanceBetween(this.#graph.corners, id, GOAL);
    for (let i = 0; i < CONSULTED_COUNT; i++) {
      const gap = (distances[id * LANDMARK_COUNT + consulted[i]] - goalDistances[i]) | 0;
      bound = larger(bound, Math.abs(gap));
    }
    return bound;
  }

  /** Restores the invariant across new links, as `flip` gives them, visiting only what must fall. */
  repair(newLinks: readonly number[]): void {
    this.#makeRoom();
    const graph = this.#graph;
    const queue: number[] = [];
    for (let i = 0; i < newLinks.length; i += 2) {
      this.#lower(newLinks[i], newLinks[i + 1], ALL_LANDMARKS, queue);
    }
    for (let next = 0; next < queue.length; next++) {
      const id = queue[next];
      const slots = this.#fallen[id];
      this.#fallen[id] = 0;
      for (let link = graph.firstLinkOf(id), end = graph.linkEndOf(id); link < end; link++) {
        this.#lower(id, graph.links[link] >> 4, slots, queue);
      }
    }
  }

  /** Adds a landmark or moves the oldest, in every region of the live map, far from the others. */
  placeNext(live: WalkMap): void {
    const graph = this.#graph;
    const { count, corners, links } = graph;
    const slot = this.placed++ % LANDMARK_COUNT;
    const distances = new Int32Array(count).fill(FAR);
    const settled = new Uint8Array(count);
    // The headings by which a shortest way can go on from each corner.
    const onward = new Int32Array(count).fill(-1);
    this.#remotestCorners(live, slot).forEach((id, rank) => {
      // If an edit joins two regions, the distances of the largest are then the ones that stay.
      distances[id] = rank === 0 ? 0 : FAR >> 1;
      heap.push(id, distances[id]);
    });
    for (let id = heap.pop(); id >= 0; id = heap.pop()) {
      if (settled[id]) continue;
      settled[id] = 1;
      const departures = onward[id];
      const end = graph.linkEndOf(id);
      for (let link = graph.firstLinkOf(id); link < end; link++) {
        const heading = links[link] & 15;
        if (((departures >> heading) & 1) === 0) continue;
        const next = links[link] >> 4;
        const distance = distances[id] + distanceBetween(corners, id, next);
        if (distance >= distances[next]) continue;
        distances[next] = distance;
        const record = next * CORNER_SIZE;
        // A corner that no shortest way passes in this heading need not wait its turn.
        if (((corners[record + THROUGH] >> heading) & 1) === 0) {
          onward[next] = 0;
          continue;
        }
        onward[next] = DEPARTURES[corners[record + SHAPE] * 16 + heading];
        heap.push(next, distance);
      }
      this.work += end - graph.firstLinkOf(id);
    }
    for (let id = 0; id < count; id++) this.#distances[id * LANDMARK_COUNT + slot] = distances[id];
  }

  /** One for each region, largest first. A landmark serves best from behind, so edges are favoured. */
  #remotestCorners(live: WalkMap, slot: number): number[] {
    const graph = this.#graph;
    const distances = this.#distances;
    const { width, height } = live.grid;
    const others = Math.min(this.placed, LANDMARK_COUNT);
    const regions = new Map<number, { size: number; id: number; merit: number }>();
    for (let id = GOAL + 1; id < graph.count; id++) {
      const x = graph.xOf(id);
      const y = graph.yOf(id);
      if (graph.firstLinkOf(id) === graph.linkEndOf(id) || !live.isFree(x, y)) continue;
      let gap = FAR;
      for (let other = 0; other < others; other++) {
        if (other !== slot) gap = Math.min(gap, distances[id * LANDMARK_COUNT + other]);
      }
      const merit = gap - STRAIGHT * Math.min(x, y, width - x, height - y);
      const region = live.regions.at(x, y);
      let best = regions.get(region);
      if (!best) regions.set(region, (best = { size: 0, id, merit }));
      best.size++;
      if (merit <= best.merit) continue;
      best.id = id;
      best.merit = merit;
    }
    return [...regions.values()].sort((a, b) => b.size - a.size).map(({ id }) => id);
  }

  #nearestLinked(id: number): number {
    const graph = this.#graph;
    let nearest = id;
    let least = FAR;
    for (let link = graph.firstLinkOf(id), end = graph.linkEndOf(id); link < end; link++) {
      const length = distanceBetween(graph.corners, id, graph.links[link] >> 4);
      if (length >= least) continue;
      least = length;
      nearest = graph.links[link] >> 4;
    }
    return nearest;
  }

  /** Lowers some of the distances of `to` by way of `from`, and queues it if any fell. */
  #lower(from: number, to: number, slots: number, queue: number[]): void {
    const distances = this.#distances;
    const length = distanceBetween(this.#graph.corners, from, to);
    let fallen = 0;
    while (slots !== 0) {
      const slot = 31 - Math.clz32(slots);
      slots ^= 1 << slot;
      const distance = distances[from * LANDMARK_COUNT + slot] + length;
      if (distance >= distances[to * LANDMARK_COUNT + slot]) continue;
      distances[to * LANDMARK_COUNT + slot] = distance;
      fallen |= 1 << slot;
    }
    this.work++;
    if (fallen === 0) return;
    if (this.#fallen[to] === 0) queue.push(to);
    this.#fallen[to] |= fallen;
  }

  #makeRoom(): void {
    const { count } = this.#graph;
    if (count <= this.#fallen.length) return;
    const old = this.#distances;
    this.#fallen = new Int32Array(count + (count >> 4) + 64);
    this.#distances = new Int32Array(this.#fallen.length * LANDMARK_COUNT).fill(FAR);
    this.#distances.set(old);
  }
}
