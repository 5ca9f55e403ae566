import { createRoute, STEP_X, STEP_Y, type FlowFieldAcross } from '@isorama/nav';
import { lengthOf, type WorldPoint } from '../space/points';
import { ANY_FLOOR, Intent, livingTarget, Posture } from '../state/units';
import type { World } from '../world';
import { CROWD_BEAT } from './crowding';
import { board, boardAfter, footingOf } from './stairs';

// Steering picks the next point on a unit's way. Each unit looks every few ticks, and walks toward
// that point in between.

/** How many cells ahead a unit in a crowd tries to walk straight, before it trusts the field. */
const LOOK_AHEAD_CELLS = 1.5;

function setIntent({ units, state }: World, slot: number, intent: number, pace: number): void {
  units.intent[slot] = intent;
  units.pace[slot] = pace;
  units.queuePace[slot] = 1;
  units.coast[slot] = units.barred[slot] = units.isOnLine[slot] = units.wakesAt[slot] = 0;
  if (intent !== Intent.Stand) units.posture[slot] = Posture.Free;
  units.remaining[slot] = intent === Intent.Stand ? 0 : -1;
  if (state.routes.size > 0) state.routes.delete(units.id[slot]);
}

export const stand = (world: World, slot: number): void => setIntent(world, slot, Intent.Stand, 1);

export const followTarget = (world: World, slot: number): void =>
  setIntent(world, slot, Intent.Follow, 1);

export function goTo(world: World, slot: number, goal: WorldPoint, pace = 1): void {
  setIntent(world, slot, Intent.GoTo, pace);
  moveGoal(world, slot, goal);
}

/** Gives a unit that is on its way another goal, and lets it keep its route for as long as that serves. */
export function moveGoal({ units, ground }: World, slot: number, goal: WorldPoint): void {
  const { x, y, floor = 0 } = ground.footing(goal);
  units.goalX[slot] = x;
  units.goalY[slot] = y;
  units.goalFloor[slot] = ground.isFlat ? 0 : floor;
}

/** With a `floor`, it takes no stairs but those that lead there. */
export function moveAlong(
  world: World,
  slot: number,
  { x, y, floor = ANY_FLOOR }: WorldPoint,
): void {
  const length = lengthOf(x, y);
  const { units, state } = world;
  setIntent(world, slot, length > 0 ? Intent.Direction : Intent.Stand, 1);
  if (length === 0) return;
  units.goalX[slot] = x / length;
  units.goalY[slot] = y / length;
  units.goalFloor[slot] = floor;
  if (units.id[slot] === state.player) state.heading = { x: x / length, y: y / length };
}

/** Sets the way of a unit that is going somewhere. */
export function lookAhead(world: World, slot: number): void {
  const { units } = world;
  const { goalX, goalY } = units;
  const isSameWay = units.wayX[slot] === goalX[slot] && units.wayY[slot] === goalY[slot];
  if (units.isOnLine[slot] && isSameWay && units.remaining[slot] >= 0) {
    units.remaining[slot] = 2 * lengthOf(goalX[slot] - units.x[slot], goalY[slot] - units.y[slot]);
    return;
  }
  if (units.intent[slot] === Intent.Follow) {
    const target = livingTarget(units, slot);
    const lead = target < 0 ? slot : target;
    // Where it began the tick, whichever of the two moves first.
    units.goalX[slot] = units.lastX[lead];
    units.goalY[slot] = units.lastY[lead];
    units.goalFloor[slot] = units.floor[lead];
    if (units.flight[lead] !== 0) {
      if (boardAfter(world, slot, lead)) return;
      moveGoal(world, slot, footingOf(world, lead));
    }
    const field = world.flowFields.get(units.target[slot])?.field;
    if (field && target >= 0 && takeFlow(world, slot, field)) return;
  }
  takeRoute(world, slot);
}

/** False where the field cannot help: beyond its reach, or so near its end that it may be stale. */
function takeFlow(world: World, slot: number, flow: FlowFieldAcross): boolean {
  const { units, ground } = world;
  const floor = ground.on(units.floor[slot]);
  const field = flow.on(floor.number);
  const { cellsPerUnit, cellUnits } = ground;
  const x = units.x[slot];
  const y = units.y[slot];
  const column = Math.floor(x * cellsPerUnit);
  const row = Math.floor(y * cellsPerUnit);
  const direction = field.directionAt(column, row);
  if (direction < 0) return false;
  const stairs = ground.isFlat ? undefined : flow.stairsAt(column, row, floor.number);
  if (stairs) {
    board(world, slot, stairs);
    return true;
  }

  const cells = field.distanceAt(column, row);
  const dx = units.goalX[slot] - x;
  const dy = units.goalY[slot] - y;
  const straight = Math.sqrt(dx * dx + dy * dy);
  const isLevel = floor.number === units.goalFloor[slot];
  const ahead = Math.max(LOOK_AHEAD_CELLS * cellUnits, 2 * CROWD_BEAT * units.stride[slot]);
  if (isLevel && straight < 4 * ahead && floor.walks(x, y, x + dx, y + dy)) return false;

  // A field has only eight directions, so a crowd that followed it alone would walk in spokes.
  let wayX = x + (dx * ahead) / straight;
  let wayY = y + (dy * ahead) / straight;
  const gain = isLevel
    ? cells - field.distanceAt(Math.floor(wayX * cellsPerUnit), Math.floor(wayY * cellsPerUnit))
    : 0;
  if (!(gain >= 1 && floor.isAllOpen(x, y, wayX, wayY))) {
    wayX = (column + 0.5 + STEP_X[direction]) * cellUnits;
    wayY = (row + 0.5 + STEP_Y[direction]) * cellUnits;
  }
  units.wayX[slot] = wayX;
  units.wayY[slot] = wayY;
  // Whole cells would tie, so the straight distance orders the units that share one.
  units.remaining[slot] = cells * cellUnits + straight;
  return true;
}

function takeRoute(world: World, slot: number): void {
  const { units, ground, state } = world;
  const id = units.id[slot];
  const from = world.positionOf(slot);
  const goal = world.goalOf(slot);
  const route = state.routes.get(id) ?? createRoute();
  let detour: WorldPoint | undefined;
  for (const ask of world.rules.hooks.detour) detour ??= ask(world, slot, goal);
  const way = ground.steer(route, from, detour ?? goal, state.tick);
  const { across } = route;
  if (across?.isClimbing) return board(world, slot, ground.nav.landings[across.landing]);
  if (route.nextSearchTick > 0 || across) state.routes.set(id, route);
  if (!way && units.intent[slot] === Intent.GoTo) {
    setIntent(world, slot, Intent.Stand, units.pace[slot]);
    units.barred[slot] = 1;
    return;
  }

  const { x, y } = way ?? from;
  units.wayX[slot] = x;
  units.wayY[slot] = y;
  const isStraight = !detour && !across && route.nextSearchTick === 0;
  units.isOnLine[slot] = Number(units.intent[slot] === Intent.GoTo && isStraight);
  units.remaining[slot] = 2 * (lengthOf(x - from.x, y - from.y) + lengthOf(goal.x - x, goal.y - y));
}
