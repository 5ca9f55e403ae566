import type { ScreenPoint } from '@isorama/scene';
import { hasCorners, stands, unlockedFigures } from '../../geometry/figures';
import { distance } from '../../geometry/plane';
import type { Handle } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { cornerHandles } from './corner-handles';
import { resizeHandles } from './resize-handles';
import { ringHandles } from './ring-handles';

const HANDLE_REACH_PX = 7;

/** There are handles only while exactly one object is selected. */
export function handlesOf(box: Toolbox): Handle[] {
  const { objects } = box.tab.selection;
  const [figure] = objects.size === 1 ? unlockedFigures(box.scene, objects) : [];
  if (!figure) return [];
  const { object } = figure;
  if (object.type === 'Spawner') return ringHandles(box, figure);
  if (stands(object)) return [];
  return hasCorners(object) ? cornerHandles(box, figure) : resizeHandles(box, figure);
}

export function handleAt(box: Toolbox, at: ScreenPoint): Handle | undefined {
  const away = ({ mark }: Handle) => distance(mark.at, at);
  return handlesOf(box)
    .filter((handle) => away(handle) <= box.reach(HANDLE_REACH_PX))
    .sort((a, b) => away(a) - away(b))[0];
}
