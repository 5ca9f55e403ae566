import type { Point, Rect } from './plane';

/** Cells side by side in one row: its y, the first x, and the x after the last. */
export type Run = readonly [y: number, from: number, to: number];

/** By y, the x at which each run starts and ends, in order. No row is empty. */
type Rows = Map<number, readonly number[]>;

/** A set of cells of any shape. It is kept as runs, so a vast rectangle costs only its height. */
export class Region {
  /** How many cells it has. */
  readonly size: number;
  /** Its width and height are 0 if it has no cells. */
  readonly bounds: Rect;

  private constructor(private readonly rows: Rows) {
    let [size, left, right, top, bottom] = [0, Infinity, -Infinity, Infinity, -Infinity];
    for (const [y, edges] of rows) {
      for (let i = 0; i < edges.length; i += 2) size += edges[i + 1] - edges[i];
      [left, right] = [Math.min(left, edges[0]), Math.max(right, edges[edges.length - 1])];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
    }
    this.size = size;
    this.bounds = size
      ? { x: left, y: top, width: right - left, height: bottom - top }
      : { x: 0, y: 0, width: 0, height: 0 };
  }

  /** The runs may come in any order, and overlap. */
  static ofRuns(runs: Iterable<Run>): Region {
    const byRow = new Map<number, Run[]>();
    for (const run of runs) {
      if (run[1] < run[2] && !byRow.get(run[0])?.push(run)) byRow.set(run[0], [run]);
    }
    const rows: Rows = new Map();
    for (const [y, row] of byRow) {
      const edges: number[] = [];
      for (const [, from, to] of row.sort((a, b) => a[1] - b[1])) {
        const last = edges.length - 1;
        if (last > 0 && from <= edges[last]) edges[last] = Math.max(edges[last], to);
        else edges.push(from, to);
      }
      rows.set(y, edges);
    }
    return new Region(rows);
  }

  static ofCells(cells: readonly Point[]): Region {
    return Region.ofRuns(cells.map(({ x, y }) => [y, x, x + 1]));
  }

  static ofRect({ x, y, width, height }: Rect): Region {
    return Region.ofRuns(Array.from({ length: height }, (_, row) => [y + row, x, x + width]));
  }

  get isRect(): boolean {
    return this.size === this.bounds.width * this.bounds.height;
  }

  has({ x, y }: Point): boolean {
    const edges = this.rows.get(y) ?? [];
    let [low, high] = [0, edges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (edges[middle] <= x) low = middle + 1;
      else high = middle;
    }
    return low % 2 === 1;
  }

  /** Top to bottom, and left to right. */
  runs(): Run[] {
    const runs: Run[] = [];
    for (const [y, edges] of [...this.rows].sort(([a], [b]) => a - b)) {
      for (let i = 0; i < edges.length; i += 2) runs.push([y, edges[i], edges[i + 1]]);
    }
    return runs;
  }

  /** In the order of `runs`. */
  forEach(visit: (x: number, y: number) => void): void {
    for (const [y, from, to] of this.runs()) for (let x = from; x < to; x++) visit(x, y);
  }

  cells(): Point[] {
    const cells: Point[] = [];
    this.forEach((x, y) => cells.push({ x, y }));
    return cells;
  }

  /** Those of its cells that pass a test. */
  filter(test: (x: number, y: number) => boolean): Region {
    const runs: Run[] = [];
    for (const [y, from, to] of this.runs()) {
      for (let x = from; x < to; x++) {
        const start = x;
        while (x < to && test(x, y)) x++;
        if (x > start) runs.push([y, start, x]);
      }
    }
    return Region.ofRuns(runs);
  }

  plus(other: Region): Region {
    return this.combine(other, [...other.rows.keys()], (a, b) => a || b);
  }

  minus(other: Region): Region {
    return this.combine(other, [], (a, b) => a && !b);
  }

  /** The cells in both. The time that it takes follows this one, so call it on the smaller. */
  common(other: Region): Region {
    return this.combine(other, [], (a, b) => a && b);
  }

  /** The part of it inside a rectangle. */
  within({ x, y, width, height }: Rect): Region {
    const runs: Run[] = [];
    const bottom = Math.min(y + height, this.bounds.y + this.bounds.height);
    for (let row = Math.max(y, this.bounds.y); row < bottom; row++) {
      const edges = this.rows.get(row) ?? [];
      for (let i = 0; i < edges.length; i += 2)
        runs.push([row, Math.max(edges[i], x), Math.min(edges[i + 1], x + width)]);
    }
    return Region.ofRuns(runs);
  }

  shifted(dx: number, dy: number): Region {
    const rows = [...this.rows].map(([y, edges]) => [y + dy, edges.map((x) => x + dx)] as const);
    return new Region(new Map(rows));
  }

  /** With as many more cells on each side of every cell. */
  grown(left: number, top: number, right: number, bottom: number): Region {
    const wide = Region.ofRuns(this.runs().map(([y, from, to]) => [y, from - left, to + right]));
    let grown = wide.shifted(0, -top);
    for (let height = 1; height <= top + bottom; height *= 2) {
      grown = grown.plus(grown.shifted(0, Math.min(height, top + bottom + 1 - height)));
    }
    return grown;
  }

  /** The parts of it that touch no other, even at a corner. */
  islands(): Region[] {
    const runs = this.runs();
    const leaders = runs.map((_, index) => index);
    const leaderOf = (index: number) => {
      while (leaders[index] !== index) index = leaders[index] = leaders[leaders[index]];
      return index;
    };
    let above = 0;
    for (const [index, [y, from, to]] of runs.entries()) {
      const isPast = ([row, , end]: Run) => row < y - 1 || (row === y - 1 && end < from);
      while (isPast(runs[above])) above++;
      for (let other = above; runs[other][0] < y && runs[other][1] <= to; other++) {
        leaders[leaderOf(other)] = leaderOf(index);
      }
    }
    const groups = new Map<number, Run[]>();
    for (const [index, run] of runs.entries()) {
      if (!groups.get(leaderOf(index))?.push(run)) groups.set(leaderOf(index), [run]);
    }
    return [...groups.values()].map(Region.ofRuns);
  }

  private combine(other: Region, moreRows: number[], keeps: (a: boolean, b: boolean) => boolean) {
    const rows: Rows = new Map();
    for (const y of new Set([...this.rows.keys(), ...moreRows])) {
      const [a, b] = [this.rows.get(y) ?? [], other.rows.get(y) ?? []];
      const edges: number[] = [];
      // Past an odd number of its edges, x is inside a row.
      for (let [i, j] = [0, 0]; i < a.length || j < b.length;) {
        const x = Math.min(a[i] ?? Infinity, b[j] ?? Infinity);
        if (a[i] === x) i++;
        if (b[j] === x) j++;
        if (keeps(i % 2 === 1, j % 2 === 1) !== (edges.length % 2 === 1)) edges.push(x);
      }
      if (edges.length > 0) rows.set(y, edges);
    }
    return new Region(rows);
  }
}
