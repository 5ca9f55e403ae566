import { Gunzip, gzipSync, Unzlib, zlibSync } from 'fflate';

type Compression = 'zlib' | 'gzip';

export const deflate = (bytes: Uint8Array, compression: Compression): Uint8Array =>
  compression === 'zlib' ? zlibSync(bytes) : gzipSync(bytes, { mtime: 0 });

/** Stops one byte past `size`. A small piece at a time, since each may swell a thousandfold. */
export function inflate(packed: Uint8Array, compression: Compression, size: number) {
  const PIECE = 16_384;
  const bytes = new Uint8Array(size + 1);
  let length = 0;
  const stream = new (compression === 'zlib' ? Unzlib : Gunzip)((piece) => {
    const taken = piece.subarray(0, bytes.length - length);
    bytes.set(taken, length);
    length += taken.length;
  });
  for (let at = 0; at < packed.length && length <= size; at += PIECE) {
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  return bytes.subarray(0, length);
}
