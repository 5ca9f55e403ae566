import { Cell } from '@isorama/nav';
import type { Reshape } from '../space/ground';
import { distanceBetween, lengthOf, scaled, type Point } from '../space/points';
import { Intent } from '../state/units';
import type { World } from '../world';
import { goTo } from './steering';

/** Changes the ground. Those in new walls step out, and all look at their way again. */
export function reshape(world: World, { bounds, cells }: Reshape, hasShifted = false): void {
  const { state, ground, units } = world;
  if (!bounds && cells.length === 0) return;
  const isInFurniture = (slot: number) => ground.kindAt(units.x[slot], units.y[slot]) === Cell.Slow;
  const { slots, count } = world.census.living();
  // After a shift, the old ground no longer lies under them.
  const seated = new Set(
    slots.subarray(0, count).filter((slot) => hasShifted || isInFurniture(slot)),
  );

  state.reshapes = withChange(state.reshapes, { bounds, cells });
  state.bounds = bounds ?? state.bounds;
  ground.reshape({ bounds, cells });
  reviewRoutes(world, cells);
  units.coast.fill(0);
  units.sleepLooks.fill(0);

  for (const slot of slots.subarray(0, count)) {
    if (units.barred[slot])
      goTo(world, slot, { x: units.goalX[slot], y: units.goalY[slot] }, units.pace[slot]);
    if (units.intent[slot] >= Intent.GoTo) units.remaining[slot] = -1;
    if (!(seated.has(slot) && isInFurniture(slot))) relocate(world, slot, world.positionOf(slot));
  }
}

/**
 * Lets each route be searched again at once, if the change has broken it. One that the new open
 * cells might shorten is dropped.
 */
function reviewRoutes(world: World, cells: readonly number[]): void {
  const { state, ground } = world;
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let at = 0; at < cells.length; at += 3) {
    if (cells[at + 2] !== Cell.Open) continue;
    box.left = Math.min(box.left, cells[at]);
    box.top = Math.min(box.top, cells[at + 1]);
    box.right = Math.max(box.right, cells[at] + 1);
    box.bottom = Math.max(box.bottom, cells[at + 1] + 1);
  }
  const toBox = ({ x, y }: Point) =>
    lengthOf(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));

  for (const [id, route] of state.routes) {
    route.nextSearchTick = Math.min(route.nextSearchTick, Math.max(1, state.tick));
    const [slot, goal] = [world.livingSlot(id), route.points.at(-1)];
    if (slot < 0 || !goal) continue;
    const from = scaled(world.positionOf(slot), ground.cellsPerUnit);
    const length = route.points.reduce(
      (sum, point, index) => sum + distanceBetween(route.points[index - 1] ?? from, point),
      0,
    );
    if (toBox(from) + toBox(goal) < (route.partial ? Infinity : length)) route.points = [];
  }
}

/** A cell is kept only as it last was, so a door that opens and shuts all day takes no more room. */
function withChange(changes: readonly Reshape[], change: Reshape): Reshape[] {
  const last = changes.at(-1);
  if (!last || change.bounds) return [...changes, change];
  const changed = new Set<number>();
  // No map is as wide as this.
  const keyAt = (cells: number[], at: number) => cells[at] + cells[at + 1] * 0x400_0000;
  for (let at = 0; at < change.cells.length; at += 3) changed.add(keyAt(change.cells, at));
  const kept = last.cells.filter((_, at) => !changed.has(keyAt(last.cells, at - (at % 3))));
  return changes.with(-1, { bounds: last.bounds, cells: kept.concat(change.cells) });
}

/** Puts a unit on the open ground nearest to a point. */
export function relocate({ units, ground, census }: World, slot: number, to: Point): void {
  const at = ground.nearestOpen(to);
  if (!at) return;
  units.x[slot] = at.x;
  units.y[slot] = at.y;
  units.coast[slot] = units.isOnLine[slot] = 0;
  census.unitsMoved();
}
