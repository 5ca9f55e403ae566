import { boundsOf, type Draft } from '@isorama/scene';
import { figureFor } from '../../geometry/figures';
import { minus, plus, tidy, tidyPoint } from '../../geometry/plane';
import { COLORS } from '../../toolbox/marks';
import type { Placing } from '../../toolbox/settings';
import type { Pointer, Preview } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { dragTest } from './move';
import { addPlaced, placingOffset, placingTool } from './place';
import { cornersSnapTo, snapped } from './snapping';

export const cornerAt = (box: Toolbox, pointer: Pointer) =>
  snapped(box, pointer, cornersSnapTo(box.settings.placing?.class), placingOffset(box));

/** Marks the corner that a click would take. */
export const cornerPreview = (box: Toolbox, pointer: Pointer): Preview => ({
  marks: [{ kind: 'handle', at: cornerAt(box, pointer), style: 'round', color: COLORS.tool }],
});

/** A side that the drag leaves with no length is one tile long. Shift makes the sides equal. */
function draftBetween(box: Toolbox, placing: Placing, from: Pointer, to: Pointer): Draft {
  const { grid, map } = box.scene;
  const [start, end] = [from, to].map((pointer) =>
    tidyPoint(grid.screenToObject(minus(cornerAt(box, pointer), placingOffset(box)))),
  );
  const tile = grid.linear
    ? grid.tileToObject({ x: 1, y: 1 })
    : { x: map.tileWidth, y: map.tileHeight };
  const sides = { x: end.x - start.x || tile.x, y: end.y - start.y || tile.y };
  const longer = Math.max(Math.abs(sides.x), Math.abs(sides.y));
  const reach = to.shift
    ? { x: Math.sign(sides.x) * longer, y: Math.sign(sides.y) * longer }
    : sides;
  const { x, y, width, height } = boundsOf([start, plus(start, reach)]);
  return {
    id: 0,
    ...tidyPoint({ x, y }),
    width: tidy(width),
    height: tidy(height),
    class: placing.class,
    shape: placing.shape === 'ellipse' ? 'ellipse' : undefined,
    properties: [],
  };
}

/** Draws a rectangle, an ellipse or a Zone. */
export const boxTool = placingTool({
  hint: ({ title }) => `Drag to draw: ${title} · Shift: equal sides · Ctrl: invert snapping`,
  hover: (box, _, pointer) => cornerPreview(box, pointer),
  press(box, placing, pressed) {
    const isDrag = dragTest(box, pressed);
    const draftTo = (pointer: Pointer) =>
      draftBetween(box, placing, pressed, isDrag(pointer) ? pointer : pressed);
    return {
      move(pointer) {
        const object = box.scene.resolve(draftTo(pointer));
        const status = `${object.width} × ${object.height}`;
        return { figures: [figureFor(object, placingOffset(box))], cursor: 'crosshair', status };
      },
      release(pointer) {
        addPlaced(box, placing, draftTo(pointer));
        box.choose('select');
      },
    };
  },
});
