import { Layers } from 'lucide-react';
import { within } from '../../geometry/plane';
import type { Overlay } from './overlay';

const TAG_PX = { width: 38, height: 17 };

/** The depth of each thing that is sorted, from blue at the back to orange at the front. */
export const depthOverlay: Overlay = {
  id: 'depth',
  toggle: { title: 'Depth Order', icon: Layers },
  live: true,
  draw({ pen, stage, visible }) {
    const entries = stage.depthOrder().filter(({ at }) => within(visible, at));
    const [back, front] = [entries.at(0)?.depth ?? 0, entries.at(-1)?.depth ?? 0];
    // Where tags would pile up, those of objects and units come before those of tiles.
    const taken = new Set<string>();
    const tileLast = entries.toSorted(
      (a, b) => Number(a.hit.kind === 'tile') - Number(b.hit.kind === 'tile'),
    );
    for (const { at, depth } of tileLast) {
      const { x, y } = pen.camera.worldToScreen(at);
      const [column, row] = [x / TAG_PX.width, y / TAG_PX.height].map(Math.floor);
      if (taken.has(`${column} ${row}`)) continue;
      for (const beside of [-1, 0, 1]) taken.add(`${column + beside} ${row}`);
      const share = Math.max(0, Math.min(1, (depth - back) / (front - back || 1)));
      pen.label(at, `${+depth.toFixed(2)}`, `hsl(${210 - 185 * share} 90% 72%)`);
    }
  },
};
