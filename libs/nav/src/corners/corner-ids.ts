import { lowestBit, type BitLines } from '../grid/bit-lines';
import { placeAt, xOf, yOf } from './places';

/** Numbers a map's corners, in two bits a cell: an id is found by counting the corners before it. */
export class CornerIds {
  readonly #wordsPerLine: number;
  /** For each word of the map's rows, a bit for each first corner, and then the lowest one's id. */
  readonly #words: Int32Array;
  /** The corners that edits have made since, by place. */
  readonly #added = new Map<number, number>();

  /**
   * Adds each corner's place to `places`, where its index is its id. It goes down one strip of 32
   * cells after another, so that neighbours get ids close together.
   */
  constructor({ stops, blocked, wordsPerLine, lineCount }: BitLines, places: number[]) {
    this.#wordsPerLine = wordsPerLine;
    const words = (this.#words = new Int32Array(stops.length * 2));
    for (let strip = 0; strip < wordsPerLine; strip++) {
      for (let y = 0, word = strip; y < lineCount; y++, word += wordsPerLine) {
        let bits = stops[word] & ~blocked[word];
        if (bits === 0) continue;
        words[word * 2] = bits;
        words[word * 2 + 1] = places.length;
        for (; bits !== 0; bits &= bits - 1) places.push(placeAt(strip * 32 + lowestBit(bits), y));
      }
    }
  }

  /** -1 if the place has never been a corner. */
  at(place: number): number {
    const word = (yOf(place) * this.#wordsPerLine + (xOf(place) >> 5)) * 2;
    const upToIt = this.#words[word] << (31 - (place & 31));
    if (upToIt >= 0) return this.#added.get(place) ?? -1;
    return this.#words[word + 1] + countBits(upToIt) - 1;
  }

  add(place: number, id: number): void {
    this.#added.set(place, id);
  }
}

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
