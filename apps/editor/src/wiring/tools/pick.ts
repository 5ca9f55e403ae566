import { titleOf } from '../../model/names';
import { isPainted, wiringOf } from '../../nodes/wiring';
import type { Picking } from '../../toolbox/settings';
import type { Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { choicesPreview, nodeAt, outlineMark } from './node-at';

/** Lets the next click in the viewport choose a node. Escape, another tool or another selection ends it. */
export function startPicking(box: Toolbox, picking: Picking): void {
  box.choose('pick', { picking });
  const stops = [
    box.tab.state.subscribe(({ selection }, before) => {
      if (selection !== before.selection) box.choose('select');
    }),
    box.state.subscribe((settings) => {
      if (settings.picking !== picking) stops.forEach((stop) => stop());
    }),
  ];
}

export const pickTool: Tool = {
  hint: ({ settings }) => `Click ${settings.picking?.what} · Esc: cancel`,
  takesSecondary: true,

  standing(box) {
    const { picking } = box.settings;
    const { objects } = wiringOf(box.scene);
    return choicesPreview(
      box,
      objects.filter((object) => !isPainted(object) && picking?.accepts(object)),
    );
  },

  hover(box, { at }) {
    const { picking } = box.settings;
    const node = picking && nodeAt(box, at, picking.accepts);
    if (!node) return { cursor: 'crosshair' };
    return { marks: [outlineMark(box, node)], cursor: 'pointer', status: titleOf(node) };
  },

  press(box, { at, secondary }) {
    const { picking } = box.settings;
    if (secondary || !picking) return void box.choose('select');
    return {
      release() {
        const node = nodeAt(box, at, picking.accepts);
        if (!node) return;
        box.choose('select');
        picking.pick(node, at);
      },
    };
  },
};
