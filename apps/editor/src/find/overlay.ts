import { visitOf } from '../model/visit';
import { Surface } from '../tiles/surface';
import { areaMark, COLORS } from '../toolbox/marks';
import { regionMarks } from '../tools/areas/region-marks';
import type { Overlay } from '../viewport/overlays/overlay';

/** The cells of the Find panel's row that was last gone to. */
export const foundOverlay: Overlay = {
  id: 'found',
  draw({ pen, box, scene, visible }) {
    const { cells } = visitOf(box.editor).getState();
    const layer = cells?.scene === scene ? scene.layer(cells.layerId) : undefined;
    if (!cells || layer?.type !== 'tilelayer') return;
    const surface = new Surface(scene, layer);
    for (const mark of regionMarks(surface, cells.region, COLORS.slow, visible)) pen.mark(mark);
    pen.mark(areaMark(surface.outlineOf(cells.at), COLORS.hover, 0.35));
  },
};
