import { InputError } from '@isorama/sim-core/error';
import { imageMeta } from 'image-meta';
import type { Size } from '../model/types';

/** Throws an `InputError` that starts with `path`. */
export function measureImage(path: string, bytes: Uint8Array): Size {
  try {
    const { width = 0, height = 0 } = imageMeta(bytes);
    return { width, height };
  } catch {
    throw new InputError(`${path}: it is not an image, or it is damaged`);
  }
}
