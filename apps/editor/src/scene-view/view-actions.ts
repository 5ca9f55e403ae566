import { boundsOf } from '@isorama/scene';
import { Expand, Focus, ZoomIn, ZoomOut } from 'lucide-react';
import type { Action } from '../model';
import type { Toolbox } from '../toolbox';
import { boxAction, MAP_PANELS, type BoxAction } from '../toolbox/box-action';
import { isSelecting } from '../tools/keys';
import { surfaceOf } from '../tools/painting/inking';
import { isShown } from '../viewport/overlays/overlay';
import { screenOf, type Screen } from '../viewport/screen';
import { OVERLAYS } from './overlays';

const PAN_STEP_PX = 80;

const onScreen = (use: (screen: Screen, box: Toolbox) => void) => (box: Toolbox) => {
  const screen = screenOf(box.editor);
  if (screen) use(screen, box);
};

/** Steps through the powers of √2, so that 100% is always one of the stops. */
const zoomStep = (way: 1 | -1) =>
  onScreen(({ stage: { camera } }) => {
    const stop = 2 * Math.log2(camera.zoom);
    const next = way > 0 ? Math.floor(stop + 0.01) + 1 : Math.ceil(stop - 0.01) - 1;
    camera.set({ zoom: 2 ** (next / 2) });
  });

const frameSelection = onScreen((screen, box) => {
  const { area } = box.settings;
  if (area) screen.frameArea(boundsOf(surfaceOf(box).borderOf(area.bounds)));
  else if (!screen.frame(box.tab.selection.objects)) screen.stage.camera.fit();
});

const camera = { menu: 'View', group: 'camera' } as const;

const PANS = { Left: [1, 0], Right: [-1, 0], Up: [0, 1], Down: [0, -1] };

const ACTIONS: BoxAction[] = [
  {
    ...camera,
    id: 'view.frame',
    title: 'Frame Selection',
    icon: Focus,
    keys: ['F'],
    panels: MAP_PANELS,
    keysApply: (box) => !box.painting,
    run: frameSelection,
  },
  {
    ...camera,
    id: 'view.fit',
    title: 'Frame Scene',
    icon: Expand,
    keys: ['Shift+F'],
    panels: MAP_PANELS,
    run: onScreen(({ stage }) => stage.camera.fit()),
  },
  {
    ...camera,
    id: 'view.zoom-in',
    title: 'Zoom In',
    icon: ZoomIn,
    keys: ['$mod+Equal', '$mod+NumpadAdd'],
    run: zoomStep(1),
  },
  {
    ...camera,
    id: 'view.zoom-out',
    title: 'Zoom Out',
    icon: ZoomOut,
    keys: ['$mod+Minus', '$mod+NumpadSubtract'],
    run: zoomStep(-1),
  },
  {
    ...camera,
    id: 'view.zoom-reset',
    title: 'Zoom to 100%',
    keys: ['$mod+Digit0'],
    run: onScreen(({ stage }) => stage.camera.set({ zoom: 1 })),
  },
  ...Object.entries(PANS).map(([name, [x, y]]): BoxAction => ({
    id: `view.pan-${name.toLowerCase()}`,
    title: `Pan ${name}`,
    keys: [`Arrow${name}`],
    panels: ['documents'],
    keysApply: isSelecting,
    run: onScreen(({ stage }) => stage.camera.panBy(x * PAN_STEP_PX, y * PAN_STEP_PX)),
  })),
  ...OVERLAYS.flatMap((overlay): BoxAction[] => {
    if (!overlay.toggle) return [];
    const { title, icon, keys } = overlay.toggle;
    const checked = (box: Toolbox) => isShown(overlay, box.preferences);
    const run = (box: Toolbox) =>
      box.prefer({ overlays: { ...box.preferences.overlays, [overlay.id]: !checked(box) } });
    return [
      {
        id: `view.${overlay.id}`,
        menu: 'View',
        group: 'overlays',
        title,
        icon,
        keys,
        checked,
        run,
      },
    ];
  }),
];

export const VIEW_ACTIONS: readonly Action[] = ACTIONS.map(boxAction);
