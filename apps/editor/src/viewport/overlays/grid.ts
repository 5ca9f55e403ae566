import type { Rect, ScreenPoint } from '@isorama/scene';
import { Grid3x3 } from 'lucide-react';
import { rectCells } from '../../geometry/shapes';
import { currentLayer } from '../../nodes/layers';
import { Surface } from '../../tiles/surface';
import type { Overlay } from './overlay';

/** Cells smaller than this on screen would be all line. */
const LEAST_CELL_PX = 7;
const MOST_OUTLINES = 6000;

function gridLines(surface: Surface, { x, y, width, height }: Rect): ScreenPoint[][] {
  const line = (fromX: number, fromY: number, toX: number, toY: number) => [
    surface.axialToScreen({ x: fromX, y: fromY }),
    surface.axialToScreen({ x: toX, y: toY }),
  ];
  return [
    ...Array.from({ length: width + 1 }, (_, i) => line(x + i, y, x + i, y + height)),
    ...Array.from({ length: height + 1 }, (_, i) => line(x, y + i, x + width, y + i)),
  ];
}

export const gridOverlay: Overlay = {
  id: 'grid',
  toggle: { title: 'Grid', icon: Grid3x3, keys: ['$mod+G'], onAtFirst: true },
  draw({ pen, box, scene, visible, playing }) {
    if (playing && box.settings.tool === 'select') return;
    const { grid, map } = scene;
    const layer = box.painting && scene === box.scene ? currentLayer(box, 'tilelayer') : undefined;
    const surface = new Surface(scene, layer, undefined, box.floorOffset);
    if (surface.limits) {
      const border = surface.borderOf(surface.limits);
      pen.hairlines([[...border, border[0]]], 'rgb(160 175 205 / 28%)');
    }

    const cellPx = Math.min(map.tileWidth, map.tileHeight) * pen.camera.zoom;
    const area = surface.cellsIn(visible);
    if (cellPx < LEAST_CELL_PX || area.width * area.height === 0) return;
    const strength = Math.min(1, cellPx / (4 * LEAST_CELL_PX)) * (box.painting ? 0.22 : 0.13);
    const color = `rgb(225 232 245 / ${strength})`;
    if (grid.linear) pen.hairlines(gridLines(surface, area), color);
    else if (area.width * area.height <= MOST_OUTLINES) {
      const outlines = rectCells(area).map((cell) => surface.outlineOf(cell));
      pen.hairlines(
        outlines.map((outline) => [...outline, outline[0]]),
        color,
      );
    }
  },
};
