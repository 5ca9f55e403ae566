import type { Rect, Size } from './plane';
import { Region, type Run } from './region';

const SHIFT = 5;
export const CHUNK_SIZE = 1 << SHIFT;
const WITHIN = CHUNK_SIZE - 1;
/** Cells lie closer than this to the origin, which keeps a chunk's key a small integer. */
export const MAX_COORDINATE = 500_000;

export interface Chunk {
  /** Its first cell; both are multiples of `CHUNK_SIZE`. */
  readonly x: number;
  readonly y: number;
  /** Row by row. Do not write to it. */
  readonly gids: Uint32Array;
  /** How many cells hold a tile; never 0. */
  readonly count: number;
}

/** A tile layer's gids, stored sparsely. An empty cell is 0. */
export interface Cells {
  /** How many cells hold a tile. */
  readonly count: number;
  get(x: number, y: number): number;
  /** The chunk that holds this cell, unless all of it is empty. */
  chunkAt(x: number, y: number): Chunk | undefined;
  chunks(): Iterable<Chunk>;
  /** Visits the cells that hold a tile, chunk by chunk. */
  forEach(visit: (x: number, y: number, gid: number) => void): void;
  /** The least rectangle around its tiles. */
  bounds(): Rect | undefined;
  /** A copy of a rectangle, row by row. */
  read(area: Rect): Uint32Array;
}

/** The cells of memory that an area takes when full, which is whole chunks. */
export function storedCells({ width, height }: Size): number {
  return Math.ceil(width / CHUNK_SIZE) * Math.ceil(height / CHUNK_SIZE) * CHUNK_SIZE * CHUNK_SIZE;
}

/** The cells that hold a tile, or one that passes a test. */
export function regionOfCells(cells: Cells, test = (gid: number): unknown => gid): Region {
  const runs: Run[] = [];
  for (const { x, y, gids } of cells.chunks()) {
    const passes = (place: number) => gids[place] !== 0 && test(gids[place]);
    for (let place = 0; place < gids.length; place++) {
      if (!passes(place)) continue;
      const start = place;
      while ((place & WITHIN) < WITHIN && passes(place + 1)) place++;
      runs.push([y + (start >> SHIFT), x + (start & WITHIN), x + (place & WITHIN) + 1]);
    }
  }
  return Region.ofRuns(runs);
}

const keyOf = (x: number, y: number) => ((y >> SHIFT) << 15) + (x >> SHIFT);
const placeOf = (x: number, y: number) => ((y & WITHIN) << SHIFT) | (x & WITHIN);

export class CellStore implements Cells {
  count = 0;
  readonly #chunks = new Map<number, Chunk & { count: number }>();

  get(x: number, y: number): number {
    return this.#chunks.get(keyOf(x, y))?.gids[placeOf(x, y)] ?? 0;
  }

  set(x: number, y: number, gid: number): void {
    const chunk = this.#open(x, y);
    const place = placeOf(x, y);
    const added = Number(gid !== 0) - Number(chunk.gids[place] !== 0);
    chunk.gids[place] = gid;
    this.#tally(chunk, added);
  }

  chunkAt(x: number, y: number): Chunk | undefined {
    return this.#chunks.get(keyOf(x, y));
  }

  chunks(): Iterable<Chunk> {
    return this.#chunks.values();
  }

  forEach(visit: (x: number, y: number, gid: number) => void): void {
    for (const { x, y, gids } of this.#chunks.values()) {
      for (let i = 0; i < gids.length; i++) {
        if (gids[i] !== 0) visit(x + (i & WITHIN), y + (i >> SHIFT), gids[i]);
      }
    }
  }

  bounds(): Rect | undefined {
    if (this.count === 0) return undefined;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { x, y, gids } of this.#chunks.values()) {
      if (x >= left && y >= top && x + WITHIN <= right && y + WITHIN <= bottom) continue;
      for (let i = 0; i < gids.length; i++) {
        if (gids[i] === 0) continue;
        left = Math.min(left, x + (i & WITHIN));
        right = Math.max(right, x + (i & WITHIN));
        top = Math.min(top, y + (i >> SHIFT));
        bottom = Math.max(bottom, y + (i >> SHIFT));
      }
    }
    return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }

  read(area: Rect): Uint32Array {
    const gids = new Uint32Array(area.width * area.height);
    forEachRun(area, (x, y, start, length) => {
      const chunk = this.chunkAt(x, y);
      const place = placeOf(x, y);
      if (chunk) for (let i = 0; i < length; i++) gids[start + i] = chunk.gids[place + i];
    });
    return gids;
  }

  /** Lays the tiles of `gids` over `area`. Its empty cells change nothing. */
  write(area: Rect, gids: Uint32Array): void {
    forEachRun(area, (x, y, start, length) => {
      let i = 0;
      while (i < length && gids[start + i] === 0) i++;
      if (i === length) return;
      const chunk = this.#open(x, y);
      const place = placeOf(x, y);
      let added = 0;
      for (; i < length; i++) {
        if (gids[start + i] === 0) continue;
        if (chunk.gids[place + i] === 0) added++;
        chunk.gids[place + i] = gids[start + i];
      }
      this.#tally(chunk, added);
    });
  }

  #open(x: number, y: number) {
    let chunk = this.#chunks.get(keyOf(x, y));
    if (!chunk) {
      const gids = new Uint32Array(CHUNK_SIZE * CHUNK_SIZE);
      chunk = { x: x & ~WITHIN, y: y & ~WITHIN, gids, count: 0 };
      this.#chunks.set(keyOf(x, y), chunk);
    }
    return chunk;
  }

  #tally(chunk: Chunk & { count: number }, added: number) {
    this.count += added;
    chunk.count += added;
    if (chunk.count === 0) this.#chunks.delete(keyOf(chunk.x, chunk.y));
  }
}

/** Cuts the rows of `area` at chunk edges. `start` counts cells from the area's first. */
function forEachRun(
  area: Rect,
  visit: (x: number, y: number, start: number, length: number) => void,
) {
  for (let row = 0; row < area.height; row++) {
    for (let column = 0; column < area.width;) {
      const x = area.x + column;
      const length = Math.min(CHUNK_SIZE - (x & WITHIN), area.width - column);
      visit(x, area.y + row, row * area.width + column, length);
      column += length;
    }
  }
}
