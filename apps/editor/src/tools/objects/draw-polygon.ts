import { distance, minus, tidyPoint } from '../../geometry/plane';
import { COLORS, type Mark } from '../../toolbox/marks';
import type { Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { cornerAt, cornerPreview } from './draw-box';
import { addPlaced, placingOffset, placingTool } from './place';

const SAME_CORNER_PX = 7;

/** A Route that ends where it began is a loop. */
function finish(box: Toolbox, isBackAtStart = false): void {
  const { corners, placing } = box.settings;
  const loops = isBackAtStart && placing?.class === 'Route' && corners.length > 2;
  const shape = placing?.shape === 'polyline' && !loops ? 'polyline' : 'polygon';
  if (!placing || corners.length < (shape === 'polygon' ? 3 : 2)) return;
  const places = corners.map((at) => box.scene.grid.screenToObject(minus(at, placingOffset(box))));
  const first = tidyPoint(places[0]);
  const points = places.map((at) => tidyPoint(minus(at, first)));
  addPlaced(box, placing, { ...first, class: placing.class, shape, points });
  box.choose('select');
}

/** Draws a polygon or a polyline, a click for each corner. */
export const polygonTool: Tool = {
  ...placingTool({
    hint: () =>
      'Click each corner · Enter, or the first or last corner again: finish · Esc: give up',
    hover(box, { shape }, pointer) {
      const next = cornerAt(box, pointer);
      const paths = [[...box.settings.corners, next]];
      const look = shape === 'polygon' ? { closed: true, fill: 0.12 } : {};
      const sides: Mark = { kind: 'lines', paths, color: COLORS.tool, dashed: true, ...look };
      return { marks: [sides, ...(cornerPreview(box, pointer).marks ?? [])] };
    },
    press(box, _, pointer) {
      const { corners } = box.settings;
      const next = cornerAt(box, pointer);
      const ends = corners.length > 0 ? [corners[0], corners[corners.length - 1]] : [];
      const end = ends.findIndex((at) => distance(at, next) <= box.reach(SAME_CORNER_PX));
      if (end >= 0) finish(box, end === 0);
      else box.set({ corners: [...corners, next] });
      return undefined;
    },
  }),
  standing: ({ settings: { corners } }) => ({
    marks: [
      { kind: 'lines', paths: [corners], color: COLORS.tool },
      ...corners.map((at): Mark => ({ kind: 'handle', at, style: 'round', color: COLORS.tool })),
    ],
  }),
  confirm: finish,
};
