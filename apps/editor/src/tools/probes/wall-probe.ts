import { explainTile } from '@isorama/scene';
import { cellInView } from '../../geometry/floor-surfaces';
import { wallsOf } from '../../geometry/nav-cells';
import { areaMark, COLORS, NAV_COLORS } from '../../toolbox/marks';
import type { Tool } from '../../toolbox/tool';

/** Says why the cell under the pointer is as it is. A click takes that cell to the Walls dock. */
export const wallTool: Tool = {
  hint: () => 'Point at a cell to see why it blocks · Click it to change all like it',
  standing(box) {
    const { wallCell } = box.settings;
    return wallCell
      ? { marks: [areaMark(box.stack.outlineOf(wallCell), COLORS.selection, 0.35)] }
      : {};
  },
  hover(box, pointer) {
    const walls = wallsOf(box.scene, true);
    if (typeof walls === 'string') return {};
    const tile = cellInView(box.tab, pointer.at);
    const { nav, reason, cause } = explainTile(walls, tile);
    const at = box.stack.middleOf(tile);
    return {
      cursor: 'crosshair',
      status: reason,
      marks: [
        areaMark(box.stack.outlineOf(tile), COLORS.hover),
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
    box.set({ wallCell: cellInView(box.tab, pointer.at) });
    box.editor.showPanel.emit('walls');
    return undefined;
  },
};
