import { queue } from './bucket-queue';
import {
  CORNER_SIZE,
  FIRST_CORNER,
  FIRST_LINK,
  LINK_END,
  PLACE,
  SHAPE_SHIFT,
  TURNS,
  type CornerGraph,
} from './corner-graph';
import { DEPARTURES } from './headings';
import { distanceBetween, FAR, STRAIGHT, xOf, yOf } from './places';

/** The queue holds a corner's id, this flag if it may be left by any link, and its arriving heading. */
const ANY_HEADING = 16;

/**
 * Distances from a few far-flung corners to all the others, in a graph that is wholly linked.
 *
 * A search needs only one invariant: across a link, distances differ by no more than its length. A
 * new wall never breaks it, and just leaves the bounds weaker until the landmark is next placed.
 */
export class Landmarks {
  count = 0;
  /** A row for each landmark, and in it a distance for each corner. With none, one of zeros. */
  distances = new Int32Array(0);
  rowLength = 0;
  /** How many corners it has expanded in all. */
  work = 0;
  readonly #graph: CornerGraph;
  #lastRow = -1;
  /** Where the next landmark will stand in each region, the largest first. */
  #sites: number[] = [];
  /** Each corner's distance to the nearest landmark, up to that of the last row. */
  #gaps = new Int32Array(0);
  /** The best site so far in the region in hand. */
  #site = 0;
  #siteMerit = 0;

  constructor(graph: CornerGraph) {
    this.#graph = graph;
    this.dropAll();
  }

  /** Call it again whenever the graph gains corners, until a landmark is added. */
  dropAll(): void {
    const { count } = this.#graph;
    if (this.rowLength > 0 || this.distances.length < count) {
      this.distances = new Int32Array(withRoom(count));
    }
    this.count = this.rowLength = 0;
  }

  add(): void {
    this.#place(this.count++);
  }

  /** Places one afresh, each in turn. */
  moveNext(): void {
    this.#place((this.#lastRow + 1) % this.count);
  }

  /**
   * Restores the invariant across new links, as `relinkAround` gives them, visiting only what must
   * fall. Once it has done `maxWork`, it drops the landmarks that are left, but never the first.
   */
  repair(newLinks: readonly number[], maxWork: number): void {
    this.#makeRoom();
    const graph = this.#graph;
    const limit = this.work + maxWork;
    const lengths = newLinks.map((id, i) =>
      distanceBetween(graph.placeOf(id), graph.placeOf(newLinks[i ^ 1])),
    );
    for (let row = 0; row < this.count; row++) {
      if (row > 0 && this.work > limit) return void (this.count = row);
      const { distances } = this;
      const first = row * this.rowLength;
      const fallen: number[] = [];
      for (let i = 0; i < newLinks.length; i += 2) {
        const distance = distances[first + newLinks[i]] + lengths[i];
        if (distance >= distances[first + newLinks[i + 1]]) continue;
        distances[first + newLinks[i + 1]] = distance;
        fallen.push(newLinks[i + 1]);
      }
      if (fallen.length > 0) this.#spreadFrom(fallen, this.#row(row));
    }
  }

  /** Gives a row a landmark in every region, far from those of the rows before it. */
  #place(row: number): void {
    const graph = this.#graph;
    this.#makeRoom();
    this.#lastRow = row;
    const distances = this.#row(row).fill(FAR);
    if (row === 0) this.#gaps.fill(FAR);
    const regions: { site: number; size: number }[] = [];
    const standAt = (id: number) => {
      if (distances[id] < FAR || graph.firstLinkOf(id) === graph.linkEndOf(id)) return;
      // If an edit joins two regions, the distances of the largest are then the ones that stay.
      distances[id] = regions.length === 0 ? 0 : FAR >> 1;
      const before = this.work;
      regions.push({ site: this.#spreadFrom([id], distances), size: this.work - before });
    };
    this.#sites.forEach(standAt);
    let unreached = distances.indexOf(FAR, FIRST_CORNER);
    for (
      ;
      unreached >= 0 && unreached < graph.count;
      unreached = distances.indexOf(FAR, unreached + 1)
    ) {
      standAt(unreached);
    }
    lowerTo(this.#gaps, distances);
    this.#sites = regions.sort((a, b) => b.size - a.size).map(({ site }) => site);
  }

  /** Dijkstra's algorithm. It gives the best site that it saw for the next landmark. */
  #spreadFrom(ids: readonly number[], distances: Int32Array): number {
    queue.reset(ids.reduce((least, id) => Math.min(least, distances[id]), FAR));
    for (const id of ids) queue.push((id << 5) | ANY_HEADING, distances[id]);
    this.#siteMerit = -FAR;
    this.#spread(distances);
    return this.#site;
  }

  #spread(distances: Int32Array): void {
    for (let arrival; (arrival = queue.pop(FAR)) >= 0;) this.#expand(arrival, distances);
  }

  #expand(arrival: number, distances: Int32Array): void {
    const id = arrival >> 5;
    const distance = distances[id];
    if (queue.key !== distance) return;
    this.work++;
    const { corners, links, map } = this.#graph;
    const here = id * CORNER_SIZE;
    const place = corners[here + PLACE];
    const gap = Math.min(this.#gaps[id], distance);
    if (gap > this.#siteMerit) {
      // A landmark serves best from behind, so the map's edges are favoured.
      const x = xOf(place);
      const y = yOf(place);
      const merit = gap - STRAIGHT * Math.min(x, y, map.stride - x, map.rows.lineCount - y);
      if (merit > this.#siteMerit) {
        this.#siteMerit = merit;
        this.#site = id;
      }
    }

    const taut = DEPARTURES[(corners[here + TURNS] >> SHAPE_SHIFT) * 16 + (arrival & 15)];
    const departures = arrival & ANY_HEADING ? -1 : taut;
    for (let at = corners[here + FIRST_LINK], end = corners[here + LINK_END]; at < end; at++) {
      const heading = links[at] & 15;
      if (((departures >> heading) & 1) === 0) continue;
      const next = links[at] >> 4;
      const there = next * CORNER_SIZE;
      const total = (distance + distanceBetween(place, corners[there + PLACE])) | 0;
      if (total >= distances[next]) continue;
      distances[next] = total;
      // A corner that no shortest way passes in this heading need not wait its turn.
      if ((corners[there + TURNS] >> heading) & 1) queue.push((next << 5) | heading, total);
    }
  }

  #row(row: number): Int32Array {
    return this.distances.subarray(row * this.rowLength, (row + 1) * this.rowLength);
  }

  #makeRoom(): void {
    const corners = this.#graph.count;
    const { distances: old, rowLength: oldLength } = this;
    if (corners > oldLength) {
      this.rowLength = withRoom(corners);
      this.#gaps = new Int32Array(this.rowLength).fill(FAR);
    } else if (this.count * oldLength <= old.length) return;
    this.distances = new Int32Array(Math.ceil(this.count / 8) * 8 * this.rowLength);
    for (let row = 0; row < this.count; row++) {
      const kept = old.subarray(row * oldLength, (row + 1) * oldLength);
      this.#row(row).fill(FAR, kept.length).set(kept);
    }
  }
}

/** Edits add corners. */
const withRoom = (corners: number) => corners + (corners >> 6) + 64;

function lowerTo(values: Int32Array, limits: Int32Array): void {
  for (let i = 0; i < values.length; i++) values[i] = Math.min(values[i], limits[i]);
}
