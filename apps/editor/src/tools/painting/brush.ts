import { distance } from '../../geometry/plane';
import { mayChange } from '../../nodes/layers';
import type { Paint } from '../../tiles/paints/paint';
import { erasePaint } from '../../tiles/paints/stamp-paint';
import type { Gesture, Pointer } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { dabPreview, lay, paintingTool, surfaceOf } from './inking';
import { captureTiles } from './picker';
import { dragLine, dragRectangle } from './shapes';

/** Shift turns the stroke into a line, and Ctrl+Shift into a rectangle, as in Godot. */
function stroke(name: string, box: Toolbox, paint: () => Paint, pressed: Pointer): Gesture {
  if (pressed.shift) return (pressed.ctrl ? dragRectangle : dragLine)(name, box, paint, pressed);
  const start = pressed.at;
  const surface = surfaceOf(box);
  const dab = () => lay(box, name, paint().along({ start, from: start, to: start }));
  // Which edge of its first cell a wall takes depends on the way that the stroke leaves it.
  let undecided = paint().crosses;
  if (!undecided) dab();
  let from = start;
  return {
    move({ at: to }) {
      if (distance(from, to) > 0) lay(box, name, paint().along({ start, from, to }));
      undecided &&= distance(surface.cellAt(start), surface.cellAt(to)) === 0;
      from = to;
      return { cursor: 'crosshair' };
    },
    release: () => undecided && dab(),
  };
}

export const brushTool = paintingTool({
  hint: 'Drag to paint · Shift: line · Ctrl+Shift: rectangle · Right-drag: pick · Z X Y: turn, flip',
  hover: dabPreview,
  press: (box, paint, pointer) =>
    stroke(box.settings.ink?.kind === 'terrain' ? 'Paint terrain' : 'Paint', box, paint, pointer),
  secondary: captureTiles,
});

const eraser = (box: Toolbox) => erasePaint(surfaceOf(box), box.preferences.brushSize);

export const eraserTool = paintingTool({
  hint: 'Drag to erase · Shift: line · Right-drag: rectangle · [ ]: size',
  paint: eraser,
  hover: dabPreview,
  press: (box, paint, pointer) => stroke('Erase', box, paint, pointer),
  secondary: (box, pointer) =>
    mayChange(box, 'tilelayer')
      ? dragRectangle('Erase', box, () => eraser(box), pointer)
      : undefined,
});
