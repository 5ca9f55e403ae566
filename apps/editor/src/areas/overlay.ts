import { COLORS } from '../tools/marks';
import { wholeSurfaceOf } from '../tools/painting/inking';
import type { Overlay } from '../viewport/overlays/overlay';
import { regionMarks } from './region-marks';

/** The selected cells. */
export const areaOverlay: Overlay = {
  id: 'area',
  draw({ pen, box, visible }) {
    const { area } = box.settings;
    const marks = area ? regionMarks(wholeSurfaceOf(box), area, COLORS.selection, visible) : [];
    for (const mark of marks) pen.mark(mark);
  },
};
