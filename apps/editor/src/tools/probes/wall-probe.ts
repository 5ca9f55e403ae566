import { explainTile, floorPoint, type TilePoint } from '@isorama/scene';
import { areaMark, COLORS, NAV_COLORS } from '../marks';
import { wallsOf } from './nav-cells';
import type { Pointer, Tool } from '../tool';
import type { Toolbox } from '../toolbox';

const tileAt = ({ scene }: Toolbox, { at }: Pointer) => floorPoint(scene.grid.cellAt(at));
const outlineOf = ({ scene }: Toolbox, { x, y }: TilePoint) => scene.grid.cellOutline(x, y);

/** Says why the cell under the pointer is as it is. A click takes that cell to the Walls dock. */
export const wallTool: Tool = {
  hint: () => 'Point at a cell to see why it blocks · Click it to change all like it',
  standing(box) {
    const { wallCell } = box.settings;
    return wallCell ? { marks: [areaMark(outlineOf(box, wallCell), COLORS.selection, 0.35)] } : {};
  },
  hover(box, pointer) {
    const walls = wallsOf(box.scene, true);
    if (typeof walls === 'string') return {};
    const tile = tileAt(box, pointer);
    const { nav, reason, cause } = explainTile(walls, tile);
    const at = box.scene.grid.tileToScreen({ x: tile.x + 0.5, y: tile.y + 0.5 });
    return {
      cursor: 'crosshair',
      status: reason,
      marks: [
        areaMark(outlineOf(box, tile), COLORS.hover),
        {
          kind: 'text',
          at,
          text: cause ? `It ${cause.ruling.reason}` : reason,
          color: NAV_COLORS[nav],
          belowPx: -24,
        },
      ],
    };
  },
  press(box, pointer) {
    box.set({ wallCell: tileAt(box, pointer) });
    box.editor.showPanel.emit('walls');
    return undefined;
  },
};
