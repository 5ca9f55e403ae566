import { addObject, allObjects, draftObject, type Draft, type ScreenPoint } from '@isorama/scene';
import { figureFor, offsetOf } from '../../geometry/figures';
import { minus, plus } from '../../geometry/plane';
import { freeName } from '../../model/names';
import { currentTile } from '../../model/tile-names';
import { currentLayer, ensureLayer, mayChange, refusal } from '../../nodes/layers';
import { areaMark, COLORS } from '../../toolbox/marks';
import type { Placing } from '../../toolbox/settings';
import type { Gesture, Pointer, Preview, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { furnitureMarks } from './highlight';
import { dragSelection } from './move';
import { rangeMarks } from './ranges';
import { ringMarks } from './ring-handles';
import { snapped } from './snapping';

/** The offset of the layer where objects are placed. */
export const placingOffset = (box: Toolbox): ScreenPoint => {
  const layer = currentLayer(box, 'objectgroup');
  return layer ? offsetOf(box.scene, layer) : box.floorOffset;
};

/** Where something put down at the pointer stands, in tiles. */
export function standingPlace(box: Toolbox, pointer: Pointer) {
  const offset = placingOffset(box);
  return box.scene.grid.screenToTile(minus(snapped(box, pointer, 'middle', offset), offset));
}

/** The preview and the click both come from this, so the preview is exact. */
function draftAt(
  box: Toolbox,
  { title, name, shape, tile, ...rest }: Placing,
  pointer: Pointer,
): Draft {
  const at = standingPlace(box, pointer);
  if (shape === 'point') {
    return { id: 0, ...box.scene.grid.tileToObject(at), shape, properties: [] };
  }
  return draftObject(box.scene, { ...rest, tile: tile && currentTile(tile), at });
}

/** Adds an object to the current layer and selects it. Nodes are numbered: Seat, Seat 2, Seat 3. */
export function addPlaced(box: Toolbox, placing: Placing, draft: Partial<Draft>): number {
  const { title } = placing;
  const name = draft.class
    ? freeName(placing.name ?? title, allObjects(box.scene.map))
    : draft.name;
  const id = box.edit(`Add ${title}`, (tx) =>
    addObject(tx, ensureLayer(box, tx, 'objectgroup'), { ...draft, name }),
  );
  box.tab.select({ objects: [id] });
  return id;
}

/** A tool that adds what the user has chosen. The right button puts it down. */
export function placingTool(tool: {
  hint(placing: Placing): string;
  hover(box: Toolbox, placing: Placing, pointer: Pointer): Preview;
  press(box: Toolbox, placing: Placing, pointer: Pointer): Gesture | undefined;
}): Tool {
  return {
    hint: (box) =>
      refusal(box, 'objectgroup') ?? (box.settings.placing ? tool.hint(box.settings.placing) : ''),
    takesSecondary: true,
    hover(box, pointer) {
      const { placing } = box.settings;
      if (!placing || refusal(box, 'objectgroup')) return { cursor: 'not-allowed' };
      return { cursor: 'crosshair', ...tool.hover(box, placing, pointer) };
    },
    press(box, pointer) {
      const { placing } = box.settings;
      if (pointer.secondary || !placing) return void box.choose('select');
      return mayChange(box, 'objectgroup') ? tool.press(box, placing, pointer) : undefined;
    },
  };
}

export const placeTool = placingTool({
  hint: ({ title, tile, class: type }) =>
    `Click to place: ${title}${tile || type === 'Furniture' ? ' · Z: turn · X Y: flip' : ''}` +
    ' · Ctrl: invert snapping · Esc: done',

  hover(box, placing, pointer) {
    const { scene } = box;
    const object = draftAt(box, placing, pointer);
    const figure = figureFor(scene.resolve(object), placingOffset(box));
    const layerId = currentLayer(box, 'objectgroup')?.id ?? NEW_LAYER;
    const { x, y } = scene.grid.cellAt(minus(pointer.at, figure.offset));
    const cell = scene.grid.cellOutline(x, y).map((corner) => plus(corner, figure.offset));
    const footprint = furnitureMarks(figure);
    const ground = footprint.length > 0 ? footprint : [areaMark(cell, COLORS.tool)];
    return {
      ghosts: { objects: [{ layerId, object }] },
      marks: [...ground, ...rangeMarks(figure), ...ringMarks(figure, true)],
      figures: [figure],
    };
  },

  press(box, placing, pointer) {
    const id = addPlaced(box, placing, draftAt(box, placing, pointer));
    return dragSelection(box, pointer, id);
  },
});

/** Stands for the layer that placing will add. Its ghosts are drawn as if on top. */
const NEW_LAYER = -1;
