import type { WalkMap } from '../grid/walk-map';
import { frontier } from './frontier';
import { MAX_DETOUR, octile } from './octile';

/** Every cell whose centre is within `range` of a cell's centre, in map coordinates. */
export interface Goal {
  x: number;
  y: number;
  range: number;
}

/** Best-first search over a map's spots. Subclasses say which spots follow from one. */
export abstract class GridSearch {
  /** False if the search ran out of work first. */
  arrived = false;
  protected readonly map: WalkMap;
  protected readonly goalX: number;
  protected readonly goalY: number;
  protected readonly rangeSquared: number;
  readonly #rangeWalk: number;

  constructor(map: WalkMap, { x, y, range }: Goal) {
    this.map = map;
    this.goalX = x;
    this.goalY = y;
    this.rangeSquared = Math.floor(range * range);
    this.#rangeWalk = Math.ceil(range * MAX_DETOUR);
  }

  /** The frontier's node in the goal or, if work runs out, the closed node nearest to it. */
  run(start: number, maxWork: number): number {
    const { map } = this;
    frontier.reset(map.spotCount, start);
    let nearest = 0;
    let nearestSquared = Infinity;
    for (let node = frontier.close(); node >= 0; node = frontier.close()) {
      const x = map.xOf(frontier.keys[node]);
      const y = map.yOf(frontier.keys[node]);
      const squared = this.squaredToGoal(x, y);
      if (squared < nearestSquared) {
        nearest = node;
        nearestSquared = squared;
      }
      this.arrived = squared <= this.rangeSquared;
      if (this.arrived || frontier.work > maxWork) break;
      this.expand(node, x, y);
    }
    return nearest;
  }

  protected abstract expand(node: number, x: number, y: number): void;

  protected squaredToGoal(x: number, y: number): number {
    return (x - this.goalX) * (x - this.goalX) + (y - this.goalY) * (y - this.goalY);
  }

  protected reach(x: number, y: number, parent: number, cost: number): void {
    const node = frontier.nodeFor(y * this.map.stride + x);
    const { costs, estimates } = frontier;
    if (cost >= costs[node]) return;
    if (costs[node] === Infinity) {
      const estimate = octile(x - this.goalX, y - this.goalY) - this.#rangeWalk;
      estimates[node] = estimate > 0 ? estimate : 0;
    } else if (estimates[node] < 0) {
      // With fractional costs, rounding can make a way to a closed node look a hair cheaper.
      return;
    }
    frontier.open(node, parent, cost);
  }
}
