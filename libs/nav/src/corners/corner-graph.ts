import type { WalkMap } from '../grid/walk-map';
import { grown } from '../search/min-heap';
import { CornerIds } from './corner-ids';
import { ALL_QUARTERS, CornerScan } from './corner-scan';
import { DEPARTURES, headingOf } from './headings';
import { placeAt, xOf, yOf } from './places';

/** Two ids are kept for the ends of the query in hand. */
export const START = 0;
export const GOAL = 1;
export const FIRST_CORNER = 2;

// A corner's fields lie together, so that a search fetches one cache line for it.
export const CORNER_SIZE = 8;
export const PLACE = 0;
/** This and the next bound the corner's stretch of `links`. */
export const FIRST_LINK = 1;
export const LINK_END = 2;
/**
 * From the top: its shape, as `DEPARTURES` takes it, the two flags below, and a bit for each arriving
 * heading that one of its links can follow.
 */
export const TURNS = 3;
export const SHAPE_SHIFT = 18;
/** Its links have not been looked for yet, or an edit has outdated them. */
export const UNLINKED = 1 << 17;
/** It is linked to the end that the search in hand is heading for. */
export const SEES_TARGET = 1 << 16;
// The rest are notes of the search whose number is in `VISIT`.
export const VISIT = 4;
/** The shortest known way here, and a lower bound on the rest. */
export const COST = 5;
export const BOUND = 6;
/** The corners that it is reached from at that cost, as a list of `ways`. */
export const WAYS = 7;
/** This takes the bound's place when the search is over. */
export const WAYS_BACK = 6;

/** The jumps between a map's corners. Each corner's are found when first needed, and then kept. */
export class CornerGraph {
  readonly map: WalkMap;
  readonly scan: CornerScan;
  /** Ids in use. A cell that stops being a corner keeps its id, with no links. */
  count = FIRST_CORNER;
  corners: Int32Array;
  /** Each is the id of the corner that it leads to, shifted up by four bits, and its heading. */
  links: Int32Array = new Int32Array(1024);
  readonly #ids: CornerIds;
  /** No corner before this one is unlinked. */
  #nextToLink = FIRST_CORNER;
  #linksUsed = 0;
  /** How much of that lies in stretches that corners have left. */
  #linksWasted = 0;

  constructor(map: WalkMap) {
    this.map = map;
    this.scan = new CornerScan(map);
    const places = [0, 0];
    this.#ids = new CornerIds(map.rows, places);
    this.corners = new Int32Array((places.length + 64) * CORNER_SIZE);
    for (let id = FIRST_CORNER; id < places.length; id++) this.#add(places[id]);
  }

  placeOf(id: number): number {
    return this.corners[id * CORNER_SIZE + PLACE];
  }

  firstLinkOf(id: number): number {
    return this.corners[id * CORNER_SIZE + FIRST_LINK];
  }

  linkEndOf(id: number): number {
    return this.corners[id * CORNER_SIZE + LINK_END];
  }

