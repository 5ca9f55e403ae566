import { InputError } from '@isorama/sim-core/error';
import { imageMeta } from 'image-meta';
import type { Document } from '../document/document';
import { embeddedBytes, isEmbedded } from '../model/embedded-image';
import type { HasImage, Size } from '../model/types';
import type { Asset, Assets } from './assets';
import { resolvePath } from './paths';

/** Throws an `InputError` that starts with `path`. */
export function measureImage(path: string, bytes: Uint8Array): Size {
  try {
    const { width = 0, height = 0 } = imageMeta(bytes);
    return { width, height };
  } catch {
    throw new InputError(`${path}: it is not an image, or it is damaged`);
  }
}

/** Kept by record, since an image's text is far too long to be a key. */
const measured = new WeakMap<HasImage, Asset<Size>>();

/** The image of one of `user`'s records. The path of an embedded one is its `data:` URL. */
export function imageAsset(assets: Assets, user: Document, record: HasImage) {
  const { image } = record;
  if (!image) return undefined;
  if (!isEmbedded(image)) return assets.use(user, 'image', resolvePath(user.path, image));
  if (measured.get(record)?.path !== image) measured.set(record, embeddedAsset(user, image));
  return measured.get(record);
}

function embeddedAsset({ path: owner }: Document, path: string): Asset<Size> {
  try {
    return { kind: 'image', path, value: measureImage(owner, embeddedBytes(path) as Uint8Array) };
  } catch {
    return { kind: 'image', path, error: `one that is embedded in ${owner} is damaged` };
  }
}
