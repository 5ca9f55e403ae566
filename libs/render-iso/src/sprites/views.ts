import type { Rect } from '@isorama/scene';
import type { View } from './sprite-list';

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
