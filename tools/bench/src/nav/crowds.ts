import {
  Cell,
  createRoute,
  findPath,
  FlowField,
  hasLineOfSight,
  NavGrid,
  steer,
  type Point,
} from '@isorama/nav';
import { diceFor } from './maps';
import { medianOf, microsecondsOf } from './timing';

const UNIT_COUNT = 500;
const TICKS = 60;
const CELLS_PER_TICK = 0.4;

/** What a game does each tick, on open ground with rocks. Times in microseconds. */
export function measureCrowd(side: number) {
  const roll = diceFor('crowd');
  const grid = new NavGrid(side, side);
  for (let rocks = (side * side) / 400; rocks > 0; rocks--) {
    const [width, height] = [1 + roll(8), 1 + roll(8)];
    const cells = new Uint8Array(width * height).fill(Cell.Solid);
    grid.write({ x: roll(side - width), y: roll(side - height), width, height, cells });
  }
  const openCell = (near?: Point): Point => {
    const x = near ? near.x + roll(200) - 100 : roll(side);
    const y = near ? near.y + roll(200) - 100 : roll(side);
    return grid.get(x, y) === Cell.Open ? { x, y } : openCell(near);
  };
  const trips = Array.from({ length: UNIT_COUNT }, () => {
    const from = openCell();
    return { from, to: openCell(from) };
  });
  const time = (work: () => unknown) => medianOf(7, () => microsecondsOf(work));
  const timeTrips = (work: (from: Point, to: Point) => unknown) =>
    time(() => trips.forEach(({ from, to }) => work(from, to))) / UNIT_COUNT;

  const field = new FlowField();
  const [{ from, to }] = trips;
  return {
    'resize, then a query': time(() => {
      grid.resize({ x: 0, y: 0, width: side, height: side });
      findPath(grid, from, to);
    }),
    query: timeTrips((a, b) => findPath(grid, a, b)),
    'line of sight': timeTrips((a, b) => hasLineOfSight(grid, a.x + 0.5, a.y + 0.5, b.x, b.y)),
    'steer, a unit a tick': timeTrips((a, b) => walk(grid, a, b)) / TICKS,
    'flow field': time(() => field.build(grid, to)),
  };
}

function walk(grid: NavGrid, from: Point, to: Point): void {
  const [route, way, options] = [createRoute(), { x: 0, y: 0 }, { radius: 0.3 }];
  for (let tick = 0, x = from.x + 0.5, y = from.y + 0.5; tick < TICKS; tick++) {
    steer(grid, route, x, y, to.x + 0.5, to.y + 0.5, tick, options, way);
    const share = Math.min(1, CELLS_PER_TICK / Math.hypot(way.x - x, way.y - y));
    x += (way.x - x) * share;
    y += (way.y - y) * share;
  }
}
