import {
  cornersOf,
  resolveFurniture,
  type Furniture,
  type Scene,
  type ScreenPoint,
} from '@isorama/scene';
import { ANGLE_FACING } from '@isorama/packs/level';
import { isPictured, stands, type Figure } from '../../geometry/figures';
import { minus, plus } from '../../geometry/plane';
import { NAV_COLORS, type Mark } from '../../toolbox/marks';
import type { Toolbox } from '../../toolbox/toolbox';
import { MARKER_RADIUS_PX } from './picking';

/** The outline that shows an object as selected: its shape, or a box around its picture. */
export function highlightOf(box: Toolbox, { object, outline, bounds }: Figure) {
  const pictured = stands(object) && isPictured(object);
  if (!pictured && bounds.width + bounds.height > 0) return outline;
  const reach = box.reach(MARKER_RADIUS_PX + 3);
  const marker = { ...minus(bounds, { x: reach, y: reach }), width: 2 * reach, height: 2 * reach };
  return cornersOf(box.view?.boundsOf(object.id) ?? marker);
}

/** The cells that a piece of furniture takes, its pivot, and the way that its user faces. */
export function furnitureMarks({ object, offset }: Figure): Mark[] {
  if (object.type !== 'Furniture') return [];
  return layoutMarks(object.scene, resolveFurniture(object), offset);
}

export function layoutMarks(
  { grid, ground: plane }: Scene,
  { footprint, pivot, facing, nav, job }: Furniture,
  offset: ScreenPoint = { x: 0, y: 0 },
): Mark[] {
  const cells = footprint
    .map(plane.tileOfCell)
    .map(({ x, y }) => grid.cellOutline(x, y).map((at) => plus(at, offset)));
  const ground: Mark = {
    kind: 'lines',
    paths: cells,
    closed: true,
    color: NAV_COLORS[nav],
    fill: 0.12,
  };
  if (job === 'none') return [ground];
  const way = ANGLE_FACING[facing];
  const toward = (ahead: number, aside: number) => {
    const step = { x: ahead * way.x - aside * way.y, y: ahead * way.y + aside * way.x };
    return plus(plane.toScreen(plus(pivot, step)), offset);
  };
  const arrow = [[toward(0.62, -0.16), toward(0.82, 0), toward(0.62, 0.16)]];
  return [ground, { kind: 'lines', paths: arrow, color: NAV_COLORS[nav], widthPx: 2 }];
}
