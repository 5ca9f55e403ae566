import {
  cosDegrees,
  directionTo,
  dot,
  face,
  Intent,
  rotated,
  TICKS_PER_SECOND,
  type WorldPoint,
} from '@isorama/sim-core';
import { finish, placeOf, type HeadAction, type Scout, type ScoutsWorld } from './scout';

/** Scouts all start facing one way. Between teams that would favour one, so those face the middle. */
export function faceRivals(world: ScoutsWorld): void {
  const { units, state, ground } = world;
  const scouts = [...state.scouts].map(([id, scout]) => ({ scout, slot: world.livingSlot(id) }));
  if (new Set(scouts.map(({ slot }) => units.team[slot])).size < 2) return;
  const { x, y, width, height } = ground.bounds;
  const middle = world.fromTiles({ x: x + width / 2, y: y + height / 2 });
  for (const { scout, slot } of scouts) {
    face(units, slot, middle.x, middle.y);
    scout.facing = { x: units.faceX[slot], y: units.faceY[slot] };
  }
}

export function beginHead(scout: Scout, order: HeadAction): void {
  if (order.action === 'turn' && !Number.isFinite(order.degrees)) finish(scout, 'head', false);
  else scout.head = { ...order };
}

/** With nothing else to do, and no shot under way, a scout turns to the way that it walks. */
export function moveHead(world: ScoutsWorld, slot: number, scout: Scout): void {
  const { units, config } = world;
  const most = config.scouts.turnDegreesPerSecond / TICKS_PER_SECOND;
  const { head } = scout;
  if (head?.action === 'turn') {
    const degrees = Math.max(-most, Math.min(most, head.degrees));
    scout.facing = rotated(scout.facing, degrees);
    head.degrees -= degrees;
    if (head.degrees === 0) finish(scout, 'head', true);
  } else if (head) {
    const goal = placeOf(world, head);
    if (!goal || turnToward(scout, directionTo(world.positionOf(slot), goal), most))
      finish(scout, 'head', goal !== undefined);
  } else if (units.intent[slot] !== Intent.Stand && scout.hands?.action !== 'fire') {
    const from = { x: units.lastX[slot], y: units.lastY[slot] };
    turnToward(scout, directionTo(from, world.positionOf(slot)), most);
  }
  units.faceX[slot] = scout.facing.x;
  units.faceY[slot] = scout.facing.y;
}

/** Turns the shorter way by `most` degrees at most. True once it faces `wanted`. */
function turnToward(scout: Scout, wanted: WorldPoint, most: number): boolean {
  const { facing } = scout;
  if (wanted.x === 0 && wanted.y === 0) return true;
  const isThere = dot(facing, wanted) >= cosDegrees(most) - 1e-12;
  const isToRight = facing.x * wanted.y - facing.y * wanted.x >= 0;
  scout.facing = isThere ? wanted : rotated(facing, isToRight ? most : -most);
  return isThere;
}