  /** Links corners until it has scanned this many lines. True if none is left. */
  linkMore(work: number): boolean {
    const limit = this.scan.work + work;
    for (; this.#nextToLink < this.count && this.scan.work < limit; this.#nextToLink++) {
      if (this.#isUnlinked(this.#nextToLink)) this.link(this.#nextToLink);
    }
    return this.#nextToLink === this.count;
  }

  /** Finds the links of an unlinked corner. It gives `links`, which may be a new array. */
  link(id: number): Int32Array {
    this.#store(id, this.#isCorner(this.placeOf(id)) ? ALL_QUARTERS : 0);
    this.#findTurns(id);
    return this.links;
  }

  /** Gives `START` and `GOAL` their cells and links. */
  linkEnds(start: number, goal: number): void {
    const { corners, map } = this;
    // The last query's links are most often still at the end, where they can be taken back.
    if (this.linkEndOf(GOAL) === this.#linksUsed) {
      this.#linksWasted -= this.#linksUsed - this.firstLinkOf(START);
      this.#linksUsed = this.firstLinkOf(START);
    }
    if (this.#linksWasted > 1024 + this.count + this.#linksUsed / 4) this.#compact();
    corners[START * CORNER_SIZE + PLACE] = placeAt(map.xOf(start), map.yOf(start));
    corners[GOAL * CORNER_SIZE + PLACE] = placeAt(map.xOf(goal), map.yOf(goal));
    this.#store(START, ALL_QUARTERS);
    this.#store(GOAL, ALL_QUARTERS);
  }

  /** Drops the links that may have changed since these spots were freed or blocked. */
  unlinkAround(spots: Iterable<number>): void {
    for (const id of this.#quartersFacing(spots).keys()) {
      this.corners[id * CORNER_SIZE + TURNS] = UNLINKED;
      this.#nextToLink = Math.min(this.#nextToLink, id);
    }
  }

  /** Mends a graph that was wholly linked. It gives the two ids of each new link, in both orders. */
  relinkAround(spots: Iterable<number>): number[] {
    const added: number[] = [];
    for (const [id, quarters] of this.#quartersFacing(spots)) {
      const oldFirst = this.firstLinkOf(id);
      const oldEnd = this.linkEndOf(id);
      this.#store(id, this.#isCorner(this.placeOf(id)) ? quarters : 0);
      this.#reserveLinks(oldEnd - oldFirst);
      const { links } = this;
      for (let link = this.firstLinkOf(id); link < this.#linksUsed; link++) {
        let old = oldFirst;
        while (old < oldEnd && links[old] !== links[link]) old++;
        if (old === oldEnd) added.push(id, links[link] >> 4);
      }
      for (let old = oldFirst; old < oldEnd; old++) {
        if (((quarters >> ((links[old] & 15) >> 2)) & 1) === 0)
          links[this.#linksUsed++] = links[old];
      }
      this.#setLinks(id, this.firstLinkOf(id), this.#linksUsed);
      this.#findTurns(id);
    }
    this.#nextToLink = this.count;
    return added;
  }

  /**
   * A flip makes and unmakes corners only in the spots around it. So a link comes or goes only if
   * it crosses one of these, and then each of its ends is one of them or is linked to one.
   */
  #quartersFacing(flipped: Iterable<number>): Map<number, number> {
    const { map, scan } = this;
    const around = new Set<number>();
    for (const spot of flipped) {
      for (let i = 0; i < 9; i++) {
        around.add(placeAt(map.xOf(spot) + (i % 3) - 1, map.yOf(spot) + Math.floor(i / 3) - 1));
      }
    }
    const stale = new Map<number, number>();
    for (const place of around) {
      let id = this.#ids.at(place);
      if (id < 0 && this.#isCorner(place)) {
        this.#ids.add(place, (id = this.#add(place)));
      }
      if (id >= 0) stale.set(id, ALL_QUARTERS);
    }
    for (const place of around) {
      scan.run(place, map.isFree(xOf(place), yOf(place)) ? ALL_QUARTERS : 0);
      for (let i = 0; i < scan.length; i++) {
        const id = this.#ids.at(scan.found[i]);
        const heading = headingOf(scan.found[i], place);
        // A straight heading also borders the quarter before its own.
        const quarters = (1 << (heading >> 2)) | (1 << (((heading - 1) & 15) >> 2));
        stale.set(id, (stale.get(id) ?? 0) | quarters);
      }
    }
    return stale;
  }

  /** Scans some quarters, and stores what it finds as the corner's links, after all the others. */
  #store(id: number, quarters: number): void {
    const place = this.placeOf(id);
    const { scan } = this;
    scan.run(place, quarters);
    const { found, length } = scan;
    this.#reserveLinks(length);
    const { links } = this;
    const first = this.#linksUsed;
    for (let i = 0; i < length; i++) {
      links[first + i] = (this.#ids.at(found[i]) << 4) | headingOf(place, found[i]);
    }
    this.#linksWasted += this.linkEndOf(id) - this.firstLinkOf(id);
    this.#setLinks(id, first, (this.#linksUsed = first + length));
  }

  #findTurns(id: number): void {
    const { map, links } = this;
    const x = xOf(this.placeOf(id));
    const y = yOf(this.placeOf(id));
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
    const turns = id * CORNER_SIZE + TURNS;
    this.corners[turns] =
      (shape << SHAPE_SHIFT) |
      (this.corners[turns] & SEES_TARGET) |
      ((backward & 0xff) << 8) |
      (backward >> 8);
  }

  #compact(): void {
    const old = this.links;
    this.links = new Int32Array(old.length);
    let used = 0;
    for (let id = FIRST_CORNER; id < this.count; id++) {
      const first = used;
      for (let link = this.firstLinkOf(id), end = this.linkEndOf(id); link < end; link++) {
        this.links[used++] = old[link];
      }
      this.#setLinks(id, first, used);
    }
    this.#setLinks(START, 0, 0);
    this.#setLinks(GOAL, 0, 0);
    this.#linksUsed = used;
    this.#linksWasted = 0;
  }

  #isCorner(place: number): boolean {
    return this.map.rows.isCorner(yOf(place), xOf(place));
  }

  #isUnlinked(id: number): boolean {
    return (this.corners[id * CORNER_SIZE + TURNS] & UNLINKED) !== 0;
  }

  #setLinks(id: number, first: number, end: number): void {
    this.corners[id * CORNER_SIZE + FIRST_LINK] = first;
    this.corners[id * CORNER_SIZE + LINK_END] = end;
  }

  #reserveLinks(more: number): void {
    const length = this.#linksUsed + more;
    if (length > this.links.length) this.links = grown(this.links, length);
  }

  #add(place: number): number {
    const record = this.count * CORNER_SIZE;
    if (record === this.corners.length) this.corners = grown(this.corners, 0);
    this.corners[record + PLACE] = place;
    this.corners[record + TURNS] = UNLINKED;
    return this.count++;
  }
}
