import { unionOf } from '@isorama/scene';
import { overlap, type Cell } from '../../geometry/lattice';
import { floodCells, rectCells } from '../../geometry/shapes';
import type { Paint } from '../../tiles/paints/paint';
import type { Surface } from '../../tiles/surface';
import { ghostsOf, lay, MAX_PREVIEW_TILES, paintingTool, surfaceOf } from './inking';
import { captureTiles, tooLarge } from './picker';

/** On an infinite map a fill stops at the box around the scene's tiles, as Tiled's does. */
export function fillBounds(surface: Surface, start: Cell) {
  return surface.limits ?? unionOf(surface.scene.bounds(), { ...start, width: 1, height: 1 });
}

function likeStart(surface: Surface, paint: Paint, start: Cell) {
  const regions = new Map<number, unknown>();
  const regionAt = (cell: Cell) => {
    const gid = surface.gidAt(cell);
    if (!regions.has(gid)) regions.set(gid, paint.regionOf?.(gid) ?? gid);
    return regions.get(gid);
  };
  const wanted = regionAt(start);
  return (cell: Cell) => surface.holds(cell) && regionAt(cell) === wanted;
}

export const fillTool = paintingTool({
  hint: 'Click to fill a region · Shift: every such tile on the layer · Right-drag: pick',
  hover(box, paint, { at }) {
    const surface = surfaceOf(box);
    const start = surface.cellAt(at);
    // A region that leaves this window is too large to preview.
    const window = surface.clip({ x: start.x - 128, y: start.y - 128, width: 257, height: 257 });
    const bounds = surface.limits ? window : overlap(window, fillBounds(surface, start));
    const belongs = likeStart(surface, paint, start);
    const cells = floodCells(start, bounds, surface.lattice, belongs, MAX_PREVIEW_TILES);
    if (cells.length > MAX_PREVIEW_TILES) return {};
    return { ghosts: ghostsOf(surface, paint.over(cells, start)) };
  },
  press(box, paint, { at, shift }) {
    const surface = surfaceOf(box);
    const start = surface.cellAt(at);
    const bounds = fillBounds(surface, start);
    if (!surface.holds(start) || tooLarge(box, bounds)) return undefined;
    const belongs = likeStart(surface, paint(), start);
    const cells = shift
      ? rectCells(bounds).filter(belongs)
      : floodCells(start, bounds, surface.lattice, belongs);
    lay(box, 'Fill', paint().over(cells, start));
    return undefined;
  },
  secondary: captureTiles,
});
