import { GOAL, START, type CornerGraph } from './corner-graph';
import type { Landmarks } from './landmarks';
import { distanceBetween, FAR } from './places';

/** One search reads only the few landmarks that lie best for it. */
const CONSULTED_COUNT = 4;

/** Where their rows of distances begin, best first, with a spare place for the sort. */
export const consulted = new Int32Array(CONSULTED_COUNT + 1);
const merits = new Int32Array(CONSULTED_COUNT + 1);

/**
 * Picks the landmarks that best tell the graph's `START` from its `GOAL`, and gives both ends their
 * distances to them. It gives the *target*: the end to head for. A search strays least when the best
 * landmark lies behind that end.
 */
export function aim(graph: CornerGraph, { distances, count, rowLength }: Landmarks): number {
  for (let rank = 0; rank < CONSULTED_COUNT; rank++) {
    merits[rank] = -1;
    consulted[rank] = 0;
  }
  if (count === 0) return GOAL;
  const nearStart = nearestLinked(graph, START);
  const nearGoal = nearestLinked(graph, GOAL);
  let bestBehindGoal = 0;
  for (let row = 0; row < count * rowLength; row += rowLength) {
    const lead = distances[row + nearStart] - distances[row + nearGoal];
    bestBehindGoal = Math.max(bestBehindGoal, lead);
    const merit = Math.abs(lead);
    let rank = CONSULTED_COUNT;
    for (; rank > 0 && merits[rank - 1] < merit; rank--) {
      merits[rank] = merits[rank - 1];
      consulted[rank] = consulted[rank - 1];
    }
    merits[rank] = merit;
    consulted[rank] = row;
  }
  measure(graph, distances, START);
  measure(graph, distances, GOAL);
  return bestBehindGoal === merits[0] ? GOAL : START;
}

function measure(graph: CornerGraph, distances: Int32Array, end: number): void {
  for (let rank = 0; rank < CONSULTED_COUNT; rank++) distances[consulted[rank] + end] = FAR;
  for (let link = graph.firstLinkOf(end), last = graph.linkEndOf(end); link < last; link++) {
    const id = graph.links[link] >> 4;
    const length = distanceBetween(graph.placeOf(end), graph.placeOf(id));
    for (let rank = 0; rank < CONSULTED_COUNT; rank++) {
      const row = consulted[rank];
      distances[row + end] = Math.min(distances[row + end], distances[row + id] + length);
    }
  }
}

function nearestLinked(graph: CornerGraph, end: number): number {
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
