import { aim, consulted } from './aim';
import { queue } from './bucket-queue';
import {
  BOUND,
  CORNER_SIZE,
  COST,
  GOAL,
  FIRST_LINK,
  LINK_END,
  PLACE,
  SEES_TARGET,
  SHAPE_SHIFT,
  START,
  TURNS,
  UNLINKED,
  VISIT,
  WAYS,
  type CornerGraph,
} from './corner-graph';
import { DEPARTURES } from './headings';
import type { Landmarks } from './landmarks';
import { distanceBetween, FAR, xOf, yOf } from './places';
import { ways } from './ways';

/** The searches of one graph. */
export interface Tally {
  searches: number;
  /** How many corners the last one expanded. */
  lastWork: number;
}

/**
 * The spots of the canonical path between two that are joined, but by no straight walk. Undefined if
 * it is `FAR` or longer.
 *
 * This is A* along the graph's links. It goes on until it has seen every shortest path, and `ways`
 * then picks one by a fixed rule. So its bounds, its order and the end that it starts from change
 * only how long it takes.
 */
export function searchCorners(
  graph: CornerGraph,
  landmarks: Landmarks,
  start: number,
  goal: number,
  tally: Tally,
): number[] | undefined {
  graph.linkEnds(start, goal);
  const { corners } = graph;
  const { distances } = landmarks;
  const target = aim(graph, landmarks);
  const source = target === GOAL ? START : GOAL;
  const bound = Math.max(
    Math.abs(distances[consulted[0] + START] - distances[consulted[0] + GOAL]),
    distanceBetween(graph.placeOf(START), graph.placeOf(GOAL)),
  );
  corners[target * CORNER_SIZE + COST] = FAR;
  corners[source * CORNER_SIZE + COST] = 0;
  corners[source * CORNER_SIZE + BOUND] = bound;
  ways.clear();
  queue.reset(bound);
  queue.push(source << 4, bound);
  toggleSeesTarget(graph, target);
  tally.lastWork = expandAll(graph, distances, target, ++tally.searches);
  toggleSeesTarget(graph, target);
  if (corners[target * CORNER_SIZE + COST] === FAR) return undefined;

  const path = ways.trace(corners, source);
  const { stride } = graph.map;
  for (let i = 0; i < path.length; i++) path[i] = yOf(path[i]) * stride + xOf(path[i]);
  return path;
}

function toggleSeesTarget(graph: CornerGraph, target: number): void {
  for (let link = graph.firstLinkOf(target), end = graph.linkEndOf(target); link < end; link++) {
    graph.corners[(graph.links[link] >> 4) * CORNER_SIZE + TURNS] ^= SEES_TARGET;
  }
}

/**
 * Gives how many corners it expanded. The queue holds the links by which they were reached. This is
 * one function, since the engine would not inline its parts, and calls here cost a fifth of the time.
 */
function expandAll(
  graph: CornerGraph,
  distances: Int32Array,
  target: number,
  visit: number,
): number {
  const { corners } = graph;
  const targetPlace = graph.placeOf(target);
  const rowA = consulted[0];
  const rowB = consulted[1];
  const rowC = consulted[2];
  const rowD = consulted[3];
  const targetA = distances[rowA + target];
  const targetB = distances[rowB + target];
  const targetC = distances[rowC + target];
  const targetD = distances[rowD + target];
  let { links } = graph;
  let shortest = FAR;
  let work = 0;
  for (let arrival; (arrival = queue.pop(shortest)) >= 0;) {
    const id = arrival >> 4;
    const here = (id * CORNER_SIZE) | 0;
    const cost = corners[here + COST];
    // A better way here has been queued since.
    if (queue.key !== cost + corners[here + BOUND]) continue;
    work++;
    if (corners[here + TURNS] & UNLINKED) links = graph.link(id);
    const turns = corners[here + TURNS];
    if (turns & SEES_TARGET) {
      // The canonical path has no other corner that sees this end, so the search stops here.
      shortest = arrive(corners, id, target * CORNER_SIZE);
      continue;
    }

    const place = corners[here + PLACE];
    const departures = id <= GOAL ? -1 : DEPARTURES[(turns >> SHAPE_SHIFT) * 16 + (arrival & 15)];
    for (let at = corners[here + FIRST_LINK], end = corners[here + LINK_END]; at < end; at++) {
      const link = links[at];
      const heading = 1 << (link & 15);
      if ((departures & heading) === 0) continue;
      const next = link >> 4;
      const there = (next * CORNER_SIZE) | 0;
      if ((corners[there + TURNS] & (heading | SEES_TARGET | UNLINKED)) === 0) continue;

      const nextPlace = corners[there + PLACE];
      const total = (cost + distanceBetween(place, nextPlace)) | 0;
      let bound = corners[there + BOUND];
      if (corners[there + VISIT] !== visit) {
        const spare = (shortest - total) | 0;
        // Two cells are at least as far apart as their distances to a landmark differ.
        bound = Math.abs((distances[(rowA + next) | 0] - targetA) | 0) | 0;
        if (bound > spare) continue;
        bound = larger(bound, Math.abs((distances[(rowB + next) | 0] - targetB) | 0) | 0);
        bound = larger(bound, Math.abs((distances[(rowC + next) | 0] - targetC) | 0) | 0);
        bound = larger(bound, Math.abs((distances[(rowD + next) | 0] - targetD) | 0) | 0);
        bound = larger(bound, distanceBetween(nextPlace, targetPlace));
        if (bound > spare) continue;
        corners[there + VISIT] = visit;
        corners[there + BOUND] = bound;
      } else if (total >= corners[there + COST]) {
        if (total === corners[there + COST])
          corners[there + WAYS] = ways.add(id, corners[there + WAYS]);
        continue;
      }
      corners[there + COST] = total;
      corners[there + WAYS] = id;
      queue.push(link, (total + bound) | 0);
    }
  }
  return work;
}

/** Notes the way to the target from a corner that sees it, and gives the shortest length so far. */
function arrive(corners: Int32Array, id: number, target: number): number {
  const here = id * CORNER_SIZE;
  const known = corners[target + COST];
  const total =
    corners[here + COST] + distanceBetween(corners[here + PLACE], corners[target + PLACE]);
  if (total > known) return known;
  corners[target + WAYS] = total < known ? id : ways.add(id, corners[target + WAYS]);
  return (corners[target + COST] = total);
}

/** `Math.max` of two small integers, with no branch for the processor to guess wrong. */
const larger = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;
