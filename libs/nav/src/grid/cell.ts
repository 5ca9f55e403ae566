/** What a cell is to a walker. A slow cell is solid to a search, unless it starts or ends there. */
export const Cell = { Open: 0, Slow: 1, Solid: 2 } as const;
export type Cell = (typeof Cell)[keyof typeof Cell];

export interface Point {
  x: number;
  y: number;
}

/** A rectangle of cells. `x` and `y` are its lowest coordinates, and may be negative. */
export interface Bounds extends Point {
  width: number;
  height: number;
}

/** A rectangle with its content, row by row. */
export interface CellBlock extends Bounds {
  cells: Uint8Array;
  /** Each cell's cost, where some differ from 1. */
  costs?: Float32Array;
}
