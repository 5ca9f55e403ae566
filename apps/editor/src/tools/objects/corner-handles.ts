import { objectRef, type Point, type ScreenPoint } from '@isorama/scene';
import { originOf, type Figure } from '../../geometry/figures';
import { distance, midway, minus, sidesOf, tidyPoint, turned } from '../../geometry/plane';
import type { Gesture, Handle, Pointer } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { dragTest, objectStep } from './move';
import { cornersSnapTo, snapped } from './snapping';

/** A place on screen as a polygon stores it: unrotated, and relative to its position. */
function toCorner(figure: Figure, at: ScreenPoint): Point {
  const { rotation, scene } = figure.object;
  return tidyPoint(objectStep(scene.grid, turned(minus(at, originOf(figure)), -rotation)));
}

/** A handle on each corner of a polygon or polyline, and one on each side that adds a corner. */
export function cornerHandles(box: Toolbox, figure: Figure): Handle[] {
  const { id, points, shape } = figure.object;
  const closed = shape === 'polygon';
  const setPoints = (name: string, changed: Point[]) =>
    box.edit(name, (tx) =>
      tx.set(objectRef(id), { shape: closed ? 'polygon' : 'polyline', points: changed }),
    );

  const drag = (pressed: Pointer, name: string, index: number, replaced: number): Gesture => {
    const isDrag = dragTest(box, pressed);
    return {
      move(pointer) {
        if (!isDrag(pointer)) return undefined;
        const corner = toCorner(
          figure,
          snapped(box, pointer, cornersSnapTo(figure.object.type), figure.offset),
        );
        setPoints(name, points.toSpliced(index, replaced, corner));
        return { cursor: 'crosshair' };
      },
    };
  };
  const remove = (index: number) => {
    const least = closed ? 3 : 2;
    if (points.length > least) setPoints('Remove corner', points.toSpliced(index, 1));
    else box.editor.output.warn(`A ${shape} needs at least ${least} corners.`);
    return undefined;
  };

  const corners = figure.outline.map((at, index): Handle => ({
    mark: { kind: 'handle', at, style: 'round' },
    cursor: 'crosshair',
    press: (pointer) => (pointer.alt ? remove(index) : drag(pointer, 'Move corner', index, 1)),
  }));
  const sides = sidesOf(figure.outline, closed).flatMap(([from, to], index): Handle[] =>
    distance(from, to) < box.reach(28)
      ? []
      : [
          {
            mark: { kind: 'handle', at: midway(from, to), style: 'faint' },
            cursor: 'copy',
            press: (pointer) => drag(pointer, 'Add corner', index + 1, 0),
          },
        ],
  );
  return [...corners, ...sides];
}
