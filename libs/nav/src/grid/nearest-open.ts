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
  let best: Point | null = null;
  let bestSquared = maxDistance * maxDistance;

  /** Looks outward along a row. False once this row, and so each one beyond it, is too far away. */
  const scanRow = (cellY: number): boolean => {
    const dy = cellY + 0.5 - y;
    if (cellY < grid.y || cellY > bottom || dy * dy > bestSquared) return false;
    for (const step of [-1, 1]) {
      for (let cellX = middleX; cellX >= grid.x && cellX <= right; cellX += step) {
        const dx = cellX + 0.5 - x;
        const squared = dx * dx + dy * dy;
        if (best ? squared >= bestSquared : squared > bestSquared) break;
        if (grid.get(cellX, cellY) !== Cell.Open) continue;
        best = { x: cellX + 0.5, y: cellY + 0.5 };
        bestSquared = squared;
      }
    }
    return true;
  };
  for (let away = 0, more = true; more; away++) {
    const moreAbove = scanRow(middleY - away);
    more = scanRow(middleY + away + 1) || moreAbove;
  }
  return best;
}
