import { cellKey, inRect, type Cell, type CellRect, type Lattice } from './lattice';

/** The cells from one to another, both included, each touching the last. */
export function lineCells(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (steps === 0) return [from];
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * step) / steps),
    y: from.y + Math.round(((to.y - from.y) * step) / steps),
  }));
}

/** The same line with its diagonal steps filled in, so that each cell shares an edge with the last. */
export function joinedLineCells(from: Cell, to: Cell): Cell[] {
  return lineCells(from, to).flatMap((cell, index, line) => {
    const last = line[index - 1] ?? cell;
    return cell.x !== last.x && cell.y !== last.y ? [{ x: cell.x, y: last.y }, cell] : [cell];
  });
}

/** The cells that a round brush, `size` cells across, covers along `path`. Each comes once. */
export function widened(path: readonly Cell[], size: number): Cell[] {
  const reach = Math.floor(size / 2);
  const middle = (size - 1) / 2 - reach;
  const nib = rectCells({ x: -reach, y: -reach, width: size, height: size }).filter(
    ({ x, y }) => Math.hypot(x - middle, y - middle) <= size / 2,
  );
  const cells = path.flatMap((at) => nib.map(({ x, y }) => ({ x: at.x + x, y: at.y + y })));
  return [...new Map(cells.map((cell) => [cellKey(cell.x, cell.y), cell])).values()];
}

/** The cell nearest `to` that lies straight along an axis or a diagonal from `from`. */
export function straightened(from: Cell, to: Cell): Cell {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (across > 2 * down) return { x: to.x, y: from.y };
  if (down > 2 * across) return { x: from.x, y: to.y };
  return squared(from, to);
}

/** The corner toward `to` that makes a square with `from`. */
export function squared(from: Cell, to: Cell): Cell {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) };
}

export function rectCells({ x, y, width, height }: CellRect): Cell[] {
  const cells: Cell[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) cells.push({ x: column, y: row });
  }
  return cells;
}

/**
 * The cells within `bounds` that `start` reaches across edges, through cells that `belongs`.
 * It stops once it has more than `limit`.
 */
export function floodCells(
  start: Cell,
  bounds: CellRect,
  lattice: Lattice,
  belongs: (cell: Cell) => boolean,
  limit = Infinity,
): Cell[] {
  const seen = new Uint8Array(bounds.width * bounds.height);
  const cells: Cell[] = [];
  const visit = (cell: Cell) => {
    if (!inRect(bounds, cell)) return;
    const index = (cell.y - bounds.y) * bounds.width + cell.x - bounds.x;
    if (seen[index]) return;
    seen[index] = 1;
    if (belongs(cell)) cells.push(cell);
  };
  visit(start);
  for (const cell of cells) {
    if (cells.length > limit) break;
    const { x, y } = lattice.toAxial(cell);
    for (const step of lattice.steps) visit(lattice.fromAxial({ x: x + step.x, y: y + step.y }));
  }
  return cells;
}
