import type { Grid, ScreenPoint } from '@isorama/scene';
import { distance, minus, plus } from '../../geometry/plane';
import type { Pointer } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';

/** What stands on the ground snaps to the middles of cells, and a shape to their corners. */
export type SnapTo = 'middle' | 'corner';

/** Units walk through the corners of a Route. */
export const cornersSnapTo = (type?: string): SnapTo => (type === 'Route' ? 'middle' : 'corner');

/** Ctrl inverts the setting for as long as it is held. */
export function snaps(box: Toolbox, { ctrl }: Pick<Pointer, 'ctrl'>): boolean {
  return box.preferences.snap !== !!ctrl;
}

/** Snapping steps along a tile's edge, unless snapping is off. */
export function snapStepsOf(box: Toolbox, keys: Pick<Pointer, 'ctrl'> = {}): number | undefined {
  return snaps(box, keys) ? box.preferences.snapSteps : undefined;
}

/** The nearest place on a grid `steps` times finer than the map's. */
export function snapToGrid(grid: Grid, at: ScreenPoint, to: SnapTo, steps = 1): ScreenPoint {
  if (grid.linear) {
    const start = to === 'middle' ? 0.5 : 0;
    const snap = (value: number) => Math.round((value - start) * steps) / steps + start;
    const { x, y } = grid.screenToTile(at);
    return grid.tileToScreen({ x: snap(x), y: snap(y) });
  }
  const { x, y } = grid.cellAt(at);
  const middle =
    to === 'middle' || steps > 1 ? [grid.tileToScreen({ x: x + 0.5, y: y + 0.5 })] : [];
  const corners = to === 'corner' || steps > 1 ? grid.cellOutline(x, y) : [];
  return [...middle, ...corners].reduce((a, b) => (distance(a, at) <= distance(b, at) ? a : b));
}

/** `at` as the user's settings snap it, on the grid of a layer with this offset. */
export function snapped(
  box: Toolbox,
  pointer: Pointer,
  to: SnapTo,
  offset: ScreenPoint,
  at = pointer.at,
): ScreenPoint {
  if (!snaps(box, pointer)) return at;
  return plus(snapToGrid(box.scene.grid, minus(at, offset), to, box.preferences.snapSteps), offset);
}
