/**
 * The rows of a map, or its columns, at one bit a cell, so that a scan reads 32 cells at a time.
 * The first and last line, and both ends of every line, are blocked: no scan needs a bounds check.
 */
export class BitLines {
  readonly lineCount: number;
  readonly wordsPerLine: number;
  readonly blocked: Int32Array;
  /** Blocked cells, and those where a walk up the line has just passed the end of a side wall. */
  readonly stopsAhead: Int32Array;
  /** The same for a walk down the line. */
  readonly stopsBehind: Int32Array;
  /** Either kind of stop. The free ones are *corners*: the only cells where a path has to turn. */
  readonly stops: Int32Array;

  /** Starts all blocked. Fill in `blocked`, then call `findStops`. */
  constructor(lineCount: number, length: number) {
    this.lineCount = lineCount;
    this.wordsPerLine = (length + 31) >> 5;
    const words = lineCount * this.wordsPerLine;
    this.blocked = new Int32Array(words).fill(-1);
    this.stopsAhead = this.blocked.slice();
    this.stopsBehind = this.blocked.slice();
    this.stops = this.blocked.slice();
  }

  isBlocked(line: number, at: number): boolean {
    return ((this.blocked[line * this.wordsPerLine + (at >> 5)] >> at) & 1) !== 0;
  }

  isCorner(line: number, at: number): boolean {
    const word = line * this.wordsPerLine + (at >> 5);
    return (((this.stops[word] & ~this.blocked[word]) >> at) & 1) !== 0;
  }

  flip(line: number, at: number): void {
    const { wordsPerLine } = this;
    this.blocked[line * wordsPerLine + (at >> 5)] ^= 1 << at;
    const last = Math.min(line + 1, this.lineCount - 2);
    for (let near = Math.max(line - 1, 1); near <= last; near++) {
      this.#findStopsIn(near * wordsPerLine + ((at - 1) >> 5));
      this.#findStopsIn(near * wordsPerLine + ((at + 1) >> 5));
    }
  }

  /** The first jump point or blocked cell after `at`, going by `step`, which is 1 or -1. */
  jump(line: number, at: number, step: number): number {
    const first = line * this.wordsPerLine;
    return step > 0
      ? nextBit(this.stopsAhead, first, at + 1)
      : previousBit(this.stopsBehind, first, at - 1);
  }

  /** How many steps lead from `at` to the first corner or blocked cell. */
  stepsToStop(line: number, at: number, step: number): number {
    const first = line * this.wordsPerLine;
    return step > 0
      ? nextBit(this.stops, first, at + 1) - at
      : at - previousBit(this.stops, first, at - 1);
  }

  /** The first cell of the run of free cells that holds `at`. */
  runStart(line: number, at: number): number {
    return previousBit(this.blocked, line * this.wordsPerLine, at) + 1;
  }

  /** The first blocked cell from `at` on. */
  runEnd(line: number, at: number): number {
    return nextBit(this.blocked, line * this.wordsPerLine, at);
  }

  /** The first free cell from `at` on, or something no less than `end` if none is before it. */
  nextFree(line: number, at: number, end: number): number {
    for (const first = line * this.wordsPerLine; at < end; at = (at | 31) + 1) {
      const free = ~this.blocked[first + (at >> 5)] >>> at;
      if (free !== 0) return at + lowestBit(free);
    }
    return end;
  }

  /** Blocks each cell whose neighbour up the line, on the next line, or both, is blocked. */
  dilate(): void {
    const { blocked, wordsPerLine } = this;
    const end = blocked.length - wordsPerLine;
    for (let i = 0; i < end; i++) blocked[i] |= (blocked[i] >>> 1) | (blocked[i + 1] << 31);
    for (let i = 0; i < end; i++) blocked[i] |= blocked[i + wordsPerLine];
  }

  /** Fills `blocked` with the other's rows as columns, a 32×32 tile at a time. */
  transpose(other: BitLines): void {
    for (let across = 0; across < this.wordsPerLine; across++) {
      const linesIn = Math.min(32, other.lineCount - across * 32);
      for (let along = 0; along < other.wordsPerLine; along++) {
        tile.fill(-1, linesIn);
        for (let i = 0; i < linesIn; i++) {
          tile[i] = other.blocked[(across * 32 + i) * other.wordsPerLine + along];
        }
        transposeTile();
        const linesOut = Math.min(32, this.lineCount - along * 32);
        for (let i = 0; i < linesOut; i++) {
          this.blocked[(along * 32 + i) * this.wordsPerLine + across] = tile[i];
        }
      }
    }
  }

  findStops(): void {
    const end = this.blocked.length - this.wordsPerLine;
    for (let word = this.wordsPerLine; word < end; word++) this.#findStopsIn(word);
  }

  #findStopsIn(word: number): void {
    const { blocked } = this;
    const left = word - this.wordsPerLine;
    const right = word + this.wordsPerLine;
    const endsAhead =
      (cellsBefore(blocked, left) & ~blocked[left]) |
      (cellsBefore(blocked, right) & ~blocked[right]);
    const endsBehind =
      (cellsAfter(blocked, left) & ~blocked[left]) | (cellsAfter(blocked, right) & ~blocked[right]);
    this.stopsAhead[word] = blocked[word] | (endsAhead & ~cellsBefore(blocked, word));
    this.stopsBehind[word] = blocked[word] | (endsBehind & ~cellsAfter(blocked, word));
    this.stops[word] = this.stopsAhead[word] | this.stopsBehind[word];
  }
}

/** A word in which each cell has the bit of the cell before it. */
function cellsBefore(bits: Int32Array, word: number): number {
  return (bits[word] << 1) | (word > 0 ? bits[word - 1] >>> 31 : 1);
}

function cellsAfter(bits: Int32Array, word: number): number {
  return (bits[word] >>> 1) | (word + 1 < bits.length ? bits[word + 1] << 31 : 1 << 31);
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

function nextBit(bits: Int32Array, firstWord: number, at: number): number {
  let word = at >> 5;
  let found = bits[firstWord + word] & (-1 << at);
  while (found === 0) found = bits[firstWord + ++word];
  return (word << 5) + lowestBit(found);
}

function previousBit(bits: Int32Array, firstWord: number, at: number): number {
  let word = at >> 5;
  let found = bits[firstWord + word] & ~(-2 << at);
  while (found === 0) found = bits[firstWord + --word];
  return (word << 5) + 31 - Math.clz32(found);
}

const tile = new Int32Array(32);

/** Swaps the two off-diagonal quarters of the tile, then those of each quarter, and so on. */
function transposeTile(): void {
  for (let half = 16, mask = 0xffff; half > 0; half >>= 1, mask ^= mask << half) {
    for (let i = 0; i < 32; i = (i + half + 1) & ~half) {
      const swapped = ((tile[i] >>> half) ^ tile[i + half]) & mask;
      tile[i] ^= swapped << half;
      tile[i + half] ^= swapped;
    }
  }
}
