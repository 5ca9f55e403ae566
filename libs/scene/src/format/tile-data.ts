import { quote } from '@isorama/sim-core/text';
import { fromUint8Array, toUint8Array } from 'js-base64';
import type { TileLayer } from '../model/types';
import { codec } from './codecs';
import { Fault } from './fault';

type Storage = Pick<TileLayer, 'encoding' | 'compression'>;

/** Cells on their way to a file. They are encoded only if they turn out to have changed. */
export class TileBlock {
  constructor(
    readonly gids: Uint32Array,
    readonly width: number,
    readonly storage: Storage,
  ) {}

  rows(separator: string): string[] {
    const rows: string[] = [];
    for (let start = 0; start < this.gids.length; start += this.width) {
      rows.push(this.gids.subarray(start, start + this.width).join(separator));
    }
    return rows;
  }

  base64(): string {
    const bytes = new Uint8Array(this.gids.buffer);
    const compress = {
      '': () => bytes,
      zlib: () => codec('deflate').deflate(bytes, 'zlib'),
      gzip: () => codec('deflate').deflate(bytes, 'gzip'),
      zstd: () => codec('zstd').compress(bytes, 3),
    };
    return fromUint8Array(compress[this.storage.compression]());
  }

  /** Whether its gids can take the places of `other`'s in a text, one for one. */
  fits(other: TileBlock): boolean {
    const sameShape = this.width === other.width && this.gids.length === other.gids.length;
    return sameShape && this.storage.encoding === other.storage.encoding;
  }

  /** Rewrites the numbers of a list that differ from `before`, keeping the layout of the rest. */
  patchList(text: string, before: TileBlock): string {
    const parts: string[] = [];
    let [kept, start] = [0, 0];
    for (let i = 0; i < this.gids.length; i++) {
      const comma = text.indexOf(',', start);
      const end = comma < 0 ? text.length : comma;
      if (this.gids[i] !== before.gids[i]) {
        const number = text.slice(start, end).replace(/[^\s[\]]+/, `${this.gids[i]}`);
        parts.push(text.slice(kept, start), number);
        kept = end;
      }
      start = end + 1;
    }
    return parts.join('') + text.slice(kept);
  }
}

/** The gids in a layer's or a chunk's `data`, which must number `count`. */
export function decodeGids(data: unknown, storage: Storage, count: number): Uint32Array {
  if (Array.isArray(data)) return fromList(data, count, storage.encoding === 'xml');
  if (typeof data !== 'string') throw new Fault(`its data is ${quote(data)}, not a list of tiles`);
  return storage.encoding === 'base64' ? fromBase64(data, storage, count) : fromCsv(data, count);
}

const miscount = (found: number | string, count: number) =>
  new Fault(`its data holds ${found} tiles where its size calls for ${count}`);

function fromList(list: readonly unknown[], count: number, mayEndEarly: boolean) {
  if (list.length > count || (list.length < count && !mayEndEarly)) {
    throw miscount(list.length, count);
  }
  const gids = new Uint32Array(count);
  for (let i = 0; i < list.length; i++) {
    const gid = list[i];
    // Some exporters write a flipped tile as a negative number, which has the same bits.
    if (typeof gid !== 'number' || (gid >>> 0 !== gid && (gid | 0) !== gid)) {
      throw new Fault(`tile ${i + 1} of its data is ${quote(gid)}, not a gid`);
    }
    gids[i] = gid;
  }
  return gids;
}

const [COMMA, SPACE, ZERO] = [44, 32, 48];

function fromCsv(text: string, count: number) {
  const gids = new Uint32Array(count);
  let found = 0;
  for (let at = 0; at < text.length; at++) {
    while (text.charCodeAt(at) <= SPACE) at++;
    if (at === text.length) break;
    const start = at;
    let gid = 0;
    for (let digit; (digit = text.charCodeAt(at) - ZERO) >= 0 && digit <= 9; at++) {
      gid = gid * 10 + digit;
    }
    const empty = at === start;
    while (text.charCodeAt(at) <= SPACE) at++;
    if (empty || gid > 0xffffffff || (at < text.length && text.charCodeAt(at) !== COMMA)) {
      const [field] = text.slice(start, start + 80).split(',');
      throw new Fault(`tile ${found + 1} of its data is ${quote(field.trim())}, not a gid`);
    }
    gids[found++] = gid;
  }
  if (found !== count) throw miscount(found, count);
  return gids;
}

function fromBase64(text: string, { compression }: Storage, count: number) {
  const size = count * 4;
  if (/[^\w+/=\s-]/.test(text)) throw new Fault('its data is not base64');
  let bytes: Uint8Array;
  try {
    const packed = toUint8Array(text);
    if (compression === 'zstd') {
      codec('zstd').reset();
      bytes = codec('zstd').decompressChunk(packed, size + 1);
    } else {
      bytes = compression ? codec('deflate').inflate(packed, compression, size) : packed;
    }
  } catch (error) {
    throw new Fault(`its ${compression || 'base64'} data is damaged (${(error as Error).message})`);
  }
  if (bytes.length > size) throw miscount(`more than ${count}`, count);
  if (bytes.length < size) throw miscount(bytes.length >> 2, count);
  const gids = new Uint32Array(count);
  new Uint8Array(gids.buffer).set(bytes);
  return gids;
}
