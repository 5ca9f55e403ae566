import type { BitLines } from './bit-lines';

// The eight cells around one, in turn. Even entries share an edge with it.
const RING_X = [1, 1, 0, -1, -1, -1, 0, 1];
const RING_Y = [0, 1, 1, 1, 0, -1, -1, -1];

/** A breadth-first fill that gives one label to each run it reaches. */
interface Flood {
  label: number;
  /** The x and y of each run's first cell. */
  queue: number[];
  next: number;
}

/**
 * The connected regions of a map. With no corner cutting, cells connect only across edges.
 *
 * Each run of free cells in a row has a label, and labels merge as disjoint sets. Freeing a cell
 * merges the labels around it. Blocking one floods from both sides of it at once, so the work
 * follows the way round, or the smaller part if there is none.
 */
export class Regions {
  readonly #rows: BitLines;
  readonly #stride: number;
  /** By the spot of a run's first cell, halved, since two runs never start side by side. */
  #labels = new Int32Array(0);
  /** Each label's parent in its set. Empty while the map is unlabelled. */
  #parents: number[] = [];
  #runCount = 0;
  #floodAllowance = 0;

  constructor(rows: BitLines, stride: number) {
    this.#rows = rows;
    this.#stride = stride;
  }

  /** The region of a free cell. Ids hold until the next edit. */
  at(x: number, y: number): number {
    if (this.#parents.length === 0) this.#labelAll();
    return this.#rootOf(this.#labels[this.#runAt(x, y)]);
  }

  /** Starts a batch of edits. One that floods more than the map holds is relabelled instead. */
  startEdits(): void {
    this.#floodAllowance = this.#runCount + 64;
  }

  /** Keeps the regions right while `flipCell` frees or blocks one cell. */
  flip(x: number, y: number, flipCell: () => void): void {
    if (this.#floodAllowance < 0 || this.#parents.length > this.#labels.length) this.#parents = [];
    if (this.#parents.length === 0) return flipCell();

    if (this.#rows.isBlocked(y, x)) {
      const label = this.#newLabel();
      for (let side = 0; side < 8; side += 2) {
        if (this.#isFreeAround(x, y, side)) {
          this.#merge(label, this.at(x + RING_X[side], y + RING_Y[side]));
        }
      }
      flipCell();
      this.#labels[this.#runAt(x, y)] = label;
    } else {
      const label = this.at(x, y);
      flipCell();
      if (this.#isFreeAround(x, y, 0)) this.#labels[this.#runAt(x + 1, y)] = label;
      this.#splitAround(x, y);
    }
  }

  #labelAll(): void {
    const rows = this.#rows;
    const width = this.#stride;
    this.#labels = new Int32Array((rows.lineCount * width + 1) >> 1);
    this.#runCount = 0;
    for (let y = 1; y < rows.lineCount - 1; y++) {
      for (let x = rows.nextFree(y, 1, width); x < width; this.#runCount++) {
        const end = rows.runEnd(y, x);
        let label = -1;
        for (let above = rows.nextFree(y - 1, x, end); above < end;) {
          const other = this.#labels[this.#runAt(above, y - 1)];
          if (label < 0) label = other;
          else if (label !== other) this.#merge(other, label);
          above = rows.nextFree(y - 1, rows.runEnd(y - 1, above), end);
        }
        this.#labels[(y * width + x) >> 1] = label < 0 ? this.#newLabel() : label;
        x = rows.nextFree(y, end, width);
      }
    }
  }

  #splitAround(x: number, y: number): void {
    // One side from each stretch of free cells around the blocked one.
    const sides = [0, 2, 4, 6].filter(
      (side) =>
        this.#isFreeAround(x, y, side) &&
        !(this.#isFreeAround(x, y, side + 1) && this.#isFreeAround(x, y, (side + 2) & 7)),
    );
    for (const a of sides) {
      for (const b of sides) {
        if (a < b) this.#separate(x + RING_X[a], y + RING_Y[a], x + RING_X[b], y + RING_Y[b]);
      }
    }
  }

  /** Gives two cells different regions, unless a walk still joins them. */
  #separate(ax: number, ay: number, bx: number, by: number): void {
    const region = this.at(ax, ay);
    if (region !== this.at(bx, by) || this.#runAt(ax, ay) === this.#runAt(bx, by)) return;
    let flood = this.#startFlood(ax, ay);
    let other = this.#startFlood(bx, by);
    while (flood.next < flood.queue.length) {
      if (this.#spreadMeets(flood, other.label)) {
        this.#merge(flood.label, region);
        break;
      }
      [flood, other] = [other, flood];
      this.#floodAllowance--;
    }
    this.#merge(other.label, region);
  }

  #startFlood(x: number, y: number): Flood {
    const label = this.#newLabel();
    this.#labels[this.#runAt(x, y)] = label;
    return { label, queue: [this.#rows.runStart(y, x), y], next: 0 };
  }

  /** Spreads from the flood's next run, and says whether that touches a run of `otherLabel`. */
  #spreadMeets(flood: Flood, otherLabel: number): boolean {
    const rows = this.#rows;
    const start = flood.queue[flood.next++];
    const row = flood.queue[flood.next++];
    const end = rows.runEnd(row, start);
    for (let y = row - 1; y <= row + 1; y += 2) {
      for (let x = rows.nextFree(y, start, end); x < end;) {
        const run = this.#runAt(x, y);
        if (this.#labels[run] === otherLabel) return true;
        if (this.#labels[run] !== flood.label) flood.queue.push(rows.runStart(y, x), y);
        this.#labels[run] = flood.label;
        x = rows.nextFree(y, rows.runEnd(y, x), end);
      }
    }
    return false;
  }

  #isFreeAround(x: number, y: number, side: number): boolean {
    return !this.#rows.isBlocked(y + RING_Y[side], x + RING_X[side]);
  }

  #runAt(x: number, y: number): number {
    return (y * this.#stride + this.#rows.runStart(y, x)) >> 1;
  }

  #newLabel(): number {
    return this.#parents.push(this.#parents.length) - 1;
  }

  #merge(a: number, b: number): void {
    const rootA = this.#rootOf(a);
    const rootB = this.#rootOf(b);
    this.#parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }

  #rootOf(label: number): number {
    const parents = this.#parents;
    while (parents[label] !== label) label = parents[label] = parents[parents[label]];
    return label;
  }
}
