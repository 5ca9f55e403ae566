import type { Point } from '../grid/cell';
import { FARTHEST, FINEST, FlowField, type Source } from '../steering/flow-field';
import { MOST_FLOOR, type Floors, type Landing } from './floors';

interface Climb extends Source {
  landing: Landing;
}

interface FloorFlow {
  field: FlowField;
  /** The stairs that have been the best way on from their landings, at the distance that they gave. */
  climbs: Climb[];
}

const NO_WAY: FloorFlow = { field: new FlowField(), climbs: [] };

/** The way to one goal from every cell of every floor: a flow field for each, joined by the stairs. */
export class FlowFieldAcross {
  /** By floor, from the lowest that there can be. */
  readonly #flows = new Array<FloorFlow>(2 * MOST_FLOOR + 1).fill(NO_WAY);

  /** Covers the cells within `maxDistance` of the goal on foot, and reuses the last buffers. */
  build(floors: Floors, goal: Point, maxDistance = Infinity): this {
    const flows = this.#flows;
    const spare = flows.filter((flow) => flow !== NO_WAY);
    flows.fill(NO_WAY);
    const start = (floor: number): FloorFlow =>
      (flows[floor + MOST_FLOOR] = { field: spare.pop()?.field ?? new FlowField(), climbs: [] });
    start(goal.floor ?? 0).field.build(floors.grid(goal.floor), goal, maxDistance);

    // A way may leave a floor and come back, so this goes on until no stairs shorten any.
    const most = Math.min(maxDistance, FARTHEST) - FINEST;
    for (let found = this.#shortcuts(floors, most); found.length > 0;) {
      const { floor } = found[0].landing;
      const grid = floors.grid(floor);
      if (this.#flowOn(floor) === NO_WAY) start(floor).field.cover(grid, goal, maxDistance);
      const { field, climbs } = this.#flowOn(floor);
      const sources = found.filter(({ landing }) => landing.floor === floor);
      field.spread(grid, sources);
      climbs.push(...sources);
      found = this.#shortcuts(floors, most);
    }
    for (const floor of floors.numbers) {
      const flow = this.#flowOn(floor);
      flow.climbs = flow.climbs.filter(
        ({ x, y, distance }) => distance - flow.field.distanceAt(x, y) < 0.75 * FINEST,
      );
    }
    return this;
  }

  /** One floor's field. Its direction means nothing in a cell that has `stairsAt`. */
  on(floor = 0): FlowField {
    return this.#flowOn(floor).field;
  }

  /** The landing in a cell, if the way on from there is by its stairs. */
  stairsAt(x: number, y: number, floor = 0): Landing | undefined {
    for (const climb of this.#flowOn(floor).climbs)
      if (climb.x === x && climb.y === y) return climb.landing;
    return undefined;
  }

  #flowOn(floor: number): FloorFlow {
    return this.#flows[floor + MOST_FLOOR] ?? NO_WAY;
  }

  /** The landings that are nearer the goal by their stairs than by any way so far, nearest first. */
  #shortcuts(floors: Floors, most: number): Climb[] {
    const found: Climb[] = [];
    for (const landing of floors.landings) {
      const { x, y, floor, cost } = landing;
      const end = floors.otherEnd(landing);
      const distance = this.on(end.floor).distanceAt(end.x, end.y) + cost;
      const isShorter = distance < most && distance + FINEST < this.on(floor).distanceAt(x, y);
      if (isShorter && floors.isOpen(landing)) found.push({ x, y, distance, landing });
    }
    return found.sort((a, b) => a.distance - b.distance);
  }
}
