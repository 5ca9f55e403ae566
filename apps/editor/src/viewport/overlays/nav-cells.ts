import { CELL_KINDS } from '@isorama/sim-core/level';
import { Footprints } from 'lucide-react';
import { navCellsOf } from '../../geometry/nav-cells';
import { gridPictures } from '../grid-pictures';
import type { Overlay } from './overlay';

const TINTS = {
  open: [70, 210, 140, 46],
  slow: [245, 190, 60, 130],
  solid: [240, 70, 70, 115],
  gap: [90, 110, 235, 70],
};
const pictureOf = gridPictures(CELL_KINDS.map((kind) => TINTS[kind]));
/** Over the floors below, which have their own cells to show. */
const gaplessPictureOf = gridPictures(
  CELL_KINDS.map((kind) => (kind === 'gap' ? [0, 0, 0, 0] : TINTS[kind])),
);

/** Open, slow and solid cells and gaps, exactly as a match would get them. */
export const navOverlay: Overlay = {
  id: 'nav',
  toggle: { title: 'Nav Cells', icon: Footprints, keys: ['N'] },
  tool: 'walls',
  wash({ scene, box }, floor) {
    const cells = navCellsOf(scene);
    const area = typeof cells === 'string' ? undefined : cells.gridOn(floor);
    if (!area?.cells.length) return undefined;
    return { area, picture: (box.tab.cut === undefined ? gaplessPictureOf : pictureOf)(area) };
  },
  draw({ pen, scene, visible }) {
    if (typeof navCellsOf(scene) !== 'string') return;
    const top = { x: visible.x + visible.width / 2, y: visible.y };
    pen.label(top, 'No nav cells: see Problems', undefined, 20);
  },
};
