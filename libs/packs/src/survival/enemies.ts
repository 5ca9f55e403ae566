import {
  bodyAt,
  delaysFrom,
  distanceBetween,
  distanceSquared,
  FEW_FOES,
  followTarget,
  goTo,
  isLevelWith,
  livingTarget,
  pointIn,
  sensorBits,
  setTarget,
  sleepFor,
  stand,
  ticksToCover,
  toTicks,
  type Behaviour,
  type DelaySettings,
} from '@isorama/sim-core';
import { canStrike, queueBlow, reaches } from '../combat/blows';
import { enemyMind } from './enemy-machine';
import type { SurvivalConfig, SurvivalWorld } from './settings';

const { slain, hasFoe, foeInSight, foeInReach, pastLeash, blowReady, hasRoute } =
  sensorBits(enemyMind);

/** Ticks between its looks for a nearer foe. On flat ground, with no target and only a few foes, it looks on every tick. */
const LOOK_BEAT = 8;
const WANDER_ATTEMPTS = 6;

/** One on another floor must be within its aggro range by the stairs, or else in sight. */
function notices(world: SurvivalWorld, slot: number, foe: number): boolean {
  const { units, ground, config } = world;
  if (units.floor[slot] === units.floor[foe]) return true;
  const byStairs = ground.distanceByStairs(world.positionOf(slot), world.positionOf(foe));
  return byStairs <= config.enemies.aggroRange || world.sees(slot, foe);
}

/** The slot of a unit's target, after any look for a nearer one within `range`; −1 with none. */
function pickFoe(world: SurvivalWorld, slot: number, range: number): number {
  const { units, census, state } = world;
  const current = livingTarget(units, slot);
  const team = units.team[slot];
  const onBeat = (state.tick + units.lot[slot]) % LOOK_BEAT === 0;
  const justLost = current < 0 && units.target[slot] !== 0;
  const looks =
    current >= 0
      ? onBeat && census.foeCount(team) > 1
      : onBeat || justLost || (world.ground.isFlat && census.foeCount(team) <= FEW_FOES);
  if (!looks) return current;

  const accepts = world.ground.isFlat ? undefined : (foe: number) => notices(world, slot, foe);
  let nearest = census.nearestFoe(team, units.x[slot], units.y[slot], range, accepts);
  if (nearest >= 0 && census.foeCount(team) > 1) nearest = withinReach(world, slot, range, nearest);
  const target = nearest >= 0 ? nearest : current;
  setTarget(units, slot, target);
  return target;
}

/** A foe that is walled off must not keep a monster from one that is not. */
function withinReach(world: SurvivalWorld, slot: number, range: number, nearest: number): number {
  const { units, census, ground } = world;
  const from = world.positionOf(slot);
  const isOpen = (foe: number) =>
    ground.canReach(from, world.positionOf(foe)) && notices(world, slot, foe);
  if (isOpen(nearest)) return nearest;
  const other = census.nearestFoe(units.team[slot], from.x, from.y, range, isOpen);
  return other < 0 ? nearest : other;
}

const canTouch = (world: SurvivalWorld, slot: number, foe: number) =>
  isLevelWith(world, slot, foe) && world.sees(slot, foe);

