import {
  along,
  between,
  bodyAt,
  delaysFrom,
  directionTo,
  distanceSquared,
  followTarget,
  goTo,
  livingTarget,
  pointAt,
  pointIn,
  sensorBits,
  setTarget,
  showMark,
  sleepFor,
  stand,
  ticksToCover,
  TICKS_PER_SECOND,
  toTicks,
  type Behaviour,
  type DelaySettings,
  type WorldPoint,
} from '@isorama/sim-core';
import { canStrike, queueBlow, reaches } from '../combat/blows';
import { buildingInReachOf, hurtBuilding, isNearFoesBuilding, reachesBuilding } from './buildings';
import { type ArmiesConfig } from './settings';
import { soldierMind } from './soldier-machine';
import { isSoldier, ORDERS, type ArmiesWorld, type TeamCommand } from './world';

const {
  slain,
  newOrder,
  atPost,
  raiding,
  foeInSight,
  foeInReach,
  buildingInReach,
  blowReady,
  hasRoute,
} = sensorBits(soldierMind);

const RAID = ORDERS.indexOf('raid');
const WITHDRAW = ORDERS.indexOf('withdraw');
const PLACE_ATTEMPTS = 4;
/** One that finds no foe anywhere near makes only one look in this many. */
const LOOKS_WHEN_ALONE = 3;

/** Gives each listed soldier of the team a post: a place of its own around the order's point. */
export function giveOrder(
  world: ArmiesWorld,
  command: Extract<TeamCommand, { type: 'order' }>,
): void {
  const { units, state, config, ground } = world;
  const order = ORDERS.indexOf(command.order);
  const centre = ground.nearestOpen(command);
  if (order < 0 || !centre) return;
  const size = Math.min(command.squadSize ?? command.units.length, units.size);
  const ring = { centre, inner: 0, outer: config.soldiers.spacing * Math.sqrt(Math.max(1, size)) };

  const placeIn = (): WorldPoint => {
    for (let attempt = 0; attempt < PLACE_ATTEMPTS; attempt++) {
      const place = pointIn(world.random('posts'), ring);
      if (ground.isOpen(place) && ground.canSee(centre, place)) return place;
    }
    return centre;
  };

  for (const id of command.units) {
    const slot = world.livingSlot(id);
    if (slot < 0 || !isSoldier(world, slot) || units.team[slot] !== command.team) continue;
    world.setHome(slot, placeIn());
    units.route[slot] = units.nextLookAt[slot] = units.wakesAt[slot] = 0;
    units.order[slot] = order;
    units.orderedAt[slot] = state.tick;
  }
}

function attackRangeOf({ units, config }: ArmiesWorld, slot: number): number {
  return units.order[slot] === RAID ? config.soldiers.raidRange : config.soldiers.attackRange;
}

/** What `nearestSeen` gives in place of a slot. */
const NOBODY_NEAR = -2;
const NOBODY_SEEN = -1;

/** The nearest foe in view within `range`. Without one, it tells whether any is within `warningRange`. */
function nearestSeen(
  world: ArmiesWorld,
  slot: number,
  range: number,
  warningRange: number,
): number {
  const { units, census } = world;
  const { team, x, y } = units;
  if (world.ground.isFlat) {
    // On one floor the nearest of all is mostly in view, which spares tracing a line to others.
    const nearest = census.nearestFoe(team[slot], x[slot], y[slot], warningRange);
    if (nearest < 0) return NOBODY_NEAR;
    if (distanceSquared(units, slot, x[nearest], y[nearest]) > range * range) return NOBODY_SEEN;
    if (world.sees(slot, nearest)) return nearest;
  }
  let isAnyNear = false;
  const seen = census.nearestFoe(team[slot], x[slot], y[slot], range, (other) => {
    isAnyNear = true;
    return world.sees(slot, other);
  });
  if (isAnyNear) return seen;
  return census.nearestFoe(team[slot], x[slot], y[slot], warningRange) < 0
    ? NOBODY_NEAR
    : NOBODY_SEEN;
}

const wasHit = ({ state, units, config }: ArmiesWorld, slot: number): boolean =>
  state.tick - units.hitAt[slot] <= toTicks(config.soldiers.attackSeconds);

/** Picks the nearest foe in view, or else a building. */
function look(world: ArmiesWorld, slot: number): void {
  const { units, config, state } = world;
  const { sightRange, alertRange, lookTicks } = config.soldiers;
  const reach = attackRangeOf(world, slot);
  const range = Math.max(reach, sightRange, wasHit(world, slot) ? alertRange : 0);
  const restTicks = LOOKS_WHEN_ALONE * lookTicks;
  // From beyond this, a foe three times as fast as it could not come into view before its next look.
  const warningRange = range + Math.max(range, 4 * units.stride[slot] * restTicks);
  const foe = nearestSeen(world, slot, range, warningRange);
  const isAlone = foe === NOBODY_NEAR && !isNearFoesBuilding(world, slot, warningRange);
  units.nextLookAt[slot] = isAlone ? state.tick + restTicks : 0;
  setTarget(units, slot, Math.max(foe, NOBODY_SEEN));
  units.siege[slot] = foe >= 0 || isAlone ? 0 : buildingInReachOf(world, slot, reach) + 1;
}

