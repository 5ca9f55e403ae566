import { cellNoise, weightedChoice, type ScreenPoint } from '@isorama/scene';
import { cellKey, type Cell } from '../../geometry/lattice';
import { lineCells, widened } from '../../geometry/shapes';
import { repeated, type PlacedTile, type Stamp } from '../../geometry/stamp';
import type { Surface } from '../surface';
import type { Paint } from './paint';

const axialCell = (surface: Surface, at: ScreenPoint) =>
  surface.lattice.toAxial(surface.cellAt(at));

/** A paint that decides each cell on its own, through a round brush `size` cells across. */
function cellPaint(
  surface: Surface,
  size: number,
  gidFor: (cell: Cell) => number | undefined,
): Paint {
  const over = (cells: readonly Cell[]) => place(cells, gidFor);
  return {
    over,
    along({ from, to }) {
      const path = lineCells(axialCell(surface, from), axialCell(surface, to));
      return over(widened(path, size).map(surface.lattice.fromAxial));
    },
  };
}

function place(cells: readonly Cell[], gidFor: (cell: Cell) => number | undefined) {
  const tiles: PlacedTile[] = [];
  for (const cell of cells) {
    const gid = gidFor(cell);
    if (gid !== undefined) tiles.push({ x: cell.x, y: cell.y, gid });
  }
  return tiles;
}

export function erasePaint(surface: Surface, size: number): Paint {
  return cellPaint(surface, size, () => 0);
}

/** Gives a share of the cells, `density`, one of the stamp's tiles, by their probabilities. */
export function scatterPaint(
  surface: Surface,
  stamp: Stamp,
  { size, density, seed }: { size: number; density: number; seed: number },
): Paint {
  const choices = stamp.tiles.map(({ gid }) => ({
    gid,
    weight: surface.scene.tile(gid)?.probability ?? 1,
  }));
  return cellPaint(surface, size, ({ x, y }) => {
    const roll = cellNoise(seed, x, y) / density;
    return roll < 1 ? weightedChoice(choices, roll).gid : undefined;
  });
}

/** Lays whole stamps side by side, so that a drag never smears one over another. */
export function stampPaint(surface: Surface, stamp: Stamp, size: number): Paint {
  const { width, height, tiles } = stamp;
  const { toAxial, fromAxial } = surface.lattice;
  if (tiles.length === 1) return cellPaint(surface, size, () => tiles[0].gid);
  return {
    over(cells, start) {
      const gidAt = repeated(stamp, toAxial(start));
      return place(cells, (cell) => gidAt(toAxial(cell)));
    },
    along({ start, from, to }) {
      const held = axialCell(surface, start);
      const first = { x: held.x - Math.floor(width / 2), y: held.y - Math.floor(height / 2) };
      const origins = new Map<number, Cell>();
      for (const cell of lineCells(axialCell(surface, from), axialCell(surface, to))) {
        const x = first.x + Math.floor((cell.x - first.x) / width) * width;
        const y = first.y + Math.floor((cell.y - first.y) / height) * height;
        origins.set(cellKey(x, y), { x, y });
      }
      return [...origins.values()].flatMap((origin) =>
        tiles.map(({ x, y, gid }) => ({ ...fromAxial({ x: origin.x + x, y: origin.y + y }), gid })),
      );
    },
  };
}
