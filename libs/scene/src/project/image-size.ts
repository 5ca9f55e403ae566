import { InputError } from '@isorama/sim-core/error';
import { loadCodec, type Codecs } from '../format/codecs';
import type { Size } from '../model/plane';

/** The signature, and then the length and the name of the chunk that holds the size. */
const PNG_START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';

/** Undefined for anything but a usual PNG. */
export function pngSize(bytes: Uint8Array): Size | undefined {
  const at = PNG_START.length;
  if (bytes.length < at + 8 || String.fromCharCode(...bytes.subarray(0, at)) !== PNG_START)
    return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return { width: view.getUint32(at), height: view.getUint32(at + 4) };
}

export function measureWith(imageMeta: Codecs['images'], path: string, bytes: Uint8Array): Size {
  try {
    const { width = 0, height = 0 } = imageMeta(bytes);
    return { width, height };
  } catch {
    throw new InputError(`${path}: it is not an image, or it is damaged`);
  }
}

/** As `measureImage`. Most games have only PNGs, so the code for other formats is fetched on demand. */
export async function imageSize(path: string, bytes: Uint8Array): Promise<Size> {
  return pngSize(bytes) ?? measureWith(await loadCodec('images'), path, bytes);
}
