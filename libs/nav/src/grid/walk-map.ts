import { BitLines } from './bit-lines';
import { Cell } from './cell';
import type { NavGrid } from './nav-grid';
import { Regions } from './regions';

/**
 * Where a unit of one size can stand, in the form that searches read. Slow cells are blocked.
 *
 * A blocked border surrounds the grid, so map coordinates start at 1. A *spot* is a cell's index in
 * this bordered map, `y * stride + x`.
 */
export class WalkMap {
  readonly grid: NavGrid;
  readonly size: number;
  readonly stride: number;
  readonly spotCount: number;
  /** Add these to a map coordinate to get the grid's. */
  readonly originX: number;
  readonly originY: number;
  readonly rows: BitLines;
  readonly columns: BitLines;
  readonly regions: Regions;
  /** Told of each spot that an edit has flipped. */
  onFlip: ((spot: number) => void) | undefined;
  readonly #edits: number[] = [];

  constructor(grid: NavGrid, size: number) {
    this.grid = grid;
    this.size = size;
    this.stride = grid.width + 2;
    this.spotCount = this.stride * (grid.height + 2);
    this.originX = grid.x - 1;
    this.originY = grid.y - 1;
    this.rows = new BitLines(grid.height + 2, this.stride);
    this.columns = new BitLines(this.stride, grid.height + 2);
    packRows(grid, this.rows);
    for (let grown = 1; grown < size; grown++) this.rows.dilate();
    this.columns.transpose(this.rows);
    this.rows.findStops();
    this.columns.findStops();
    this.regions = new Regions(this.rows, this.stride);
  }

  xOf(spot: number): number {
    return spot % this.stride;
  }

  yOf(spot: number): number {
    return (spot / this.stride) | 0;
  }

  isFree(x: number, y: number): boolean {
    return !this.rows.isBlocked(y, x);
  }

  /** From a free cell. A diagonal step needs both cells beside it, so that it cuts no corner. */
  canStep(x: number, y: number, dx: number, dy: number): boolean {
    const { blocked, wordsPerLine } = this.rows;
    const here = y * wordsPerLine;
    const next = here + dy * wordsPerLine;
    const toX = x + dx;
    const ahead = (blocked[here + (toX >> 5)] | blocked[next + (toX >> 5)]) >> toX;
    return ((ahead | (blocked[next + (x >> 5)] >> x)) & 1) === 0;
  }

  /** A blocked spot that bars the walk from a free one, diagonal steps first, or -1 if none does. */
  blockerBetween(from: number, to: number): number {
    const { stride } = this;
    let x = this.xOf(from);
    let y = this.yOf(from);
    const toX = this.xOf(to);
    const toY = this.yOf(to);
    const dx = toX > x ? 1 : -1;
    const dy = toY > y ? 1 : -1;
    for (; x !== toX && y !== toY; x += dx, y += dy) {
      if (this.canStep(x, y, dx, dy)) continue;
      if (!this.isFree(x + dx, y)) return y * stride + x + dx;
      return (y + dy) * stride + (this.isFree(x, y + dy) ? x + dx : x);
    }
    if (y === toY) {
      const end = this.rows.runEnd(y, Math.min(x, toX));
      return end > Math.max(x, toX) ? -1 : y * stride + end;
    }
    const end = this.columns.runEnd(x, Math.min(y, toY));
    return end > Math.max(y, toY) ? -1 : end * stride + x;
  }

  /** Frees a blocked spot or blocks a free one, leaving the regions as they are. */
  flip(spot: number): void {
    this.rows.flip(this.yOf(spot), this.xOf(spot));
    this.columns.flip(this.xOf(spot), this.yOf(spot));
  }

  /** Queues an edit of a grid cell. False means that a new map is now cheaper than catching up. */
  noteEdit(index: number): boolean {
    return this.#edits.push(index) * this.size * this.size < 16 + this.spotCount / 128;
  }

  catchUp(): this {
    if (this.#edits.length === 0) return this;
    const { width } = this.grid;
    this.regions.startEdits();
    for (const index of this.#edits) {
      const editX = (index % width) + 1;
      const editY = Math.floor(index / width) + 1;
      for (let y = Math.max(1, editY - this.size + 1); y <= editY; y++) {
        for (let x = Math.max(1, editX - this.size + 1); x <= editX; x++) this.#refresh(x, y);
      }
    }
    this.#edits.length = 0;
    return this;
  }

  #refresh(x: number, y: number): void {
    const fits = strictestCell(this.grid, x + this.originX, y + this.originY, this.size);
    if ((fits === Cell.Open) === this.isFree(x, y)) return;
    this.regions.flip(x, y, () => this.flip(y * this.stride + x));
    this.onFlip?.(y * this.stride + x);
  }
}

/** The strictest cell under a unit whose lowest corner is on the given cell. */
export function strictestCell(grid: NavGrid, x: number, y: number, size: number): Cell {
  let strictest: Cell = Cell.Open;
  for (let dy = 0; dy < size; dy++) {
    for (let dx = 0; dx < size; dx++) {
      const cell = grid.get(x + dx, y + dy);
      if (cell > strictest) strictest = cell;
    }
  }
  return strictest;
}

function packRows({ cells, width, height }: NavGrid, { blocked, wordsPerLine }: BitLines): void {
  const view = new DataView(cells.buffer);
  for (let y = 0; y < height; y++) {
    let carry = 1;
    for (let x = 0, word = (y + 1) * wordsPerLine; x <= width; x += 32, word++) {
      const count = Math.min(32, width - x);
      const first = y * width + x;
      let bits = count < 32 ? -1 << count : 0;
      let i = 0;
      for (; i + 4 <= count; i += 4) {
        // The product gathers one bit from each of four bytes into the top four bits.
        const four = view.getInt32(first + i, true);
        bits |= (Math.imul((four | (four >> 1)) & 0x01010101, 0x10204080) >>> 28) << i;
      }
      for (; i < count; i++) if (cells[first + i] !== Cell.Open) bits |= 1 << i;
      blocked[word] = (bits << 1) | carry;
      carry = bits >>> 31;
    }
  }
}