function sense(world: ArmiesWorld, slot: number): number {
  const { units, config } = world;
  const { tick, buildings } = world.state;
  if (units.health[slot] <= 0) return slain;
  const { postSlack, attackSeconds, lookTicks } = config.soldiers;
  const order = units.order[slot];
  let bits = order === RAID ? raiding : 0;
  if (units.route[slot] !== 0) bits |= hasRoute;
  if (units.orderedAt[slot] === tick) bits |= newOrder;
  const ticksToBlow = units.struckAt[slot] + toTicks(attackSeconds) - tick;
  if (ticksToBlow <= 0) bits |= blowReady;
  // All look on the same tick, so that no side sees the other first.
  const sinceLook = tick % lookTicks;
  const looks = sinceLook === 0 && (tick >= units.nextLookAt[slot] || wasHit(world, slot));
  const toPost = distanceSquared(units, slot, units.homeX[slot], units.homeY[slot]);
  if (toPost <= postSlack * postSlack && units.floor[slot] === units.homeFloor[slot])
    bits |= atPost;
  // One that has been shoved off its post finds that out at its next look.
  else if (!looks && !(bits & newOrder)) bits |= units.sensors[slot] & atPost;
  if (order === WITHDRAW) {
    // Once it is there it stands and fights, or it could be cut down at its post.
    if (bits & atPost) units.order[slot] = ORDERS.indexOf('advance');
    units.target[slot] = units.siege[slot] = 0;
    return bits;
  }

  if (looks) look(world, slot);
  if (units.siege[slot] > 0) {
    const owner = buildings[units.siege[slot] - 1].team;
    return owner === null || owner === units.team[slot] ? bits : bits | buildingInReach;
  }
  if (units.target[slot] === 0) {
    const restTicks = wasHit(world, slot) ? 0 : units.nextLookAt[slot] - tick;
    const ticksToLook = Math.max(lookTicks - sinceLook, restTicks);
    const toArrive = ticksToCover(Math.sqrt(toPost) - postSlack, units.stride[slot]);
    if (ticksToBlow <= 0 && !(bits & (newOrder | hasRoute)))
      sleepFor(world, slot, bits & atPost ? ticksToLook : Math.min(ticksToLook, toArrive));
    return bits;
  }
  // One whose foe has fallen stays in the fight until its next look, and sets no new course.
  bits |= foeInSight;
  const foe = livingTarget(units, slot);
  if (foe < 0) return (bits & ~blowReady) | (units.sensors[slot] & foeInReach);
  const reach = attackRangeOf(world, slot);
  return distanceSquared(units, slot, units.x[foe], units.y[foe]) <= reach * reach
    ? bits | foeInReach
    : bits;
}

function march(world: ArmiesWorld, slot: number): void {
  goTo(world, slot, world.homeOf(slot));
}

/** Runs straight away from its foe, as far as the ground allows. */
function evade(world: ArmiesWorld, slot: number): void {
  const { units, ground, config } = world;
  if (units.target[slot] === 0) return;
  const from = world.positionOf(slot);
  const away = directionTo(world.positionOf(units.targetSlot[slot]), from);
  const length = units.stride[slot] * TICKS_PER_SECOND * config.soldiers.evadeSeconds;
  const free = length * ground.flight(from, along(from, away, length)) - units.radius[slot];
  goTo(world, slot, ground.nearestOpen(along(from, away, Math.max(0, free))) ?? from);
}

function strike(world: ArmiesWorld, slot: number): void {
  const { units, state, config } = world;
  const { damageSpread, raidDamageShare, attackSeconds } = config.soldiers;
  if (!canStrike(world, slot, attackSeconds)) return;
  const reach = attackRangeOf(world, slot);
  const foe = livingTarget(units, slot);
  const building = units.siege[slot] > 0 ? state.buildings[units.siege[slot] - 1] : undefined;
  const isInReach = building
    ? reachesBuilding(world, slot, building, reach)
    : reaches(world, slot, foe, reach);
  if (!isInReach) return;
  const roll = between(world.random('blows'), 1 - damageSpread, 1 + damageSpread);
  const { damage = 0 } = bodyAt(world, slot);
  const amount = damage * roll * (units.order[slot] === RAID ? raidDamageShare : 1);
  const to = building ? pointAt(building) : world.positionOf(foe);
  showMark(world, world.positionOf(slot), units.team[slot], { shape: 'beam', to });
  const victim = building && { x: to.x, y: to.y, hurt: hurtBuilding.bind(null, world, building) };
  queueBlow(world, { slot, victim: victim ?? foe, amount });
}

export const soldierActions = { march, stand, chase: followTarget, strike, evade };

export const soldierDelays: DelaySettings<ArmiesConfig> = {
  evadeTime: ({ soldiers }) => soldiers.evadeSeconds,
};

export const soldierBehaviour: Behaviour<ArmiesWorld> = {
  mind: soldierMind,
  sense,
  delays: delaysFrom(soldierDelays, 'blows'),
};
