import {
  bodyAt,
  distanceBetween,
  goTo,
  Intent,
  isLevelWith,
  isSameFloor,
  lengthOf,
  moveGoal,
  rotated,
  scaled,
  slide,
  stand,
  TICKS_PER_SECOND,
  toTicks,
  noteFaster,
  type WorldPoint,
} from '@isorama/sim-core';
import {
  finish,
  lasting,
  placeOf,
  SIDES,
  type LegsAction,
  type Scout,
  type ScoutsWorld,
} from './scout';

/** A step or a jump that covers less than this share of its length was blocked. */
const FULL_STRIDE = 0.99;

export function beginLegs(world: ScoutsWorld, slot: number, scout: Scout, order: LegsAction): void {
  const { stepLength, jumpLength, jumpSeconds, crouchSeconds } = world.config.scouts;
  const begin = (ticks: number, whole = { x: 0, y: 0 }) => {
    const progress = lasting(ticks);
    scout.legs = { ...order, ...progress, perTick: scaled(whole, 1 / progress.ticks), covered: 0 };
  };
  stand(world, slot);
  finish(scout, 'legs', false);

  switch (order.action) {
    case 'step':
    case 'jump': {
      const stride = world.units.stride[slot];
      if (stride === 0 || !SIDES.includes(order.side)) return;
      const direction = rotated(scout.facing, 90 * SIDES.indexOf(order.side));
      if (order.action === 'step')
        return begin(Math.ceil(stepLength / stride), scaled(direction, stepLength));
      scout.crouched = false;
      // It may outrun its stride.
      noteFaster(world, slot);
      return begin(toTicks(jumpSeconds), scaled(direction, jumpLength));
    }
    case 'walk':
      if (world.units.stride[slot] > 0) goTo(world, slot, placeOf(world, order) ?? order);
      return begin(1);
    case 'crouch':
    case 'stand':
      return begin(scout.crouched === (order.action === 'crouch') ? 1 : toTicks(crouchSeconds));
    case 'stop':
      return begin(1);
  }
}

export function moveLegs(world: ScoutsWorld, slot: number, scout: Scout): void {
  const { units, config, state } = world;
  const { legs } = scout;
  if (legs && units.intent[slot] === Intent.Direction) {
    // Held keys have taken over.
    finish(scout, 'legs', false);
  } else if (legs?.action === 'walk') {
    walk(world, slot, scout, legs);
  } else if (legs) {
    if (legs.action === 'step' || legs.action === 'jump') stride(world, slot, legs);
    if (--legs.ticksLeft === 0) {
      if (legs.action === 'crouch' || legs.action === 'stand')
        scout.crouched = legs.action === 'crouch';
      const length = lengthOf(legs.perTick.x, legs.perTick.y) * legs.ticks;
      finish(scout, 'legs', legs.covered >= FULL_STRIDE * length);
    }
  }

  const speed = state.placed.get(units.id[slot])?.speed ?? bodyAt(world, slot).speed;
  const share = scout.crouched ? config.scouts.crouchSpeedShare : 1;
  const perTick = (speed * share) / TICKS_PER_SECOND;
  if (perTick > units.stride[slot]) noteFaster(world, slot);
  units.stride[slot] = perTick;
}

/** Slow cells are the low obstacles: a step stops at one, and a jump passes over it. */
function stride(world: ScoutsWorld, slot: number, legs: NonNullable<Scout['legs']>): void {
  const { units, census } = world;
  const from = world.positionOf(slot);
  if (legs.action === 'jump') units.intent[slot] = Intent.Direction;
  slide(world, slot, legs.perTick.x, legs.perTick.y);
  units.intent[slot] = Intent.Stand;
  units.coast[slot] = 0;
  census.unitsMoved();
  legs.covered += distanceBetween(from, world.positionOf(slot));
}

function walk(
  world: ScoutsWorld,
  slot: number,
  scout: Scout,
  order: Extract<LegsAction, { action: 'walk' }>,
): void {
  const { units, config, ground } = world;
  const here = world.positionOf(slot);
  const goal = placeOf(world, order);
  const other = world.livingSlot(order.target ?? 0);
  const touching = other < 0 ? 0 : units.radius[slot] + units.radius[other];
  const range = Math.max(order.within ?? 0, touching + config.scouts.arriveRange);
  // Near is not there, with a wall in between.
  const isNear = !!goal && distanceBetween(here, goal) <= range && ground.canSee(here, goal);
  const arrived = isNear && (other < 0 ? isSameFloor(here, goal) : isLevelWith(world, slot, other));
  const isStuck = units.intent[slot] === Intent.Stand || (goal && isAtWall(world, slot, goal));
  if (arrived || !goal || isStuck) {
    stand(world, slot);
    finish(scout, 'legs', arrived);
  } else {
    moveGoal(world, slot, goal);
  }
}

/** A goal that lies too close to a wall to stand on is as good as reached from its own cell. */
function isAtWall({ units, ground }: ScoutsWorld, slot: number, goal: WorldPoint): boolean {
  const { x, y, lastX, lastY, floor, flight } = units;
  const isStill = x[slot] === lastX[slot] && y[slot] === lastY[slot];
  const isLevel = flight[slot] === 0 && floor[slot] === (goal.floor ?? 0);
  return isStill && isLevel && ground.isSameCell(x[slot], y[slot], goal.x, goal.y);
}
