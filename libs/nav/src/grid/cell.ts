/**
 * What a cell is to a walker. A slow cell is solid to a search, unless it starts or ends there. A gap
 * has no floor: it stops feet, but not sight. So `>= Cell.Solid` means that nobody can stand there.
 */
export const Cell = { Open: 0, Slow: 1, Solid: 2, Gap: 3 } as const;
export type Cell = (typeof Cell)[keyof typeof Cell];

/** A position in any space. This library takes and gives cells. */
export interface Point {
  x: number;
  y: number;
  /** 0 if left out. A single grid takes no notice of it. */
  floor?: number;
}

/** A rectangle of cells. `x` and `y` are its lowest coordinates, and may be negative. */
export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A rectangle with its content, row by row. */
export interface CellBlock extends Bounds {
  cells: Uint8Array;
  /** Each cell's cost, where some differ from 1. */
  costs?: Float32Array;
}
