import { Cell, type Route } from '@isorama/nav';
import { floorOf } from '../level';
import type { Reshape } from '../space/floor';
import type { GroundChange } from '../space/ground';
import { Places } from '../space/places';
import { lengthOf, type WorldPoint } from '../space/points';
import { Intent, wakeAll } from '../state/units';
import type { World } from '../world';
import { CROWD_BEAT } from './crowding';
import { goTo } from './steering';

/** In cells: more than a unit goes between two looks at its way, with its width. */
const NEARBY = 2;
const NO_POINTS: Route['points'] = [];

/** Changes a floor. Those in new walls step out, and all whose way it may touch look at that again. */
export const reshape = (world: World, change: Reshape): void => reshapeAll(world, [change]);

/** As `reshape`, for changes that come at once. Nobody may be on stairs that they replace. */
export function reshapeAll(world: World, all: readonly GroundChange[], hasShifted = false): void {
  const { state, ground, units } = world;
  const real = all.filter(({ bounds, stairs, cells }) => bounds || stairs || cells.length > 0);
  if (real.length === 0) return;
  const isInFurniture = (slot: number) =>
    ground.kindAt(units.x[slot], units.y[slot], units.floor[slot]) === Cell.Slow;
  const changes = changesIn(
    world,
    real.flatMap(({ cells }) => cells),
  );
  const { slots, count } = world.census.living();
  const living = slots.subarray(0, count);
  const isWide = hasShifted || real.some(({ bounds, stairs }) => bounds || stairs);
  const touched = isWide ? living : living.filter(changes.mayTouch);
  // After a shift, the old ground no longer lies under them.
  const seated = new Set(touched.filter((slot) => hasShifted || isInFurniture(slot)));

  for (const { floor, bounds, cells, stairs } of real) {
    const change = { bounds, cells, ...floorOf({ floor }), ...(stairs && { stairs }) };
    state.reshapes = withChange(state.reshapes, change);
    if (!floor) state.bounds = bounds ?? state.bounds;
    ground.reshape(change);
  }
  wakeAll(units);

  for (const slot of touched) {
    units.coast[slot] = 0;
    if (units.barred[slot]) goTo(world, slot, world.goalOf(slot), units.pace[slot]);
    if (units.intent[slot] >= Intent.GoTo) units.remaining[slot] = -1;
    const route = state.routes.get(units.id[slot]);
    if (route) {
      // Steering finds out for itself whether the route is broken, and may search at once if so.
      route.nextSearchTick = Math.min(route.nextSearchTick, Math.max(1, state.tick));
      if (changes.mayShorten(slot, route)) route.points = [];
      delete route.across;
    }
    if (units.flight[slot] !== 0) continue;
    if (!(seated.has(slot) && isInFurniture(slot))) relocate(world, slot, world.positionOf(slot));
  }
}

/** Tells which units some changed cells can matter to. It is asked about every unit, so a far one costs little. */
function changesIn(world: World, cells: readonly number[]) {
  const { state, ground, units } = world;
  const all = Array.from({ length: cells.length / 3 }, (_, index) => {
    const { x, y } = ground.centreOf({ x: cells[3 * index], y: cells[3 * index + 1] });
    return { x, y, isOpen: cells[3 * index + 2] === Cell.Open };
  });
  const places = new Places(() => all);

  /** Whether a walk from a unit to a point, no longer than `length`, could pass a changed cell. */
  function passes(slot: number, toX: number, toY: number, length: number, onlyOpen: boolean) {
    const x = units.x[slot];
    const y = units.y[slot];
    const most = length + 2 * (NEARBY * ground.cellUnits + CROWD_BEAT * units.stride[slot]);
    for (const cell of places.around(x, y, most)) {
      const dx = x - cell.x;
      const dy = y - cell.y;
      if (Math.max(Math.abs(dx), Math.abs(dy)) > most || (onlyOpen && !cell.isOpen)) continue;
      if (lengthOf(dx, dy) + lengthOf(cell.x - toX, cell.y - toY) <= most) return true;
    }
    return false;
  }

  function wayPasses(slot: number, route: Route | undefined, onlyOpen: boolean): boolean {
    const { goalX, goalY } = units;
    let x = units.x[slot];
    let y = units.y[slot];
    let length = 0;
    for (const point of route?.points ?? NO_POINTS) {
      const next = world.fromTiles(point);
      length += lengthOf(x - next.x, y - next.y);
      ({ x, y } = next);
    }
    length += lengthOf(x - goalX[slot], y - goalY[slot]);
    return passes(slot, goalX[slot], goalY[slot], length, onlyOpen);
  }

  return {
    mayTouch(slot: number): boolean {
      const route = state.routes.get(units.id[slot]);
      if (units.barred[slot] || route?.partial || route?.across) return true;
      if (units.intent[slot] === Intent.Follow) return true;
      return units.intent[slot] === Intent.GoTo
        ? wayPasses(slot, route, false)
        : passes(slot, units.x[slot], units.y[slot], 0, false);
    },
    mayShorten: (slot: number, route: Route): boolean =>
      route.partial ? all.some(({ isOpen }) => isOpen) : wayPasses(slot, route, true),
  };
}

/** A cell is kept only as it last was, so a door that opens and shuts all day takes no more room. */
function withChange(changes: readonly GroundChange[], change: GroundChange): GroundChange[] {
  const index = changes.findLastIndex(({ floor }) => floor === change.floor);
  if (index < 0 || change.bounds || change.stairs) return [...changes, change];
  const rowsByColumn = new Map<number, Set<number>>();
  for (let at = 0; at < change.cells.length; at += 3) {
    const rows = rowsByColumn.get(change.cells[at]) ?? new Set();
    rowsByColumn.set(change.cells[at], rows.add(change.cells[at + 1]));
  }
  const { cells } = changes[index];
  const kept: number[] = [];
  for (let at = 0; at < cells.length; at += 3) {
    if (!rowsByColumn.get(cells[at])?.has(cells[at + 1]))
      kept.push(cells[at], cells[at + 1], cells[at + 2]);
  }
  return changes.with(index, { ...changes[index], cells: kept.concat(change.cells) });
}

/** Puts a unit on the open ground nearest to a point: on its floor, or on floor 0 if that has none. */
export function relocate({ units, ground, census }: World, slot: number, to: WorldPoint): void {
  const at = ground.nearestOpen(to) ?? ground.base.nearestOpen(to);
  if (!at) return;
  units.x[slot] = at.x;
  units.y[slot] = at.y;
  units.floor[slot] = units.lastElevation[slot] = at.floor ?? 0;
  units.coast[slot] = units.isOnLine[slot] = units.flight[slot] = units.climbLeft[slot] = 0;
  census.unitsMoved();
}
