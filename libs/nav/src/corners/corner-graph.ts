import type { WalkMap } from '../grid/walk-map';
import { grown } from '../search/min-heap';
import { ALL_QUARTERS, CornerScan } from './corner-scan';
import { DEPARTURES, headingOf } from './headings';

// Lengths here are integers. 3363 / 2378 is √2 to seven figures.
export const STRAIGHT = 2378;
const DIAGONAL = 3363;

/** Two ids are kept for the ends of the query in hand. */
export const START = 0;
export const GOAL = 1;

// A corner's fields lie together, so that a search fetches one cache line for it.
export const CORNER_SIZE = 8;
const X = 0;
const Y = 1;
/** This and the next bound the corner's stretch of `links`. */
export const FIRST_LINK = 2;
export const LINK_END = 3;
/** Which of the cells diagonal to it are blocked, as `DEPARTURES` takes it. */
export const SHAPE = 4;
/** A bit for each arriving heading that one of its links can follow. */
export const THROUGH = 5;
/** A search's own note: all ones while the corner is linked to the goal, else 0. */
export const SEES_GOAL = 6;
/** A search's own note: the heading of the link by which it was best reached. */
export const ARRIVAL = 7;

/** The length of the shortest walk between two corners over open ground. */
export function distanceBetween(corners: Int32Array, a: number, b: number): number {
  const across = Math.abs(corners[a * CORNER_SIZE + X] - corners[b * CORNER_SIZE + X]);
  const down = Math.abs(corners[a * CORNER_SIZE + Y] - corners[b * CORNER_SIZE + Y]);
  const longer = larger(across, down);
  return STRAIGHT * longer + (DIAGONAL - STRAIGHT) * (across + down - longer);
}

/** `Math.max` of two small integers, with no branch for the processor to guess wrong. */
export function larger(a: number, b: number): number {
  const lead = (a - b) | 0;
  return (a - (lead & (lead >> 31))) | 0;
}

/** The jumps between a map's corners, stored so that no search has to scan for them again. */
export class CornerGraph {
  /** Its own copy of the map, which only `flip` changes. */
  readonly map: WalkMap;
  readonly scan: CornerScan;
  /** Ids in use. A cell that stops being a corner keeps its id, with no links. */
  count = GOAL + 1;
  corners = new Int32Array(64 * CORNER_SIZE);
  /** Each is the id of the corner that it leads to, shifted up by four bits, and its heading. */
  links = new Int32Array(1024);
  readonly #idBySpot: Int32Array;
  #nextToLink = GOAL + 1;
  #linksUsed = 0;
  /** How much of that lies in stretches that corners have left. */
  #linksWasted = 0;

