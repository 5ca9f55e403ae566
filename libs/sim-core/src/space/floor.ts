import { Cell, isWalkClear, NavGrid, nearestOpen, type Bounds } from '@isorama/nav';
import { pointOn, type LevelGrid } from '../level';
import type { Search } from './mirror';
import { scaled, type WorldPoint } from './points';

/**
 * Against walls a unit is a square of this half-size, in cells. Under half a cell, so that it fits
 * wherever a path leads. It is not a round number, or round strides would put its edge exactly on a
 * cell's, which counts as touching on one side alone.
 */
export const CLEARANCE = 0.299_999_9;

/** In cells. Under a unit's width, or it could slip between two walls that meet at a corner. */
const LONGEST_PART = 0.5;

/** How far from a wall's inside a unit is still moved to open ground, in cells. */
const RESCUE_CELLS = 64;

export const NO_CELLS: LevelGrid = { x: 0, y: 0, width: 0, height: 0, cells: new Uint8Array() };

/** What lies beyond the bounds of a floor's grid. */
export const outsideOf = (floor: number): Cell => (floor === 0 ? Cell.Solid : Cell.Gap);

/** A change to a floor: new bounds, and then cells as `x, y, value` runs of three. */
export interface Reshape {
  floor?: number;
  bounds?: Bounds;
  cells: number[];
}

/** One floor's nav grid, measured in world units. The points that it gives are on that floor. */
export class Floor {
  readonly grid: NavGrid;
  readonly cellsPerUnit: number;
  private copied?: { version: number; cells: LevelGrid };
  private readonly fits: (x: number, y: number, from: WorldPoint) => boolean = (x, y) =>
    this.touchedAt(x, y) < Cell.Solid;

  constructor(
    readonly number: number,
    block: LevelGrid,
    readonly cellUnits: number,
    private readonly search: Search,
  ) {
    this.grid = new NavGrid(block.width, block.height, block);
    this.cellsPerUnit = 1 / cellUnits;
  }

  get bounds(): Bounds {
    const { x, y, width, height } = this.grid;
    return { x, y, width, height };
  }

  /** The same copy until the cells change. */
  copy(): LevelGrid {
    const { version } = this.grid;
    if (this.copied?.version !== version) this.copied = { version, cells: this.grid.read() };
    return this.copied.cells;
  }

  reshape({ bounds, cells }: Reshape): void {
    if (bounds) this.grid.resize(bounds, outsideOf(this.number));
    for (let at = 0; at < cells.length; at += 3) {
      // Endless ground may have left a changed cell behind.
      const [x, y] = [cells[at], cells[at + 1]];
      if (!this.has(x, y) || this.grid.get(x, y) === cells[at + 2]) continue;
      this.grid.set(x, y, cells[at + 2] as Cell);
      this.search.noteEdit?.(this.grid, { x, y });
    }
  }

  has(column: number, row: number): boolean {
    const { x, y, width, height } = this.grid;
    return column >= x && row >= y && column < x + width && row < y + height;
  }

  /** Whether there is anything here but a gap. */
  holdsAt(x: number, y: number): boolean {
    const scale = this.cellsPerUnit;
    return this.has(Math.floor(x * scale), Math.floor(y * scale)) && this.kindAt(x, y) !== Cell.Gap;
  }

  kindAt(x: number, y: number): number {
    return this.grid.get(Math.floor(x * this.cellsPerUnit), Math.floor(y * this.cellsPerUnit));
  }

  /** The cells that a unit here would touch, or-ed together: `Cell.Solid` or more means a wall. */
  touchedAt(x: number, y: number): number {
    const { grid, cellsPerUnit } = this;
    const left = Math.floor(x * cellsPerUnit - CLEARANCE);
    const right = Math.floor(x * cellsPerUnit + CLEARANCE);
    const top = Math.floor(y * cellsPerUnit - CLEARANCE);
    const bottom = Math.floor(y * cellsPerUnit + CLEARANCE);
    const { x: originX, y: originY, width, height, cells } = grid;
    if (left < originX || top < originY || right >= originX + width || bottom >= originY + height)
      return Cell.Solid;
    const upper = (top - originY) * width - originX;
    const lower = (bottom - originY) * width - originX;
    return cells[upper + left] | cells[upper + right] | cells[lower + left] | cells[lower + right];
  }

