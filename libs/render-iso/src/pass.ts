import type { Stack } from './floors/stack';
import type { ImageStore } from './image-store';
import type { SpriteList, View } from './sprites/sprite-list';

/** One go at writing a picture's sprites. */
export interface Pass {
  readonly list: SpriteList;
  readonly view: View;
  readonly images: ImageStore;
  /** The clock of tile animations. */
  readonly timeMs: number;
  /** Whether a far view may use cached pages, which can take several passes to complete. */
  readonly cached: boolean;
  /** See `DrawOptions`. */
  readonly hiddenFigures?: ReadonlySet<number | string>;
  /** There if the picture has floors. All that is sorted must then tell it where it stands. */
  readonly stack?: Stack;
  /** Comes back as the time at which an animation next moves on. */
  changesAtMs: number;
  /** Comes back true if cached pages are still being painted, or something is still fading. */
  painting: boolean;
}