  constructor(map: WalkMap) {
    this.map = map;
    this.scan = new CornerScan(map);
    this.#idBySpot = new Int32Array(map.spotCount);
    map.rows.forEachCorner((y, x) => this.#idAt(x, y));
  }

  /** Until it is, call nothing but `linkNext`. */
  get isLinked(): boolean {
    return this.#nextToLink === this.count;
  }

  linkNext(): void {
    this.#relink(this.#nextToLink++, ALL_QUARTERS);
  }

  xOf(id: number): number {
    return this.corners[id * CORNER_SIZE + X];
  }

  yOf(id: number): number {
    return this.corners[id * CORNER_SIZE + Y];
  }

  firstLinkOf(id: number): number {
    return this.corners[id * CORNER_SIZE + FIRST_LINK];
  }

  linkEndOf(id: number): number {
    return this.corners[id * CORNER_SIZE + LINK_END];
  }

  /** Gives `START` and then `GOAL` their cells and links, which last until the graph changes. */
  linkEnd(id: typeof START | typeof GOAL, spot: number): void {
    const x = (this.corners[id * CORNER_SIZE + X] = this.map.xOf(spot));
    const y = (this.corners[id * CORNER_SIZE + Y] = this.map.yOf(spot));
    const first = id === START ? this.#linksUsed : this.linkEndOf(START);
    this.scan.run(x, y, ALL_QUARTERS);
    this.#setLinks(id, first, this.#storeScan(x, y, first));
  }

  /** Frees or blocks these spots. It gives the two ids of each new link, in both orders. */
  flip(spots: Iterable<number>): number[] {
    const { map } = this;
    const around = new Set<number>();
    for (const spot of spots) {
      map.flip(spot);
      for (const row of [spot - map.stride, spot, spot + map.stride]) {
        around
          .add(row - 1)
          .add(row)
          .add(row + 1);
      }
    }
    const added: number[] = [];
    for (const [id, quarters] of this.#quartersFacing(around)) this.#relink(id, quarters, added);
    this.#nextToLink = this.count;
    if (this.#linksWasted > this.count + this.#linksUsed / 2) this.#compact();
    return added;
  }

  /**
   * A flip makes and unmakes corners only in the spots around it. So a link comes or goes only if
   * it crosses one of these, and then each of its ends is one of them or is linked to one.
   */
  #quartersFacing(spots: Set<number>): Map<number, number> {
    const { map, scan } = this;
    const stale = new Map<number, number>();
    for (const spot of spots) {
      const x = map.xOf(spot);
      const y = map.yOf(spot);
      if (this.#idBySpot[spot] !== 0 || map.rows.isCorner(y, x)) {
        stale.set(this.#idAt(x, y), ALL_QUARTERS);
      }
      scan.run(x, y, map.isFree(x, y) ? ALL_QUARTERS : 0);
      for (let i = 0; i < scan.length; i += 2) {
        const id = this.#idAt(scan.found[i], scan.found[i + 1]);
        const heading = headingOf(x - scan.found[i], y - scan.found[i + 1]);
        // A straight heading also borders the quarter before its own.
        const quarters = (1 << (heading >> 2)) | (1 << (((heading - 1) & 15) >> 2));
        stale.set(id, (stale.get(id) ?? 0) | quarters);
      }
    }
    return stale;
  }

  /** Scans some quarters afresh, and moves the corner's links to the end of the used ones. */
  #relink(id: number, quarters: number, added?: number[]): void {
    const x = this.xOf(id);
    const y = this.yOf(id);
    const oldFirst = this.firstLinkOf(id);
    const oldEnd = this.linkEndOf(id);
    const first = this.#linksUsed;
    this.scan.run(x, y, this.map.rows.isCorner(y, x) ? quarters : 0);
    let end = this.#storeScan(x, y, first);
    this.#reserveLinks(end + oldEnd - oldFirst);

    const { links } = this;
    for (let link = first; added && link < end; link++) {
      let old = oldFirst;
      while (old < oldEnd && links[old] !== links[link]) old++;
      if (old === oldEnd) added.push(id, links[link] >> 4);
    }
    for (let old = oldFirst; old < oldEnd; old++) {
      if (((quarters >> ((links[old] & 15) >> 2)) & 1) === 0) links[end++] = links[old];
    }
    this.#setLinks(id, first, end);
    this.#linksUsed = end;
    this.#linksWasted += oldEnd - oldFirst;
    this.#findTurns(id, x, y);
  }

  #findTurns(id: number, x: number, y: number): void {
    const { map, links } = this;
    const shape =
      (map.isFree(x + 1, y + 1) ? 0 : 1) |
      (map.isFree(x - 1, y + 1) ? 0 : 2) |
      (map.isFree(x - 1, y - 1) ? 0 : 4) |
      (map.isFree(x + 1, y - 1) ? 0 : 8);
    // A path that can leave by a link can also, walked backward, arrive by it.
    let backward = 0;
    for (let link = this.firstLinkOf(id), end = this.linkEndOf(id); link < end; link++) {
      backward |= DEPARTURES[shape * 16 + ((links[link] & 15) ^ 8)];
    }
    this.corners[id * CORNER_SIZE + SHAPE] = shape;
    this.corners[id * CORNER_SIZE + THROUGH] = (backward >> 8) | ((backward & 0xff) << 8);
  }

  /** Writes what the scan from this cell found as links, and says where they end. */
  #storeScan(x: number, y: number, first: number): number {
    const { found, length } = this.scan;
    const end = first + (length >> 1);
    this.#reserveLinks(end);
    for (let link = first, i = 0; link < end; link++, i += 2) {
      const heading = headingOf(found[i] - x, found[i + 1] - y);
      this.links[link] = (this.#idAt(found[i], found[i + 1]) << 4) | heading;
    }
    return end;
  }

  #setLinks(id: number, first: number, end: number): void {
    this.corners[id * CORNER_SIZE + FIRST_LINK] = first;
    this.corners[id * CORNER_SIZE + LINK_END] = end;
  }

  #reserveLinks(length: number): void {
    if (length > this.links.length) this.links = grown(this.links, length);
  }

  #compact(): void {
    const old = this.links;
    this.links = new Int32Array(old.length);
    let used = 0;
    for (let id = GOAL + 1; id < this.count; id++) {
      const first = used;
      for (let link = this.firstLinkOf(id), end = this.linkEndOf(id); link < end; link++) {
        this.links[used++] = old[link];
      }
      this.#setLinks(id, first, used);
    }
    this.#linksUsed = used;
    this.#linksWasted = 0;
  }

  #idAt(x: number, y: number): number {
    const spot = y * this.map.stride + x;
    return this.#idBySpot[spot] || (this.#idBySpot[spot] = this.#add(x, y));
  }

  #add(x: number, y: number): number {
    const record = this.count * CORNER_SIZE;
    if (record === this.corners.length) this.corners = grown(this.corners, 0);
    this.corners[record + X] = x;
    this.corners[record + Y] = y;
    return this.count++;
  }
}