  /** Whether every cell is open in the box that a unit sweeps between two points. Quick and strict. */
  isAllOpen(x0: number, y0: number, x1: number, y1: number): boolean {
    const { cellsPerUnit } = this;
    const { x, y, width, height, cells } = this.grid;
    const left = (x0 < x1 ? x0 : x1) * cellsPerUnit - CLEARANCE - x;
    const right = (x0 < x1 ? x1 : x0) * cellsPerUnit + CLEARANCE - x;
    const top = (y0 < y1 ? y0 : y1) * cellsPerUnit - CLEARANCE - y;
    const bottom = (y0 < y1 ? y1 : y0) * cellsPerUnit + CLEARANCE - y;
    if (left < 0 || top < 0 || right >= width || bottom >= height) return false;
    for (let row = top | 0; row <= bottom; row++) {
      for (let column = left | 0; column <= right; column++) {
        if (cells[row * width + column] !== Cell.Open) return false;
      }
    }
    return true;
  }

  isOpen({ x, y }: WorldPoint): boolean {
    return this.kindAt(x, y) === Cell.Open && this.touchedAt(x, y) < Cell.Solid;
  }

  walks(x0: number, y0: number, x1: number, y1: number): boolean {
    const scale = this.cellsPerUnit;
    return isWalkClear(this.grid, x0 * scale, y0 * scale, x1 * scale, y1 * scale, CLEARANCE);
  }

  /**
   * A blocked move slides along x, else along y; at a corner that allows both, along its larger
   * part. A long one goes in parts, so it skips no cell.
   */
  slide(from: WorldPoint, dx: number, dy: number, mayEnter = this.fits): WorldPoint {
    const at = pointOn(from.x, from.y, this.number);
    const cells = Math.max(Math.abs(dx), Math.abs(dy)) * this.cellsPerUnit;
    const parts = Math.ceil(cells / LONGEST_PART);
    for (let part = 0; part < parts; part++) {
      const toX = at.x + dx / parts;
      const toY = at.y + dy / parts;
      if (mayEnter(toX, toY, at)) {
        at.x = toX;
        at.y = toY;
        continue;
      }
      const alongX = dx !== 0 && mayEnter(toX, at.y, at);
      const alongY = dy !== 0 && mayEnter(at.x, toY, at);
      if (alongX && !(alongY && Math.abs(dy) > Math.abs(dx))) at.x = toX;
      else if (alongY) at.y = toY;
      else break;
    }
    return at;
  }

  nearestOpen(to: WorldPoint): WorldPoint | undefined {
    const at = pointOn(to.x, to.y, this.number);
    if (this.isOpen(at)) return at;
    if (this.kindAt(at.x, at.y) === Cell.Open) return this.inset(at);
    const { x, y } = scaled(at, this.cellsPerUnit);
    const centre = nearestOpen(this.grid, x, y, RESCUE_CELLS);
    return centre ? scaled(pointOn(centre.x, centre.y, this.number), this.cellUnits) : undefined;
  }

  /** The point nearest to `at` where a unit is wholly inside the same cell. */
  inset({ x, y }: WorldPoint): WorldPoint {
    const slack = (0.49 - CLEARANCE) * this.cellUnits;
    const clamp = (value: number) => {
      const middle = (Math.floor(value * this.cellsPerUnit) + 0.5) * this.cellUnits;
      return Math.min(middle + slack, Math.max(middle - slack, value));
    };
    return pointOn(clamp(x), clamp(y), this.number);
  }
}
