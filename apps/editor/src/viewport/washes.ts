import { CELL_KINDS } from '@isorama/sim-core/level';
import { navCellsOf } from '../geometry/nav-cells';
import { stackOf } from '../model';
import { gridPictures } from './grid-pictures';
import type { Overlay, OverlayFrame } from './overlays/overlay';

const maskOf = gridPictures(CELL_KINDS.map((kind) => [0, 0, 0, kind === 'gap' ? 0 : 255]));

/**
 * Lays the overlays' washes on the floor in view. Where several are in view, each hides the washes
 * of those below it.
 */
export function drawWashes(frame: OverlayFrame, overlays: readonly Overlay[]): void {
  const { pen, scene, box } = frame;
  const { context } = pen;
  let isBlank = true;
  for (const { number, offset } of stackOf(scene).floors) {
    if (!box.tab.facesFloor(number)) continue;
    const raised = pen.shifted(offset);
    const cells = isBlank ? undefined : navCellsOf(scene);
    const grid = typeof cells === 'object' ? cells.gridOn(number) : undefined;
    if (grid?.cells.length) {
      context.globalCompositeOperation = 'destination-out';
      raised.cells(scene.ground, grid, maskOf(grid));
      context.globalCompositeOperation = 'source-over';
    }
    for (const overlay of overlays) {
      const wash = overlay.wash?.(frame, number);
      if (!wash) continue;
      pen.faintly(wash.opacity ?? 1, () => raised.cells(scene.ground, wash.area, wash.picture));
      isBlank = false;
    }
  }
}
