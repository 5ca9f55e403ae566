import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32, createDeflate } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;
const COLOR_CHUNKS = ['gAMA', 'cHRM', 'iCCP', 'sRGB', 'cICP'];
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];

/**
 * Encodes RGBA bytes that come some whole rows at a time. The PNG libraries want all the pixels at
 * once, and a large map has gigabytes of them.
 */
export async function encodePng(
  width: number,
  height: number,
  strips: AsyncIterable<Uint8ClampedArray>,
): Promise<Buffer> {
  const rowBytes = width * 4;
  async function* scanlines() {
    for await (const strip of strips) {
      const rows = strip.length / rowBytes;
      // Each row starts with a 0, for "no filter". Repeated tiles compress best unfiltered.
      const lines = Buffer.alloc(strip.length + rows);
      for (let row = 0; row < rows; row++) {
        lines.set(strip.subarray(row * rowBytes, (row + 1) * rowBytes), row * (rowBytes + 1) + 1);
      }
      yield lines;
    }
  }
  const deflate = createDeflate({ level: 4, chunkSize: 1 << 20 });
  const data = await buffer(Readable.from(scanlines(), { highWaterMark: 1 }).compose(deflate));
  const header = Buffer.concat([word(width), word(height), Buffer.from(EIGHT_BIT_RGBA)]);
  const end = Buffer.alloc(0);
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', data), chunk('IEND', end)]);
}

/** Tiled shows a PNG's values as they are stored, where Skia would convert them. */
export function withoutColorProfile(file: Buffer): Buffer {
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return file;
  const kept: Buffer[] = [SIGNATURE];
  for (let at = SIGNATURE.length; at + CHUNK_FRAME <= file.length;) {
    const end = at + CHUNK_FRAME + file.readUInt32BE(at);
    const type = file.toString('latin1', at + 4, at + 8);
    if (!COLOR_CHUNKS.includes(type)) kept.push(file.subarray(at, end));
    at = end;
  }
  return Buffer.concat(kept);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
