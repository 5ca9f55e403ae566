import { COLORS } from '../../toolbox/marks';
import { regionMarks } from '../../tools/areas/region-marks';
import { wholeSurfaceOf } from '../../tools/painting/inking';
import type { Overlay } from './overlay';

/** The selected cells. */
export const areaOverlay: Overlay = {
  id: 'area',
  draw({ pen, box, visible }) {
    const { area } = box.settings;
    const marks = area ? regionMarks(wholeSurfaceOf(box), area, COLORS.selection, visible) : [];
    for (const mark of marks) pen.mark(mark);
  },
};