function sense(world: SurvivalWorld, slot: number): number {
  const { units, config } = world;
  const { tick } = world.state;
  if (units.health[slot] <= 0) return slain;
  const { aggroRange, attackRange, leashRange, attackSeconds } = config.enemies;
  let bits = tick - units.struckAt[slot] >= toTicks(attackSeconds) ? blowReady : 0;
  if (units.route[slot] !== 0) bits |= hasRoute;

  const leashSquared = leashRange > 0 ? leashRange * leashRange : Infinity;
  if (
    leashRange > 0 &&
    distanceSquared(units, slot, units.homeX[slot], units.homeY[slot]) > leashSquared
  ) {
    bits |= pastLeash;
  }

  const foe = pickFoe(world, slot, aggroRange);
  if (foe < 0) {
    if (bits & blowReady && !(bits & pastLeash)) sleepFor(world, slot, ticksUnnoticed(world, slot));
    return bits;
  }
  bits |= hasFoe;
  const x = units.x[foe];
  const y = units.y[foe];
  const squared = distanceSquared(units, slot, x, y);
  // A leashed monster ignores a foe that it could not get to, or it would pace at the leash's end.
  const inBounds =
    leashRange === 0 ||
    distanceSquared(units, foe, units.homeX[slot], units.homeY[slot]) <= leashSquared;
  if (squared <= aggroRange * aggroRange && inBounds) {
    // Once it gives chase, it follows to any floor.
    if (!(units.sensors[slot] & foeInSight) && !notices(world, slot, foe)) {
      setTarget(units, slot, -1);
      return bits & ~hasFoe;
    }
    // A guard does not leave its route to stand at a shut door.
    const isShutOut =
      bits & hasRoute && !world.ground.canReach(world.positionOf(slot), world.positionOf(foe));
    if (!isShutOut) bits |= foeInSight;
  }
  if (squared <= attackRange * attackRange && canTouch(world, slot, foe)) bits |= foeInReach;

  const distance = Math.sqrt(squared);
  const margin = Math.min(distance - attackRange, Math.abs(distance - aggroRange));
  const ticks = ticksToCover(margin, units.stride[slot] + units.stride[foe]);
  if (ticks > LOOK_BEAT && leashRange === 0 && bits & blowReady) {
    // With other foes about, the next look may find a nearer one.
    const hasOthers = world.census.foeCount(units.team[slot]) > 1;
    sleepFor(world, slot, hasOthers ? ticksToLook(world, slot) : ticks);
  }
  return bits;
}

const ticksToLook = ({ state, units }: SurvivalWorld, slot: number): number =>
  LOOK_BEAT - ((state.tick + units.lot[slot]) % LOOK_BEAT);

/** For how long one with no target can neither find one nor pass its leash. */
function ticksUnnoticed(world: SurvivalWorld, slot: number): number {
  const { units, census, config, ground } = world;
  const { aggroRange, leashRange } = config.enemies;
  const { x, y, team, stride } = units;
  const fromHome = Math.sqrt(distanceSquared(units, slot, units.homeX[slot], units.homeY[slot]));
  let ticks = leashRange > 0 ? ticksToCover(leashRange - fromHome, stride[slot]) : Infinity;
  if (census.foeCount(team[slot]) > FEW_FOES) return Math.min(ticks, ticksToLook(world, slot));
  const soonest = ground.isFlat ? 0 : ticksToLook(world, slot);
  for (const foe of census.foesNear(team[slot], x[slot], y[slot], Infinity, FEW_FOES)) {
    // Crew snap into their seats and out, by less than a cell.
    const distance = Math.sqrt(distanceSquared(units, slot, x[foe], y[foe])) - ground.cellUnits;
    const toRange = ticksToCover(distance - aggroRange, stride[slot] + stride[foe]);
    ticks = Math.min(ticks, Math.max(soonest, toRange));
  }
  return ticks;
}

/** Near home it picks only goals in a straight line, so that no detour takes it out of range. */
function wander(world: SurvivalWorld, slot: number): void {
  const { units, ground, config } = world;
  const { wanderRange, wanderShare } = config.enemies;
  const from = world.positionOf(slot);
  const home = world.homeOf(slot);
  const isAway = distanceBetween(from, home) > wanderRange || !world.isOnFloorOf(slot, home);
  if (isAway || units.flight[slot] !== 0) return goTo(world, slot, home, wanderShare);

  for (let attempt = 0; attempt < WANDER_ATTEMPTS; attempt++) {
    const goal = pointIn(world.random('wander'), { centre: home, inner: 0, outer: wanderRange });
    if (ground.isOpen(goal) && ground.canWalk(from, goal))
      return goTo(world, slot, goal, wanderShare);
  }
  stand(world, slot);
}

function strike(world: SurvivalWorld, slot: number): void {
  const { attackRange, attackSeconds } = world.config.enemies;
  const foe = livingTarget(world.units, slot);
  const isInReach = reaches(world, slot, foe, attackRange) && isLevelWith(world, slot, foe);
  if (canStrike(world, slot, attackSeconds) && isInReach)
    queueBlow(world, { slot, victim: foe, amount: bodyAt(world, slot).damage ?? 0 });
}

export const enemyActions = { wander, chase: followTarget, stand, strike };

export const enemyDelays: DelaySettings<SurvivalConfig> = {
  wanderPause: ({ enemies }) => [enemies.wanderMinSeconds, enemies.wanderMaxSeconds],
};

export const enemyBehaviour: Behaviour<SurvivalWorld> = {
  mind: enemyMind,
  sense,
  delays: delaysFrom(enemyDelays, 'wander'),
};
