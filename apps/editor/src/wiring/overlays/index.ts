import type { SceneObject } from '@isorama/scene';
import { Waypoints } from 'lucide-react';
import type { Overlay } from '../../viewport/overlays/overlay';
import { Chooser } from './chooser';
import { linkMarks } from './links';
import { routeMarks } from './routes';

export const wiringOverlay: Overlay = {
  id: 'links',
  toggle: {
    title: 'Links and Routes',
    icon: Waypoints,
    keys: ['Shift+L'],
    onAtFirst: true,
  },
  tool: 'connect',
  layer: Chooser,
  draw({ pen, box, scene, visible, playing }) {
    const { objects, parts } = box.tab.selection;
    const isSelected = ({ key }: SceneObject) => parts?.includes(key) ?? objects.has(parseInt(key));
    const facesFloor = (floor: number) => box.tab.facesFloor(floor);
    const view = { visible, pixel: box.reach(1), isSelected, isQuiet: playing, facesFloor };
    // In a match they step back, so that those that fire stand out.
    pen.context.globalAlpha = playing ? 0.45 : 1;
    for (const mark of [...routeMarks(scene, view), ...linkMarks(scene, view)]) pen.mark(mark);
    pen.context.globalAlpha = 1;
  },
};
