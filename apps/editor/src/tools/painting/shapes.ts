import { rectAround, type CellRect } from '../../geometry/lattice';
import { rectCells, squared, straightened } from '../../geometry/shapes';
import type { Paint } from '../../tiles/paints/paint';
import { areaMark, COLORS } from '../../toolbox/marks';
import type { Gesture, Pointer } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { dabPreview, ghostsOf, lay, MAX_PREVIEW_TILES, paintingTool, surfaceOf } from './inking';
import { captureTiles, sizeText, tooLarge } from './picker';

/** Shift constrains a shape only if it was not what began it. */
const constrains = (pressed: Pointer, pointer: Pointer) => pointer.shift && !pressed.shift;

export function dragLine(
  name: string,
  box: Toolbox,
  paint: () => Paint,
  pressed: Pointer,
): Gesture {
  const surface = surfaceOf(box);
  const start = pressed.at;
  const tilesTo = (pointer: Pointer) => {
    const [first, last] = [surface.cellAt(start), surface.cellAt(pointer.at)];
    const [from, to] = constrains(pressed, pointer)
      ? [surface.centreOf(first), surface.centreOf(straightened(first, last))]
      : [start, pointer.at];
    return paint().along({ start, from, to });
  };
  return {
    move: (pointer) => ({
      ghosts: ghostsOf(surface, tilesTo(pointer)),
      marks: [{ kind: 'lines', paths: [[start, pointer.at]], color: COLORS.tool, dashed: true }],
      cursor: 'crosshair',
    }),
    release: (pointer) => lay(box, name, tilesTo(pointer)),
  };
}

export function dragRectangle(
  name: string,
  box: Toolbox,
  paint: () => Paint,
  pressed: Pointer,
): Gesture {
  const surface = surfaceOf(box);
  const first = surface.cellAt(pressed.at);
  const rectTo = (pointer: Pointer) => {
    const last = surface.cellAt(pointer.at);
    return surface.clip(
      rectAround([first, constrains(pressed, pointer) ? squared(first, last) : last]),
    );
  };
  const tilesIn = (rect: CellRect) =>
    rect.width * rect.height === 0
      ? []
      : (paint().around?.(rect) ?? paint().over(rectCells(rect), rect));
  return {
    move(pointer) {
      const rect = rectTo(pointer);
      const small = rect.width * rect.height <= MAX_PREVIEW_TILES;
      return {
        ghosts: small ? ghostsOf(surface, tilesIn(rect)) : undefined,
        marks: [areaMark(surface.borderOf(rect), COLORS.tool, small ? 0 : 0.2)],
        cursor: 'crosshair',
        status: sizeText(rect),
      };
    },
    release(pointer) {
      const rect = rectTo(pointer);
      if (!tooLarge(box, rect)) lay(box, name, tilesIn(rect));
    },
  };
}

export const lineTool = paintingTool({
  hint: 'Drag a line · Shift while dragging: straight · Right-drag: pick',
  hover: dabPreview,
  press: (box, paint, pointer) => dragLine('Paint line', box, paint, { ...pointer, shift: false }),
  secondary: captureTiles,
});

export const rectangleTool = paintingTool({
  hint: 'Drag a rectangle · Shift while dragging: square · Right-drag: pick',
  hover(box, paint, { at }) {
    const surface = surfaceOf(box);
    const cell = surface.cellAt(at);
    return paint.around ? {} : { ghosts: ghostsOf(surface, paint.over([cell], cell)) };
  },
  press: (box, paint, pointer) =>
    dragRectangle('Paint rectangle', box, paint, { ...pointer, shift: false }),
  secondary: captureTiles,
});
