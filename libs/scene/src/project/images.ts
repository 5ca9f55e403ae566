import { imageMeta } from '../format/packages/image-meta';
import type { Size } from '../model/plane';
import { measureWith } from './image-size';

/** Throws an `InputError` that starts with `path`. */
export const measureImage = (path: string, bytes: Uint8Array): Size =>
  measureWith(imageMeta, path, bytes);
