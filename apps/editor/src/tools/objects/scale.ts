import { objectRef, type SceneObject } from '@isorama/scene';
import { editName, hasCorners, stands } from '../../geometry/figures';
import { distance, minus, tidy, tidyPoint, times } from '../../geometry/plane';
import type { Tool } from '../../toolbox/tool';
import { dragTest, grabSelection, stepped } from './move';
import { footOf, middleMark, middleOfAll, spokeMarks } from './rotate';
import { snaps } from './snapping';

function scaledShape(object: SceneObject, factor: number) {
  if (stands(object)) return {};
  if (!hasCorners(object)) {
    return { width: tidy(object.width * factor), height: tidy(object.height * factor) };
  }
  return {
    shape: object.shape === 'polygon' ? ('polygon' as const) : ('polyline' as const),
    points: object.points.map((corner) => tidyPoint(times(corner, factor))),
  };
}

/** Scales about the selection's middle. What stands on the ground spreads out, and keeps its size. */
export const scaleTool: Tool = {
  hint: () => 'Drag toward or away from the selection to scale it · Ctrl: invert snapping to 10%',
  standing: middleMark,
  hover: () => ({ cursor: 'nwse-resize' }),
  press(box, pressed) {
    const figures = grabSelection(box, pressed);
    if (figures.length === 0) return undefined;
    const middle = middleOfAll(figures);
    const grabbedAt = distance(pressed.at, middle);
    // A press right on the middle would make the least move a huge factor.
    const unit = Math.max(grabbedAt, box.reach(40));
    const isDrag = dragTest(box, pressed);
    return {
      move(pointer) {
        if (!isDrag(pointer)) return undefined;
        const step = snaps(box, pointer) ? 0.1 : 0.01;
        const aimed = 1 + (distance(pointer.at, middle) - grabbedAt) / unit;
        const factor = tidy(Math.max(1, Math.round(aimed / step)) * step);
        box.edit(editName('Scale', figures), (tx) => {
          for (const figure of figures) {
            const { object } = figure;
            const outward = times(minus(footOf(figure), middle), factor - 1);
            tx.set(objectRef(object.id), {
              ...stepped(box.scene.grid, object, outward),
              ...scaledShape(object, factor),
            });
          }
        });
        const status = `${Math.round(factor * 100)}%`;
        return { marks: spokeMarks(middle, pointer.at), cursor: 'nwse-resize', status };
      },
    };
  },
};
