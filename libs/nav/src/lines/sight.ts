import { Cell } from '../grid/cell';
import { checkPosition } from '../grid/checks';
import type { NavGrid } from '../grid/nav-grid';

export const CLEAR = 2;

/** Is asked about each cell of a line in turn, and about those beside a corner that it passes. */
export interface Obstacles {
  get(x: number, y: number, isBeside?: boolean): Cell;
}

/**
 * Whether no solid cell lies between two positions, or under either. A line may graze a corner, but
 * not squeeze between two solid cells that meet at one. The answer is the same both ways.
 */
export function hasLineOfSight(
  grid: NavGrid,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
): boolean {
  // One fixed direction, so that rounding cannot favour either end.
  const forward = x0 < x1 || (x0 === x1 && y0 < y1);
  return (forward ? firstHit(grid, x0, y0, x1, y1) : firstHit(grid, x1, y1, x0, y0)) === CLEAR;
}

/** The fraction of the way, from 0 to 1, that a ray travels before it meets a solid cell. */
export function castRay(grid: NavGrid, x0: number, y0: number, x1: number, y1: number): number {
  return Math.min(firstHit(grid, x0, y0, x1, y1), 1);
}

/** The fraction of the way at which a line meets a solid cell, or `CLEAR`. */
export function firstHit(grid: Obstacles, x0: number, y0: number, x1: number, y1: number): number {
  checkPosition(x0, y0);
  checkPosition(x1, y1);
  let x = Math.floor(x0);
  let y = Math.floor(y0);
  if (grid.get(x, y) === Cell.Solid) return 0;

  const endX = Math.floor(x1);
  const endY = Math.floor(y1);
  const stepX = x1 > x0 ? 1 : -1;
  const stepY = y1 > y0 ? 1 : -1;
  const spanX = Math.abs(x1 - x0);
  const spanY = Math.abs(y1 - y0);
  while (x !== endX || y !== endY) {
    const toEdgeX = stepX > 0 ? x + 1 - x0 : x0 - x;
    const toEdgeY = stepY > 0 ? y + 1 - y0 : y0 - y;
    // Cross-multiplied, so that a line through a corner is an exact tie.
    const lead = toEdgeY * spanX - toEdgeX * spanY;
    const crossesX = y === endY || (x !== endX && lead >= 0);
    const crossesY = !crossesX || (y !== endY && lead === 0);
    const squeezed =
      crossesX &&
      crossesY &&
      grid.get(x + stepX, y, true) === Cell.Solid &&
      grid.get(x, y + stepY, true) === Cell.Solid;
    if (crossesX) x += stepX;
    if (crossesY) y += stepY;
    if (squeezed || grid.get(x, y) === Cell.Solid) {
      return crossesX ? toEdgeX / spanX : toEdgeY / spanY;
    }
  }
  return CLEAR;
}
