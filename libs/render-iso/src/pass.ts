import type { Rect } from '@isorama/scene';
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

/** Depths that lie under and over everything that stands in a depth sort. */
export const FLOOR_DEPTH = -1e6;
export const GROUND_MARK_DEPTH = FLOOR_DEPTH + 1;
export const ROOF_DEPTH = 1e6;

export function viewOf({ x, y, width, height }: Rect, scale: number): View {
  return { left: x, top: y, right: x + width, bottom: y + height, scale };
}

export function rectOf({ left, top, right, bottom }: Omit<View, 'scale'>): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function overlaps(view: View, { x, y, width, height }: Rect): boolean {
  return x < view.right && y < view.bottom && x + width > view.left && y + height > view.top;
}

/** The view as something sees it that is drawn shifted by `dx`, `dy`. */
export function seenFrom({ left, top, right, bottom, scale }: View, dx: number, dy: number): View {
  return { left: left - dx, top: top - dy, right: right - dx, bottom: bottom - dy, scale };
}
