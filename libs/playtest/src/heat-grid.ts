import type { Level } from '@isorama/packs';
import { CELL_KINDS, gridsOf, pointOn, type TilePoint } from '@isorama/sim-core';

/** What is gathered by place while a match plays. */
export const MEASURES = ['traffic', 'deaths', 'damage', 'congestion', 'stuck'] as const;
export type Measure = (typeof MEASURES)[number];

export const byMeasure = <Value>(make: (measure: Measure) => Value) =>
  Object.fromEntries(MEASURES.map((measure) => [measure, make(measure)])) as Record<Measure, Value>;

const MAX_SIDE_CELLS = 512;
/** In world units. A cell much smaller than a unit would show noise. */
const LEAST_CELL_UNITS = 50;
const ENDLESS_CELL_UNITS = 300;

// A column and a row of 15 bits each make a key that engines keep as a small integer.
const BITS = 15;
const BIAS = 1 << (BITS - 1);
const MASK = (1 << BITS) - 1;
/** The floor lies above those bits, so a key on floor 0 is what stored playtests hold. */
const FLOOR_STEP = 2 ** (2 * BITS);

export function cellKey(column: number, row: number, floor = 0): number {
  const key = (((row + BIAS) & MASK) << BITS) | ((column + BIAS) & MASK);
  return floor === 0 ? key : key + floor * FLOOR_STEP;
}
export const columnOf = (key: number): number => (key & MASK) - BIAS;
export const rowOf = (key: number): number => ((key >> BITS) & MASK) - BIAS;
export const floorOfKey = (key: number): number => Math.floor(key / FLOOR_STEP);

/** The box around all floors. Endless ground has none. */
function extentOf(level: Level) {
  const grids = gridsOf(level).map(({ grid }) => grid);
  if (grids.length === 0) return undefined;
  const [x, y] = [Math.min(...grids.map(({ x }) => x)), Math.min(...grids.map(({ y }) => y))];
  const width = Math.max(...grids.map((grid) => grid.x + grid.width)) - x;
  return { x, y, width, height: Math.max(...grids.map((grid) => grid.y + grid.height)) - y };
}

/** The cells that heat is counted in: a tile each, or several on a huge, fine or endless map. */
export class HeatGrid {
  readonly cellTiles: number;
  /** The corner of cell 0,0. */
  readonly origin: TilePoint;
  /** 0 on endless ground. */
  readonly columns: number;
  readonly rows: number;
  private readonly tilesPerUnit: number;

  constructor(private readonly level: Level) {
    const { tileUnits } = level;
    const grid = extentOf(level);
    this.cellTiles = Math.max(
      1,
      Math.round((grid ? LEAST_CELL_UNITS : ENDLESS_CELL_UNITS) / tileUnits),
      grid ? Math.ceil(Math.max(grid.width, grid.height) / MAX_SIDE_CELLS) : 1,
    );
    this.origin = { x: grid?.x ?? 0, y: grid?.y ?? 0 };
    this.columns = Math.ceil((grid?.width ?? 0) / this.cellTiles);
    this.rows = Math.ceil((grid?.height ?? 0) / this.cellTiles);
    this.tilesPerUnit = 1 / tileUnits;
  }

  get cellUnits(): number {
    return this.cellTiles * this.level.tileUnits;
  }

  /** The cell under a point in world units. */
  keyAt(x: number, y: number, floor = 0): number {
    const { origin, cellTiles, tilesPerUnit } = this;
    return cellKey(
      Math.floor((x * tilesPerUnit - origin.x) / cellTiles),
      Math.floor((y * tilesPerUnit - origin.y) / cellTiles),
      floor,
    );
  }

  middleOf(key: number): TilePoint {
    const { origin, cellTiles } = this;
    return pointOn(
      origin.x + (columnOf(key) + 0.5) * cellTiles,
      origin.y + (rowOf(key) + 0.5) * cellTiles,
      floorOfKey(key),
    );
  }

  /** The cells that have open ground. Furniture is left out, since units go around it. */
  openCells(): Set<number> {
    const { cellTiles, origin } = this;
    const open = new Set<number>();
    for (const { floor, grid } of gridsOf(this.level)) {
      const { width, cells } = grid;
      for (let index = 0; index < cells.length; index++) {
        if (CELL_KINDS[cells[index]] !== 'open') continue;
        const x = grid.x - origin.x + (index % width);
        const y = grid.y - origin.y + Math.floor(index / width);
        open.add(cellKey(Math.floor(x / cellTiles), Math.floor(y / cellTiles), floor));
      }
    }
    return open;
  }
}
