import { Cell, type Point } from '../grid/cell';
import { checkCellPosition, checkNotNegative, checkPosition } from '../grid/checks';
import type { NavGrid } from '../grid/nav-grid';

/** Absorbs rounding: a body flush with a wall is clear of it, and a bare line cuts no corner. */
const SLACK = 1e-7;

/**
 * Whether a square of half-size `radius` can slide between two positions without overlapping a
 * solid or slow cell. Slow cells under the two positions are exempt, and the square may brush one
 * that it overlaps at either end, as long as its centre stays out.
 */
export function isWalkClear(
  grid: NavGrid,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  radius = 0,
): boolean {
  checkPosition(x0, y0);
  checkPosition(x1, y1);
  checkNotNegative('radius', radius);
  return sweep(grid, x0, y0, x1, y1, radius, Infinity);
}

/** A clear walk that also crosses no cell costlier than both its ends. */
export function isShortcut(
  grid: NavGrid,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  radius: number,
): boolean {
  const maxCost = grid.costs
    ? Math.max(
        grid.getCost(Math.floor(x0), Math.floor(y0)),
        grid.getCost(Math.floor(x1), Math.floor(y1)),
      )
    : Infinity;
  return sweep(grid, x0, y0, x1, y1, radius, maxCost);
}

/**
 * Drops the turns that a straight walk can skip. It takes cells, as `findPath` gives them, and gives
 * some of them back. A unit of half-size `radius` walks between their centres.
 */
export function smoothPath(grid: NavGrid, points: readonly Point[], radius = 0): Point[] {
  checkNotNegative('radius', radius);
  for (const { x, y } of points) checkCellPosition(x, y);
  const kept = points.slice(0, 1);
  for (let i = 1; i < points.length; i++) {
    const from = kept[kept.length - 1];
    const to = points.at(i + 1);
    if (!to || !isShortcut(grid, from.x + 0.5, from.y + 0.5, to.x + 0.5, to.y + 0.5, radius)) {
      kept.push(points[i]);
    }
  }
  return kept;
}

/** Visits, row by row from the start, the span of cells that the square covers. */
function sweep(
  grid: NavGrid,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  radius: number,
  maxCost: number,
): boolean {
  const { cells, width, height } = grid;
  const body = Math.max(radius - SLACK, 0);
  const reach = Math.max(body, SLACK);
  const minX = Math.min(x0, x1);
  const maxX = Math.max(x0, x1);
  const left = Math.floor(minX - body);
  const right = Math.floor(maxX + body);
  const top = Math.floor(Math.min(y0, y1) - body);
  const bottom = Math.floor(Math.max(y0, y1) + body);
  if (left < grid.x || top < grid.y || right >= grid.x + width || bottom >= grid.y + height) {
    return false;
  }

  const level = Math.abs(y1 - y0) < SLACK;
  const slope = level ? 0 : (x1 - x0) / (y1 - y0);
  const costs = maxCost < Infinity ? grid.costs : undefined;
  let brushed = false;
  for (let rowsDone = 0; rowsDone <= bottom - top; rowsDone++) {
    const y = y0 <= y1 ? top + rowsDone : bottom - rowsDone;
    const xAbove = level ? x0 : x0 + (y - reach - y0) * slope;
    const xBelow = level ? x1 : x0 + (y + 1 + reach - y0) * slope;
    const first = Math.max(left, Math.floor((xAbove < xBelow ? xAbove : xBelow) - reach)) | 0;
    const last = Math.min(right, Math.floor((xAbove < xBelow ? xBelow : xAbove) + reach)) | 0;
    const row = ((y - grid.y) * width - grid.x) | 0;
    for (let x = first; x <= last; x++) {
      const index = (row + x) | 0;
      if (costs && costs[index] > maxCost) return false;
      if (cells[index] === Cell.Open) continue;
      if (cells[index] >= Cell.Solid) return false;
      if (!covers(x0, y0, body, x, y) && !covers(x1, y1, body, x, y)) return false;
      brushed = true;
    }
  }
  return !brushed || body === 0 || sweep(grid, x0, y0, x1, y1, 0, Infinity);
}

function covers(x: number, y: number, radius: number, cellX: number, cellY: number): boolean {
  return (
    x + radius >= cellX && x - radius < cellX + 1 && y + radius >= cellY && y - radius < cellY + 1
  );
}
