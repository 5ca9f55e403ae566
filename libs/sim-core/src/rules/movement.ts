import { Cell } from '@isorama/nav';
import type { Floor } from '../space/floor';
import type { WorldPoint } from '../space/points';
import { Intent, type Units } from '../state/units';
import type { World } from '../world';
import { CROWD_BEAT, keepApart } from './crowding';
import { aimFlows } from './flows';
import { boardByKeys, climb } from './stairs';
import { lookAhead, stand } from './steering';

/**
 * With more than this many ticks still to walk, a unit looks at its way only on every other beat,
 * and with twice as many on every fourth. It also looks whenever it gets to a point of its way.
 */
const FAR_TICKS = 120;
/** A loop copies this many sooner than `set` is called. */
const FEW_UNITS = 200;

/**
 * A round speed would bring a unit to the very edge of a cell or of a range. Rounding then decides
 * what it meets, and always for the same side of a mirrored map.
 */
const UNEVEN = 1 + 1e-10;

/**
 * A unit decides its step once a beat. If that stays clear of walls and furniture, it coasts to
 * the next beat with no more thought, which is what makes a horde cheap.
 */
export function moveUnits(world: World): void {
  const { units, state, census } = world;
  const { size, x, y, health, coast, stepX, stepY } = units;
  notePositions(units);
  aimFlows(world);
  const phase = state.tick % CROWD_BEAT;
  if (phase === 0) keepApart(world);

  for (let slot = 0; slot < size; slot++) {
    if (coast[slot] > 0) {
      coast[slot]--;
      x[slot] += stepX[slot];
      y[slot] += stepY[slot];
    } else if (health[slot] > 0) {
      takeStep(world, slot, phase);
    }
  }
  census.unitsMoved();
}

function notePositions({ size, x, y, lastX, lastY }: Units): void {
  if (size > FEW_UNITS) {
    lastX.set(x.subarray(0, size));
    lastY.set(y.subarray(0, size));
    return;
  }
  for (let slot = 0; slot < size; slot++) {
    lastX[slot] = x[slot];
    lastY[slot] = y[slot];
  }
}

function takeStep(world: World, slot: number, phase: number): void {
  const { units, state, ground } = world;
  const { x, y, intent, faceX, faceY } = units;
  const stride = units.stride[slot] * UNEVEN;
  if (units.flight[slot] !== 0) return climb(world, slot, CROWD_BEAT - phase);
  units.lastElevation[slot] = units.floor[slot];
  if (intent[slot] >= Intent.GoTo) {
    const remaining = units.remaining[slot];
    const beats = remaining < FAR_TICKS * stride ? 1 : remaining < 2 * FAR_TICKS * stride ? 2 : 4;
    const isTurn = ((state.tick / CROWD_BEAT + units.lot[slot]) & (beats - 1)) === 0;
    if (remaining < 0 || (phase === 0 && isTurn)) lookAhead(world, slot);
  } else if (intent[slot] === Intent.Direction && !ground.isFlat) {
    boardByKeys(world, slot);
  }
  if (units.flight[slot] !== 0) return climb(world, slot, CROWD_BEAT - phase);

  let dx = units.pushX[slot] * stride;
  let dy = units.pushY[slot] * stride;
  let ticks = CROWD_BEAT - phase;
  if (dx !== 0 || dy !== 0) units.isOnLine[slot] = 0;
  if (intent[slot] === Intent.Direction) {
    dx += (faceX[slot] = units.goalX[slot]) * stride * units.pace[slot];
    dy += (faceY[slot] = units.goalY[slot]) * stride * units.pace[slot];
    ticks = 1;
  } else if (intent[slot] !== Intent.Stand) {
    const towardX = units.wayX[slot] - x[slot];
    const towardY = units.wayY[slot] - y[slot];
    const distance = Math.sqrt(towardX * towardX + towardY * towardY);
    const step = stride * units.pace[slot] * units.queuePace[slot];
    if (distance <= step) {
      slide(world, slot, towardX, towardY);
      return reachWay(world, slot);
    }
    dx += (faceX[slot] = towardX / distance) * step;
    dy += (faceY[slot] = towardY / distance) * step;
    if (distance <= ticks * step) ticks = 1;
  }

  const isStill = dx === 0 && dy === 0;
  const floor = ground.on(units.floor[slot]);
  if (isStill || floor.isAllOpen(x[slot], y[slot], x[slot] + dx * ticks, y[slot] + dy * ticks)) {
    x[slot] += units.stepX[slot] = dx;
    y[slot] += units.stepY[slot] = dy;
    units.coast[slot] = ticks - 1;
  } else {
    slide(world, slot, dx, dy);
  }
}

function reachWay(world: World, slot: number): void {
  const { intent, wayX, wayY, goalX, goalY, floor, goalFloor } = world.units;
  const isOverGoal = wayX[slot] === goalX[slot] && wayY[slot] === goalY[slot];
  if (intent[slot] === Intent.GoTo && isOverGoal && floor[slot] === goalFloor[slot])
    stand(world, slot);
  else lookAhead(world, slot);
}

export function slide(world: World, slot: number, dx: number, dy: number): void {
  if (world.units.flight[slot] !== 0) return;
  const floor = world.ground.on(world.units.floor[slot]);
  const to = floor.slide(world.positionOf(slot), dx, dy, (x, y, from) =>
    mayEnter(world, floor, slot, x, y, from),
  );
  world.units.isOnLine[slot] = 0;
  world.units.x[slot] = to.x;
  world.units.y[slot] = to.y;
}

/** Slow cells do not collide. But only held keys take a unit into one that is not its goal. */
function mayEnter(
  { units, ground }: World,
  floor: Floor,
  slot: number,
  x: number,
  y: number,
  from: WorldPoint,
): boolean {
  const touched = floor.touchedAt(x, y);
  if (touched === Cell.Open) return true;
  if (touched >= Cell.Solid) return false;
  const intent = units.intent[slot];
  if (intent === Intent.Direction || floor.kindAt(x, y) === Cell.Open) return true;
  return (
    ground.isSameCell(x, y, from.x, from.y) ||
    (intent !== Intent.Stand && ground.isSameCell(x, y, units.goalX[slot], units.goalY[slot]))
  );
}
