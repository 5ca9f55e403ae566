import { frontier } from './frontier';
import { GridSearch } from './grid-search';
import { DIAGONAL } from './octile';

/** A* from cell to cell. A step costs its length times the cost of the cell that it enters. */
export class AStar extends GridSearch {
  protected expand(node: number, x: number, y: number): void {
    const { map } = this;
    const { costs, width } = map.grid;
    const cost = frontier.costs[node];
    const spot = y * map.stride + x;
    const parent = frontier.parents[node];
    const parentSpot = parent < 0 ? -map.stride : frontier.keys[parent];
    for (let dy = -1; dy <= 1; dy++) {
      if (!map.isFree(x, y + dy)) continue;
      for (let dx = -1; dx <= 1; dx++) {
        // The parent has a cheaper way to each cell that shares an edge with it.
        const fromParent = Math.abs(spot + dy * map.stride + dx - parentSpot);
        if (fromParent <= 1 || fromParent === map.stride) continue;
        if (dx === 0 ? dy === 0 : !map.canStep(x, y, dx, dy)) continue;
        const length = dx !== 0 && dy !== 0 ? DIAGONAL : 1;
        const weight = costs ? costs[(y + dy - 1) * width + x + dx - 1] : 1;
        this.reach(x + dx, y + dy, node, cost + length * weight);
      }
    }
  }
}
