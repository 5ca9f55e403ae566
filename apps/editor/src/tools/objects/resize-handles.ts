import {
  objectOutline,
  objectRef,
  type Point,
  type SceneObject,
  type ScreenPoint,
  type Size,
} from '@isorama/scene';
import { editName, type Figure } from '../../geometry/figures';
import { minus, plus, tidy, times } from '../../geometry/plane';
import type { Gesture, Handle, Pointer } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { dragTest, stepped } from './move';
import { snapped } from './snapping';

/** An object's box as a parallelogram: a corner, and the two sides that leave it. */
interface Frame {
  corner: ScreenPoint;
  across: ScreenPoint;
  down: ScreenPoint;
}

function frameOf(object: SceneObject): Frame {
  const round = object.shape === 'ellipse' || object.shape === 'capsule';
  const [corner, right, , bottom] = objectOutline(
    round ? { ...object, shape: 'rectangle' } : object,
  );
  return { corner, across: minus(right, corner), down: minus(bottom, corner) };
}

/** `share` runs from 0 to 1 along each side. */
const placeIn = ({ corner, across, down }: Frame, share: Point) =>
  plus(corner, plus(times(across, share.x), times(down, share.y)));

function shareOf({ corner, across, down }: Frame, at: ScreenPoint): Point {
  const { x, y } = minus(at, corner);
  const area = across.x * down.y - across.y * down.x;
  return { x: (x * down.y - y * down.x) / area, y: (y * across.x - x * across.y) / area };
}

/** The fields that give an object a new size while the place `held` in its box stays still. */
function resized(object: SceneObject, size: Size, held: Point) {
  const drift = minus(
    placeIn(frameOf(object), held),
    placeIn(frameOf({ ...object, ...size }), held),
  );
  return { ...size, ...stepped(object.scene.grid, object, drift) };
}

/** Shift keeps the proportions, and Alt keeps the middle still. */
function dragHandle(box: Toolbox, figure: Figure, grip: Point, pressed: Pointer): Gesture {
  const { object, offset } = figure;
  const frame = frameOf(object);
  const isDrag = dragTest(box, pressed);
  // A picture's box does not lie along an isometric grid, so snapping would only distort it.
  const free = object.rotation !== 0 || object.shape === 'tile' || object.shape === 'text';
  return {
    move(pointer) {
      if (!isDrag(pointer)) return undefined;
      const moved = plus(plus(placeIn(frame, grip), offset), minus(pointer.at, pressed.at));
      const at = free ? moved : snapped(box, pointer, 'corner', offset, moved);
      const to = shareOf(frame, minus(at, offset));
      const held = pointer.alt ? { x: 0.5, y: 0.5 } : minus({ x: 1, y: 1 }, grip);
      const [across, down] = (['x', 'y'] as const).map((axis) =>
        grip[axis] === 0.5 ? undefined : (to[axis] - held[axis]) / (grip[axis] - held[axis]),
      );
      const both = pointer.shift ? Math.max(across ?? 0, down ?? 0) : undefined;
      const size = {
        width: Math.max(1, tidy(object.width * (both ?? across ?? 1))),
        height: Math.max(1, tidy(object.height * (both ?? down ?? 1))),
      };
      box.edit(editName('Resize', [figure]), (tx) =>
        tx.set(objectRef(object.id), resized(object, size, held)),
      );
      return { status: `${size.width} × ${size.height}` };
    },
  };
}

const GRIPS = [0, 0.5, 1]
  .flatMap((y) => [0, 0.5, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0.5 || y !== 0.5);
const CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

export function resizeHandles(box: Toolbox, figure: Figure): Handle[] {
  if (figure.object.width <= 0 || figure.object.height <= 0) return [];
  const frame = frameOf(figure.object);
  // On a small box the handles would cover all of it, and leave nothing to drag it by.
  const { width, height } = figure.bounds;
  const roomy = Math.min(width, height) > box.reach(40);
  if (Math.max(width, height) < box.reach(20)) return [];
  return GRIPS.filter(({ x, y }) => roomy || (x !== 0.5 && y !== 0.5)).map((grip) => {
    const outward = minus(placeIn(frame, grip), placeIn(frame, { x: 0.5, y: 0.5 }));
    const eighths = Math.round(Math.atan2(outward.y, outward.x) / (Math.PI / 4));
    return {
      mark: { kind: 'handle', at: plus(placeIn(frame, grip), figure.offset), style: 'square' },
      cursor: CURSORS[(eighths + 4) % 4],
      press: (pointer) => dragHandle(box, figure, grip, pointer),
    };
  });
}
