import { NAV_KINDS, type LevelGrid } from '@isorama/sim-core/level';
import { Footprints } from 'lucide-react';
import { navCellsOf } from '../../tools/probes/nav-cells';
import type { Overlay } from './overlay';

const TINTS = { open: [70, 210, 140, 46], slow: [245, 190, 60, 130], solid: [240, 70, 70, 115] };
const PIXELS = new Uint32Array(Uint8Array.from(NAV_KINDS.flatMap((kind) => TINTS[kind])).buffer);

const pictures = new WeakMap<LevelGrid, OffscreenCanvas>();

function pictureOf(grid: LevelGrid): OffscreenCanvas {
  const known = pictures.get(grid);
  if (known) return known;
  const image = new ImageData(grid.width, grid.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = PIXELS[grid.cells[i]];
  const canvas = new OffscreenCanvas(grid.width, grid.height);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  pictures.set(grid, canvas);
  return canvas;
}

/** Open, slow and solid cells, exactly as a match would get them. */
export const navOverlay: Overlay = {
  id: 'nav',
  toggle: { title: 'Nav Cells', icon: Footprints, keys: ['N'] },
  tool: 'walls',
  draw({ pen, scene, visible }) {
    const cells = navCellsOf(scene);
    if (typeof cells === 'string')
      pen.label(
        { x: visible.x + visible.width / 2, y: visible.y },
        'No nav cells: see Problems',
        undefined,
        20,
      );
    else if (cells.grid.cells.length > 0)
      pen.cells(scene.ground, cells.grid, pictureOf(cells.grid));
  },
};
