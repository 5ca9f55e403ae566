import type { Snapshots } from '@isorama/render-iso';
import type { Picture } from '@isorama/scene';
import { createStore, useStore } from 'zustand';
import { useStudio } from '../../tiles/pictures';

/** A picture's pixels, or undefined until they have loaded. */
export type Images = (picture: Picture | undefined) => OffscreenCanvas | undefined;

class ImageCache {
  readonly state = createStore(() => ({ images: this.reader() }));
  private readonly images = new Map<string, OffscreenCanvas | undefined>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly snapshots: Snapshots) {}

  private reader(): Images {
    return (picture) => this.get(picture);
  }

  private get(picture: Picture | undefined): OffscreenCanvas | undefined {
    if (!picture) return undefined;
    const { path, x, y, width, height, transparentColor, missing } = picture;
    const key = [x, y, width, height, transparentColor, missing, path].join();
    if (this.images.has(key)) return this.images.get(key);
    this.images.set(key, undefined);
    void this.snapshots.image(picture).then((image) => {
      this.images.set(key, image);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.state.setState({ images: this.reader() }));
    });
    return undefined;
  }
}

const caches = new WeakMap<object, ImageCache>();

function cacheOf(studio: { snapshots: Snapshots }): ImageCache {
  const cache = caches.get(studio) ?? new ImageCache(studio.snapshots);
  caches.set(studio, cache);
  return cache;
}

/** Pictures to draw on a canvas. The function is replaced whenever more arrive or a file changes. */
export function useImages(): Images {
  return useStore(cacheOf(useStudio()).state, ({ images }) => images);
}
