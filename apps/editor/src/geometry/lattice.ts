import { boundsOf } from '@isorama/scene';

/** A cell's column and row. */
export interface Cell {
  x: number;
  y: number;
}

/** A rectangle of cells. */
export interface CellRect extends Cell {
  width: number;
  height: number;
}

/**
 * Axes in which one step is the same move on screen wherever it starts. They are the map's own,
 * except on staggered and hexagonal maps, where every other row or column is shifted. Stamps,
 * lines, fills and terrain work in these axes, and so keep their shape on every kind of map.
 */
export interface Lattice {
  toAxial(cell: Cell): Cell;
  fromAxial(axial: Cell): Cell;
  /** The axial steps to the cells that share an edge. */
  steps: readonly Cell[];
  /** Whether the axes run diagonally on screen. */
  diagonal: boolean;
}

export interface LatticeLayout {
  orientation: string;
  staggerAxis?: string;
  staggerIndex?: string;
}

const SQUARE_STEPS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

export function latticeOf({ orientation, staggerAxis, staggerIndex }: LatticeLayout): Lattice {
  if (orientation !== 'staggered' && orientation !== 'hexagonal') {
    const same = (cell: Cell) => cell;
    const diagonal = orientation === 'isometric';
    return { toAxial: same, fromAxial: same, steps: SQUARE_STEPS, diagonal };
  }
  const byColumn = staggerAxis === 'x';
  const shift = staggerIndex === 'even' ? -1 : 1;
  const along = byColumn ? 1 : -1;
  const hexSteps = [
    { x: 1, y: along },
    { x: -1, y: -along },
  ];
  // `across` and `down` count half cells on screen.
  return {
    toAxial({ x, y }) {
      const across = byColumn ? x : 2 * x + shift * (y & 1);
      const down = byColumn ? 2 * y + shift * (x & 1) : y;
      return { x: (down + across) / 2, y: (down - across) / 2 };
    },
    fromAxial({ x, y }) {
      const across = x - y;
      const down = x + y;
      return byColumn
        ? { x: across, y: (down - shift * (across & 1)) / 2 }
        : { x: (across - shift * (down & 1)) / 2, y: down };
    },
    steps: orientation === 'hexagonal' ? [...SQUARE_STEPS, ...hexSteps] : SQUARE_STEPS,
    diagonal: true,
  };
}

/** One number for each cell within 2²⁵ of the origin, to key a `Map` or a `Set`. */
export function cellKey(x: number, y: number): number {
  return y * 0x4000000 + x;
}

export function inRect(rect: CellRect, { x, y }: Cell): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/** The smallest rectangle that holds all of `cells`, of which there must be some. */
export function rectAround(cells: Iterable<Cell>): CellRect {
  const { x, y, width, height } = boundsOf(cells);
  return { x, y, width: width + 1, height: height + 1 };
}

/** The cells in both rectangles; its width or height is 0 when there are none. */
export function overlap(a: CellRect, b: CellRect): CellRect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  const height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  return { x, y, width, height };
}
