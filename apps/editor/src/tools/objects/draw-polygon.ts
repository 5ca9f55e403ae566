import { COLORS, type Mark } from '../marks';
import { distance, minus, tidyPoint } from '../plane';
import type { Tool } from '../tool';
import type { Toolbox } from '../toolbox';
import { cornerPreview } from './draw-box';
import { addPlaced, placingOffset, placingTool } from './place';
import { snapped } from './snapping';

const SAME_CORNER_PX = 7;

function finish(box: Toolbox): void {
  const { corners, placing } = box.settings;
  const shape = placing?.shape === 'polyline' ? 'polyline' : 'polygon';
  if (!placing || corners.length < (shape === 'polygon' ? 3 : 2)) return;
  const places = corners.map((at) => box.scene.grid.screenToObject(minus(at, placingOffset(box))));
  const first = tidyPoint(places[0]);
  const points = places.map((at) => tidyPoint(minus(at, first)));
  addPlaced(box, placing.title, { ...first, class: placing.class, shape, points });
  box.choose('select');
}

/** Draws a polygon or a polyline, a click for each corner. */
export const polygonTool: Tool = {
  ...placingTool({
    hint: () =>
      'Click each corner · Enter, or the first or last corner again: finish · Esc: give up',
    hover(box, { shape }, pointer) {
      const next = snapped(box, pointer, 'corner', placingOffset(box));
      const paths = [[...box.settings.corners, next]];
      const look = shape === 'polygon' ? { closed: true, fill: 0.12 } : {};
      const sides: Mark = { kind: 'lines', paths, color: COLORS.tool, dashed: true, ...look };
      return { marks: [sides, ...(cornerPreview(box, pointer).marks ?? [])] };
    },
    press(box, _, pointer) {
      const { corners } = box.settings;
      const next = snapped(box, pointer, 'corner', placingOffset(box));
      const ends = corners.length > 0 ? [corners[0], corners[corners.length - 1]] : [];
      if (ends.some((end) => distance(end, next) <= box.reach(SAME_CORNER_PX))) finish(box);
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
