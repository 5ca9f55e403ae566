import { GOAL, START, type CornerGraph } from './corner-graph';
import type { Landmarks } from './landmarks';
import { distanceBetween, FAR } from './places';

/** One search reads only the few landmarks that lie best for it. */
const CONSULTED_COUNT = 4;

// Where their rows begin, best first, with a spare place for the sort.
const rows = new Int32Array(CONSULTED_COUNT + 1);
const merits = new Int32Array(CONSULTED_COUNT + 1);
const targetDistances = new Int32Array(CONSULTED_COUNT);
const NO_DISTANCES = new Int32Array(0);

/**
 * Lower bounds on the rest of the way, for the search in hand. Two cells are at least as far apart as
 * their distances to a landmark differ, which in a maze is a far better bound than a straight line.
 */
export class Bounds {
  readonly #graph: CornerGraph;
  readonly #landmarks: Landmarks;
  #targetPlace = 0;
  #distances = NO_DISTANCES;

  constructor(graph: CornerGraph, landmarks: Landmarks) {
    this.#graph = graph;
    this.#landmarks = landmarks;
  }

  /** Gives the *target*: the end to head for, which is the graph's `START` or its `GOAL`. */
  aim(): number {
    const target = this.#landmarks.count === 0 ? GOAL : this.#pickLandmarks();
    this.#distances = this.#landmarks.count === 0 ? NO_DISTANCES : this.#landmarks.distances;
    this.#targetPlace = this.#graph.placeOf(target);
    return target;
  }

  /** From a corner to the target. Any bound above `enough` will do. */
  from(id: number, place: number, enough: number): number {
    let bound = 0;
    if (this.#distances.length > 0) {
      const distances = this.#distances;
      bound = Math.abs((distances[(rows[0] + id) | 0] - targetDistances[0]) | 0) | 0;
      if (bound > enough) return bound;
      bound = raised(bound, distances[(rows[1] + id) | 0] - targetDistances[1]);
      bound = raised(bound, distances[(rows[2] + id) | 0] - targetDistances[2]);
      bound = raised(bound, distances[(rows[3] + id) | 0] - targetDistances[3]);
    }
    return raised(bound, distanceBetween(place, this.#targetPlace));
  }

  /** A search strays least when the best landmark lies behind its target, so that end is given. */
  #pickLandmarks(): number {
    const { distances, count, rowLength } = this.#landmarks;
    const nearStart = this.#nearestLinked(START);
    const nearGoal = this.#nearestLinked(GOAL);
    for (let rank = 0; rank < CONSULTED_COUNT; rank++) {
      merits[rank] = -1;
      rows[rank] = 0;
    }
    let bestBehindGoal = 0;
    for (let row = 0; row < count * rowLength; row += rowLength) {
      const lead = distances[row + nearStart] - distances[row + nearGoal];
      bestBehindGoal = Math.max(bestBehindGoal, lead);
      const merit = Math.abs(lead);
      let rank = CONSULTED_COUNT;
      for (; rank > 0 && merits[rank - 1] < merit; rank--) {
        merits[rank] = merits[rank - 1];
        rows[rank] = rows[rank - 1];
      }
      merits[rank] = merit;
      rows[rank] = row;
    }
    const target = bestBehindGoal === merits[0] ? GOAL : START;
    this.#measure(START);
    this.#measure(GOAL);
    for (let rank = 0; rank < CONSULTED_COUNT; rank++) {
      targetDistances[rank] = distances[rows[rank] + target];
    }
    return target;
  }

  /** Gives an end its distances to the consulted landmarks. */
  #measure(end: number): void {
    const graph = this.#graph;
    const { distances } = this.#landmarks;
    for (let rank = 0; rank < CONSULTED_COUNT; rank++) distances[rows[rank] + end] = FAR;
    for (let link = graph.firstLinkOf(end), last = graph.linkEndOf(end); link < last; link++) {
      const id = graph.links[link] >> 4;
      const length = distanceBetween(graph.placeOf(end), graph.placeOf(id));
      for (let rank = 0; rank < CONSULTED_COUNT; rank++) {
        const row = rows[rank];
        distances[row + end] = Math.min(distances[row + end], distances[row + id] + length);
      }
    }
  }

  #nearestLinked(end: number): number {
    const graph = this.#graph;
    let nearest = end;
    let least = FAR;
    for (let link = graph.firstLinkOf(end), last = graph.linkEndOf(end); link < last; link++) {
      const length = distanceBetween(graph.placeOf(end), graph.placeOf(graph.links[link] >> 4));
      if (length >= least) continue;
      least = length;
      nearest = graph.links[link] >> 4;
    }
    return nearest;
  }
}

/** The larger of a bound and a gap's size, with no branch for the processor to guess wrong. */
const raised = (bound: number, gap: number): number => {
  const lead = (bound - Math.abs(gap | 0)) | 0;
  return (bound - (lead & (lead >> 31))) | 0;
};
