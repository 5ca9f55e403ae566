import { frontier } from '../search/frontier';
import {
  ARRIVAL,
  CORNER_SIZE,
  distanceBetween,
  FIRST_LINK,
  GOAL,
  LINK_END,
  SEES_GOAL,
  SHAPE,
  START,
  THROUGH,
  type CornerGraph,
} from './corner-graph';
import { DEPARTURES } from './headings';
import type { Landmarks } from './landmarks';

/** A* along stored jumps. It gives the spots of a shortest path between two connected spots. */
export function searchCorners(
  graph: CornerGraph,
  landmarks: Landmarks,
  start: number,
  goal: number,
): number[] {
  const { map } = graph;
  frontier.reset(graph.count, START);
  if (map.blockerBetween(start, goal) < 0) return [start, goal];
  graph.linkEnd(START, start);
  graph.linkEnd(GOAL, goal);
  landmarks.aim();
  markGoalLinks(graph, -1);
  const path = frontier.trace(run(graph, landmarks));
  path.push(GOAL);
  markGoalLinks(graph, 0);
  for (let i = 0; i < path.length; i++)
    path[i] = graph.yOf(path[i]) * map.stride + graph.xOf(path[i]);
  return path;
}

function markGoalLinks(graph: CornerGraph, mark: number): void {
  for (let link = graph.firstLinkOf(GOAL), end = graph.linkEndOf(GOAL); link < end; link++) {
    graph.corners[(graph.links[link] >> 4) * CORNER_SIZE + SEES_GOAL] = mark;
  }
}

/** Gives the node of the last corner on the way. */
function run({ corners, links }: CornerGraph, landmarks: Landmarks): number {
  let last = -1;
  let shortest = Infinity;
  for (;;) {
    const node = frontier.close();
    if (node < 0 || frontier.leastTotal >= shortest) return last;
    const id = frontier.keys[node];
    const here = id * CORNER_SIZE;
    const cost = frontier.costs[node];
    if (corners[here + SEES_GOAL] !== 0) {
      const total = cost + distanceBetween(corners, id, GOAL);
      if (total < shortest) {
        shortest = total;
        last = node;
      }
    }

    const departures =
      id === START ? -1 : DEPARTURES[corners[here + SHAPE] * 16 + corners[here + ARRIVAL]];
    const end = corners[here + LINK_END];
    for (let link = corners[here + FIRST_LINK]; link < end; link++) {
      const heading = links[link] & 15;
      if (((departures >> heading) & 1) === 0) continue;
      const next = links[link] >> 4;
      const there = next * CORNER_SIZE;
      const leadsOn = corners[there + THROUGH] | corners[there + SEES_GOAL];
      if (((leadsOn >> heading) & 1) === 0) continue;

      const total = cost + distanceBetween(corners, id, next);
      const nextNode = frontier.nodeFor(next);
      const known = frontier.costs[nextNode];
      if (total >= known) continue;
      if (known === Infinity) frontier.estimates[nextNode] = landmarks.boundFrom(next);
      frontier.open(nextNode, node, total);
      corners[there + ARRIVAL] = heading;
    }
  }
}
