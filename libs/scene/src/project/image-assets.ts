import type { Document } from '../document/document';
import { codec } from '../format/codecs';
import { embeddedBytes, isEmbedded } from '../model/embedded-image';
import type { Size } from '../model/plane';
import type { HasImage } from '../model/types';
import type { Asset, Assets } from './assets';
import { measureWith, pngSize } from './image-size';
import { resolvePath } from './paths';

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
    const bytes = embeddedBytes(path) as Uint8Array;
    const value = pngSize(bytes) ?? measureWith(codec('images'), owner, bytes);
    return { kind: 'image', path, value };
  } catch {
    return { kind: 'image', path, error: `one that is embedded in ${owner} is damaged` };
  }
}
