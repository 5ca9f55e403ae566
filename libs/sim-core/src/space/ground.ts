import {
  castRay,
  Cell,
  findPath,
  hasLineOfSight,
  isReachable,
  isWalkClear,
  NavGrid,
  nearestOpen,
  smoothPath,
  steer,
  type Bounds,
  type Route,
} from '@isorama/nav';
import type { CoreConfig } from '../config/core';
import type { LevelGrid } from '../level';
import { type Search } from './mirror';
import { scaled, type Point } from './points';

/**
 * Against walls a unit is a square of this half-size, in cells. Under half a cell, so that it fits
 * wherever a path leads. It is not a round number, or round strides would put its edge exactly on a
 * cell's, which counts as touching on one side alone.
 */
const CLEARANCE = 0.299_999_9;

/** In cells. Under a unit's width, or it could slip between two walls that meet at a corner. */
const LONGEST_PART = 0.5;

/** How far from a wall's inside a unit is still moved to open ground, in cells. */
const RESCUE_CELLS = 64;

/** The ground as bots may know it, in world units. */
export interface Terrain {
  /** World units along a cell's edge. */
  readonly cellUnits: number;
  /** The cells that exist. All else is solid. */
  readonly bounds: Bounds;
  /** Whether a unit could stand here, outside all furniture. */
  isOpen(at: Point): boolean;
  /** The cell under a point, as an index into `NAV_KINDS`. */
  kindAt(x: number, y: number): number;
  canSee(from: Point, to: Point): boolean;
  /** Whether a straight walk meets no wall, and no furniture but at its two ends. */
  canWalk(from: Point, to: Point): boolean;
  canReach(from: Point, to: Point): boolean;
  /** Where a move by held keys ends, after any sliding along walls. */
  slide(from: Point, dx: number, dy: number): Point;
  /** The nearest place where a unit could stand, outside all furniture. */
  nearestOpen(to: Point): Point | undefined;
  /** The corners of a shortest walk, both ends included. */
  path(from: Point, to: Point): Point[] | undefined;
  /**
   * The point to head for now: `to` if the line is clear, else the next corner of `route`, which
   * it keeps up to date. Undefined when `to` is sealed off and `from` is as near as one can get.
   */
  steer(route: Route, from: Point, to: Point, tick: number): Point | undefined;
}

/** A change to a map: new bounds, and then cells as `x, y, value` runs of three. */
export interface Reshape {
  bounds?: Bounds;
  cells: number[];
}

/** A nav grid, measured in world units. */
export class Ground implements Terrain {
  readonly grid: NavGrid;
  readonly cellsPerUnit: number;
  private copied?: { version: number; cells: LevelGrid };
  private readonly fits: (x: number, y: number, from: Point) => boolean = (x, y) =>
    this.touchedAt(x, y) < Cell.Solid;

  constructor(
    block: LevelGrid,
    readonly cellUnits: number,
    public movement: CoreConfig['movement'],
    private readonly search: Search = { findPath },
  ) {
    this.grid = new NavGrid(block.width, block.height, { ...block, repeatable: true });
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
    if (bounds) this.grid.resize(bounds, Cell.Solid);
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

  cellOf({ x, y }: Point): Point {
    return { x: Math.floor(x * this.cellsPerUnit), y: Math.floor(y * this.cellsPerUnit) };
  }

  centreOf(cell: Point): Point {
    return { x: (cell.x + 0.5) * this.cellUnits, y: (cell.y + 0.5) * this.cellUnits };
  }

  kindAt(x: number, y: number): number {
    return this.grid.get(Math.floor(x * this.cellsPerUnit), Math.floor(y * this.cellsPerUnit));
  }

  isSameCell(x0: number, y0: number, x1: number, y1: number): boolean {
    const scale = this.cellsPerUnit;
    return (
      Math.floor(x0 * scale) === Math.floor(x1 * scale) &&
      Math.floor(y0 * scale) === Math.floor(y1 * scale)
    );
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

  /** The point nearest to `at` where a unit is wholly inside the same cell. */
  inset(at: Point): Point {
    const centre = this.centreOf(this.cellOf(at));
    const slack = (0.49 - CLEARANCE) * this.cellUnits;
    const clamp = (value: number, middle: number) =>
      Math.min(middle + slack, Math.max(middle - slack, value));
    return { x: clamp(at.x, centre.x), y: clamp(at.y, centre.y) };
  }

  /** The share of a straight flight that is flown before it meets a wall. */
  flight(from: Point, to: Point): number {
    const scale = this.cellsPerUnit;
    return castRay(this.grid, from.x * scale, from.y * scale, to.x * scale, to.y * scale);
  }

  isOpen({ x, y }: Point): boolean {
    return this.kindAt(x, y) === Cell.Open && this.touchedAt(x, y) < Cell.Solid;
  }

  canSee(from: Point, to: Point): boolean {
    return this.sees(from.x, from.y, to.x, to.y);
  }

  sees(x0: number, y0: number, x1: number, y1: number): boolean {
    const scale = this.cellsPerUnit;
    return hasLineOfSight(this.grid, x0 * scale, y0 * scale, x1 * scale, y1 * scale);
  }

  canWalk(from: Point, to: Point): boolean {
    return this.walks(from.x, from.y, to.x, to.y);
  }

  walks(x0: number, y0: number, x1: number, y1: number): boolean {
    const scale = this.cellsPerUnit;
    return isWalkClear(this.grid, x0 * scale, y0 * scale, x1 * scale, y1 * scale, CLEARANCE);
  }

  canReach(from: Point, to: Point): boolean {
    return isReachable(this.grid, this.cellOf(from), this.cellOf(to));
  }

  /**
   * A blocked move slides along x, else along y; at a corner that allows both, along its larger
   * part. A long one goes in parts, so it skips no cell.
   */
  slide(from: Point, dx: number, dy: number, mayEnter = this.fits): Point {
    const at = { x: from.x, y: from.y };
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

  nearestOpen(to: Point): Point | undefined {
    if (this.isOpen(to)) return { x: to.x, y: to.y };
    if (this.kindAt(to.x, to.y) === Cell.Open) return this.inset(to);
    const { x, y } = scaled(to, this.cellsPerUnit);
    const centre = nearestOpen(this.grid, x, y, RESCUE_CELLS);
    return centre ? scaled(centre, this.cellUnits) : undefined;
  }

  path(from: Point, to: Point): Point[] | undefined {
    const found = this.search.findPath(this.grid, this.cellOf(from), this.cellOf(to));
    if (!found) return undefined;
    return smoothPath(this.grid, found.points, CLEARANCE).map((cell) => this.centreOf(cell));
  }

  steer(route: Route, from: Point, to: Point, tick: number): Point | undefined {
    const { routeRefreshTicks, waypointSkip } = this.movement;
    const scale = this.cellsPerUnit;
    const options = {
      radius: CLEARANCE,
      refreshTicks: routeRefreshTicks,
      skipDistance: waypointSkip * scale,
      findPath: this.search.findPath,
    };
    const goal = scaled(to, scale);
    const way = { x: 0, y: 0 };
    const { x, y } = scaled(from, scale);
    if (!steer(this.grid, route, x, y, goal.x, goal.y, tick, options, way)) return undefined;
    return way.x === goal.x && way.y === goal.y ? to : scaled(way, this.cellUnits);
  }
}
