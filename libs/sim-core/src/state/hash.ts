const scratch = new Float64Array(1);
const scratchWords = new Int32Array(scratch.buffer);

const Tag = { Text: 1, List: 2, Record: 3, Bytes: 4, Map: 5, False: 6, True: 7, Nothing: 8 };

/** Walks plain data, and mixes all that it meets into two 32-bit lanes. Not cryptographic. */
class Hasher {
  private low = 0x243f6a88;
  private high = 0x13198a2e;

  add(value: unknown): void {
    if (typeof value === 'number') {
      // Adding 0 turns −0 into 0, as a trip through JSON would.
      scratch[0] = value + 0;
      this.words(scratchWords);
    } else if (typeof value === 'string') {
      this.open(Tag.Text, value.length);
      for (let index = 0; index < value.length; index++) this.word(value.charCodeAt(index));
    } else if (typeof value === 'boolean') {
      this.word(value ? Tag.True : Tag.False);
    } else if (typeof value !== 'object' || value === null) {
      this.word(Tag.Nothing);
    } else if (ArrayBuffer.isView(value)) {
      this.bytes(value);
    } else if (Array.isArray(value)) {
      this.open(Tag.List, value.length);
      for (const item of value) this.add(item);
    } else if (value instanceof Map || value instanceof Set) {
      this.open(Tag.Map, value.size);
      for (const entry of value) this.add(entry);
    } else {
      this.record(value as Record<string, unknown>);
    }
  }

  digest(): string {
    this.words(new Int32Array([this.high, this.low]));
    return [this.high, this.low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
  }

  private record(record: Record<string, unknown>): void {
    const keys = Object.keys(record).filter((key) => record[key] !== undefined);
    this.open(Tag.Record, keys.length);
    for (const key of keys.sort()) {
      this.add(key);
      this.add(record[key]);
    }
  }

  private bytes({ buffer, byteOffset, byteLength }: ArrayBufferView): void {
    this.open(Tag.Bytes, byteLength);
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    const aligned = byteOffset % 4 === 0 ? bytes : bytes.slice();
    this.words(new Int32Array(aligned.buffer, aligned.byteOffset, byteLength >> 2));
    for (let index = byteLength & ~3; index < byteLength; index++) this.word(bytes[index]);
  }

  private open(tag: number, length: number): void {
    this.word(tag);
    this.word(length);
  }

  private word(word: number): void {
    this.low = mixLow(this.low, word);
    this.high = mixHigh(this.high, word);
  }

  private words(words: Int32Array): void {
    let { low, high } = this;
    for (let index = 0; index < words.length; index++) {
      low = mixLow(low, words[index]);
      high = mixHigh(high, words[index]);
    }
    this.low = low;
    this.high = high;
  }
}

function mixLow(lane: number, word: number): number {
  const product = Math.imul(lane ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function mixHigh(lane: number, word: number): number {
  const product = Math.imul((lane + word + 1) | 0, 0x85ebca77);
  return product ^ (product >>> 13);
}

/** Sixteen hex digits that cover every part of some plain data, whatever the order of its keys. */
export function hashData(value: unknown): string {
  const hasher = new Hasher();
  hasher.add(value);
  return hasher.digest();
}

const sharedHashes = new WeakMap<object, string>();

/** For large parts that are never edited, which are hashed once. */
export function sharedHash(part: object | undefined): string {
  if (!part) return '';
  const hash = sharedHashes.get(part) ?? hashData(part);
  sharedHashes.set(part, hash);
  return hash;
}
