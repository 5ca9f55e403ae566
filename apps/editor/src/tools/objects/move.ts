import {
  boundsOf,
  cornersOf,
  objectAnchor,
  objectRef,
  type Grid,
  type Point,
  type ScreenPoint,
} from '@isorama/scene';
import { editName, originOf, stands, unlockedFigures, type Figure } from '../../geometry/figures';
import { distance, minus, plus, tidy, tidyPoint } from '../../geometry/plane';
import { areaMark, COLORS } from '../../toolbox/marks';
import type { Gesture, Pointer, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { findAt } from './picking';
import { cornersSnapTo, snapped, snapToGrid } from './snapping';

const DRAG_START_PX = 4;
/** A larger selection is dragged as an outline and moves on release, to keep up with the pointer. */
const MOST_MOVED_LIVE = 500;

/** Answers whether a press has become a drag. Once it has, it stays one. */
export function dragTest(box: Toolbox, pressed: Pointer): (pointer: Pointer) => boolean {
  let dragging = false;
  return ({ at }) => (dragging ||= distance(at, pressed.at) >= box.reach(DRAG_START_PX));
}

/** A step across the picture, as a step in the coordinates that objects store. */
export function objectStep(grid: Grid, step: ScreenPoint): Point {
  return minus(grid.screenToObject(step), grid.screenToObject({ x: 0, y: 0 }));
}

/** An object's position after a step. One that does not move keeps every digit. */
export function stepped(grid: Grid, from: Point, step: ScreenPoint): Point {
  const { x, y } = tidyPoint(objectStep(grid, step));
  return { x: x ? tidy(from.x + x) : from.x, y: y ? tidy(from.y + y) : from.y };
}

/** Puts objects one step from where `figures` show them. */
export function moveFigures(
  box: Toolbox,
  figures: readonly Figure[],
  step: ScreenPoint,
  merge?: unknown,
): void {
  const { grid } = box.scene;
  box.edit(
    editName('Move', figures),
    (tx) => {
      for (const { object } of figures) tx.set(objectRef(object.id), stepped(grid, object, step));
    },
    merge,
  );
}

/** The part of a step that lies along the nearer of the map's axes. */
function alongAxis(grid: Grid, step: ScreenPoint): ScreenPoint {
  const { x, y } = objectStep(grid, step);
  const along = Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y };
  return minus(grid.objectToScreen(along), grid.objectToScreen({ x: 0, y: 0 }));
}

/** The step that brings `lead` to a snapped place. The others keep their distance from it. */
function snappedStep(box: Toolbox, lead: Figure, step: ScreenPoint, pointer: Pointer) {
  const { grid } = box.scene;
  const { object, offset } = lead;
  if (object.type === 'Instance') {
    // An instance always lies on whole cells.
    const origin = grid.objectToScreen(object);
    return minus(snapToGrid(grid, plus(origin, step), 'corner'), origin);
  }
  const middle = stands(object) || object.shape === 'tile';
  const from = middle ? plus(grid.tileToScreen(objectAnchor(object)), offset) : originOf(lead);
  return minus(
    snapped(box, pointer, middle ? 'middle' : cornersSnapTo(object.type), offset, plus(from, step)),
    from,
  );
}

/** A frame along the map's axes around where some objects are. */
function groundOutline(grid: Grid, figures: readonly Figure[]): ScreenPoint[] {
  const places = figures.map((figure) => grid.screenToObject(originOf(figure)));
  return cornersOf(boundsOf(places)).map((corner) => grid.objectToScreen(corner));
}

/** Drags the selection. `onClick` runs instead if the pointer comes up where it went down. */
export function dragSelection(
  box: Toolbox,
  pressed: Pointer,
  leadId?: number,
  onClick?: () => void,
): Gesture {
  const { grid } = box.scene;
  const figures = unlockedFigures(box.scene, box.tab.selection.objects);
  const lead = figures.find(({ object }) => object.id === leadId) ?? figures.at(0);
  const isDrag = dragTest(box, pressed);
  const outline = figures.length > MOST_MOVED_LIVE ? groundOutline(grid, figures) : undefined;
  let last: ScreenPoint = { x: 0, y: 0 };
  return {
    move(pointer) {
      if (!isDrag(pointer) || !lead) return undefined;
      const free = minus(pointer.at, pressed.at);
      const step = snappedStep(box, lead, pointer.shift ? alongAxis(grid, free) : free, pointer);
      if (!outline && distance(step, last) > 1e-6) moveFigures(box, figures, step);
      last = step;
      const from = originOf(lead);
      const tiles = minus(grid.screenToTile(plus(from, step)), grid.screenToTile(from));
      const marks = outline && [
        areaMark(
          outline.map((at) => plus(at, step)),
          COLORS.selection,
        ),
      ];
      return {
        marks,
        cursor: 'move',
        status: `Moved ${+tiles.x.toFixed(2)}, ${+tiles.y.toFixed(2)}`,
      };
    },
    release(pointer) {
      if (!isDrag(pointer)) onClick?.();
      else if (outline) moveFigures(box, figures, last);
    },
  };
}

/** What the move, rotate and scale tools act on: the selection, or else what is under the pointer. */
export function grabSelection(box: Toolbox, { at }: Pointer): Figure[] {
  if (box.tab.selection.objects.size === 0) {
    const found = findAt(box, at).find(({ kind }) => kind === 'object');
    if (found) box.tab.select({ objects: [found.id] });
  }
  return unlockedFigures(box.scene, box.tab.selection.objects);
}

export const moveTool: Tool = {
  hint: () => 'Drag anywhere to move the selection · Shift: along an axis · Ctrl: invert snapping',
  hover: () => ({ cursor: 'move' }),
  press: (box, pointer) =>
    grabSelection(box, pointer).length > 0 ? dragSelection(box, pointer) : undefined,
};
