import { Cell, type Point } from './cell';
import { checkNotNegative, checkPosition } from './checks';
import type { NavGrid } from './nav-grid';

/**
 * The centre of the open cell that holds a position, or else the nearest centre of an open cell
 * within `maxDistance`. Null if there is none. It may lie behind a wall.
 */
export function nearestOpen(
  grid: NavGrid,
  x: number,
  y: number,
  maxDistance = Infinity,
): Point | null {
  checkPosition(x, y);
  checkNotNegative('maxDistance', maxDistance);
  if (grid.get(Math.floor(x), Math.floor(y)) === Cell.Open) {
    return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
  }

  const right = grid.x + grid.width - 1;
  const bottom = grid.y + grid.height - 1;
  const middleX = Math.max(grid.x, Math.min(Math.floor(x), right));
  const middleY = Math.max(grid.y, Math.min(Math.floor(y), bottom));
  const lastRing = Math.max(grid.width, grid.height);
  let best: Point | null = null;
  let bestSquared = maxDistance * maxDistance;
  // Square rings, outward. No centre on a ring is nearer than its number less a half.
  for (let ring = 0; ring <= lastRing && ring - 0.5 <= Math.sqrt(bestSquared); ring++) {
    const lastY = Math.min(middleY + ring, bottom);
    for (let cellY = Math.max(middleY - ring, grid.y); cellY <= lastY; cellY++) {
      const step = Math.abs(cellY - middleY) === ring ? 1 : 2 * ring;
      for (let cellX = middleX - ring; cellX <= middleX + ring; cellX += step) {
        if (grid.get(cellX, cellY) !== Cell.Open) continue;
        const dx = cellX + 0.5 - x;
        const dy = cellY + 0.5 - y;
        const squared = dx * dx + dy * dy;
        if (best ? squared >= bestSquared : squared > bestSquared) continue;
        best = { x: cellX + 0.5, y: cellY + 0.5 };
        bestSquared = squared;
      }
    }
  }
  return best;
}
