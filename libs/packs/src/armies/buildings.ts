import {
  addUnit,
  distanceBetween,
  distanceSquared,
  enlist,
  heal,
  pointIn,
  pointOn,
  TICKS_PER_SECOND,
  toTicks,
  type Attacker,
  type WorldPoint,
} from '@isorama/sim-core';
import type { LevelBuilding } from './level';
import {
  isSoldier,
  type ArmiesWorld,
  type Building,
  type BuildingNews,
  type TeamCommand,
} from './world';

// Only an edit removes a building. With no health left it turns neutral, and anyone may capture it.

/** Ticks between a building's looks at who stands near it. */
const BEAT = 6;

export function placeBuilding(world: ArmiesWorld, node: LevelBuilding): void {
  const { key, kind, team = null } = node;
  const { health } = world.config.buildings;
  world.state.buildings.push({
    id: world.takeId(),
    ...world.fromTiles(node),
    key,
    lot: world.random('lots')(),
    kind,
    ...(node.look && { look: node.look }),
    team,
    health,
    maxHealth: health,
    capture: 0,
    captor: null,
    queued: 0,
    readyAt: 0,
  });
  if (team === null) return;
  enlist(world, team);
  if (!world.state.builders.includes(team)) world.state.builders.push(team);
}

/** A team whose buildings were only edited away has not lost. */
export function removeBuildings({ state, units }: ArmiesWorld, keys: readonly string[]): void {
  const lost = state.buildings.filter(({ key }) => keys.includes(key));
  if (lost.length === 0) return;
  state.buildings = state.buildings.filter((building) => !lost.includes(building));
  units.siege.fill(0);
  const isIn = (list: Building[], team: number) => list.some((each) => each.team === team);
  state.builders = state.builders.filter(
    (team) => !isIn(lost, team) || isIn(state.buildings, team),
  );
}

/** Queues a soldier at one of the team's own barracks, if the team has room for it. */
export function queueSoldier(
  { state, census, config }: ArmiesWorld,
  { team, building: id }: Extract<TeamCommand, { type: 'produce' }>,
): void {
  const barracks = state.buildings.find((building) => building.id === id);
  if (barracks?.kind !== 'barracks' || barracks.team === null || barracks.team !== team) return;
  if (census.sizeOf(team) + barracks.queued < config.soldiers.limit) barracks.queued++;
}

/** Whether it is a foe's, and a unit can see its edge within `reach`. */
export function reachesBuilding(
  world: ArmiesWorld,
  slot: number,
  building: Building,
  reach: number,
): boolean {
  const { units, config, ground } = world;
  const { radius } = config.buildings;
  if (building.team === null || building.team === units.team[slot]) return false;
  const distance = Math.sqrt(distanceSquared(units, slot, building.x, building.y));
  if (distance > reach + radius) return false;
  if (!world.isOnFloorOf(slot, building)) {
    const edge = ground.nearestOpen(building);
    return edge !== undefined && world.isOpenTo(slot, edge);
  }
  // A scene may make the building's own cells solid, and they must not hide it.
  const hidden = distance * (1 - ground.flight(world.positionOf(slot), building));
  return hidden <= Math.max(radius, ground.cellUnits);
}

/** The index of the nearest such building, or −1. */
export function buildingInReachOf(world: ArmiesWorld, slot: number, reach: number): number {
  const { units, state, config } = world;
  const range = reach + config.buildings.radius;
  let nearest: Building | undefined;
  let least = (range + 1) * (range + 1);
  for (const building of world.buildings.around(units.x[slot], units.y[slot], range)) {
    const squared = distanceSquared(units, slot, building.x, building.y);
    if (squared >= least || !reachesBuilding(world, slot, building, reach)) continue;
    nearest = building;
    least = squared;
  }
  return nearest ? state.buildings.indexOf(nearest) : -1;
}

/** Whether the edge of a foe's building lies within `range` of a unit, on any floor. */
export function isNearFoesBuilding(world: ArmiesWorld, slot: number, range: number): boolean {
  const { units, config } = world;
  const reach = range + config.buildings.radius;
  for (const { team, x, y } of world.buildings.around(units.x[slot], units.y[slot], reach)) {
    if (team === null || team === units.team[slot]) continue;
    if (distanceSquared(units, slot, x, y) <= reach * reach) return true;
  }
  return false;
}

export function hurtBuilding(
  world: ArmiesWorld,
  building: Building,
  amount: number,
  by: Attacker,
): void {
  const { team } = building;
  if (team === null || team === by.team || amount <= 0) return;
  building.health -= amount;
  announce(world, 'buildingAttacked', building, team, by.unit);
  if (building.health > 0) return;
  announce(world, 'buildingLost', building, team, by.unit);
  Object.assign(building, { team: null, health: building.maxHealth, queued: 0 });
}

/** Hurts each foe's building that a burst of this radius touches. */
export function blastBuildings(
  world: ArmiesWorld,
  at: WorldPoint,
  radius: number,
  amount: number,
  by: Attacker,
): void {
  const reach = radius + world.config.buildings.radius;
  for (const building of world.buildings.around(at.x, at.y, reach))
    if (distanceBetween(building, at) <= reach && world.ground.isOpenBetween(at, building))
      hurtBuilding(world, building, amount, by);
}

export function runBuildings(world: ArmiesWorld): void {
  const { state, config } = world;
  if (state.buildings.length === 0) return;
  const isBeat = state.tick % BEAT === 0;
  const hasWounded = isBeat && isAnyResting(world);
  for (const building of state.buildings) {
    if (building.team !== null && building.queued > 0) train(world, building, building.team);
    if (!isBeat) continue;
    building.health *= config.buildings.health / building.maxHealth;
    building.maxHealth = config.buildings.health;
    if (building.team === null) contest(world, building);
    else if (hasWounded) shelter(world, building);
  }
}

function train(world: ArmiesWorld, barracks: Building, team: number): void {
  const { state, config, ground, census } = world;
  if (state.tick < barracks.readyAt || census.sizeOf(team) >= config.soldiers.limit) return;
  const { radius, trainSeconds } = config.buildings;
  const door = pointIn(world.random('barracks'), {
    centre: barracks,
    inner: radius,
    outer: radius + config.soldiers.spacing,
  });
  // The edge may be in a wall or beyond one, where a soldier would be shut out.
  const inside = ground.nearestOpen(barracks) ?? barracks;
  const at = ground.isOpen(door) && ground.canReach(inside, door) ? door : inside;
  addUnit(world, { role: world.rules.roleIndex('soldier'), team, at });
  barracks.queued--;
  barracks.readyAt = state.tick + toTicks(trainSeconds);
}

/** A capture grows while one team is alone there, stands while it is contested, and else fades. */
function contest(world: ArmiesWorld, building: Building): void {
  const { units, config, census } = world;
  const { captureRange, captureSeconds } = config.buildings;
  const { slots, count } = census.livingAround(building, captureRange);
  let present: number | null = null;
  for (let index = 0; index < count; index++) {
    const slot = slots[index];
    if (world.roles[units.role[slot]].isWild || !world.isOnFloorOf(slot, building)) continue;
    if (distanceSquared(units, slot, building.x, building.y) > captureRange * captureRange)
      continue;
    if (present !== null && present !== units.team[slot]) return;
    present = units.team[slot];
  }

  const step = BEAT / Math.max(1, toTicks(captureSeconds));
  building.captor ??= present;
  building.capture += present !== null && present === building.captor ? step : -step;
  // The margins allow for the rounding in a sum of steps.
  const isWon = building.capture > 1 - step / 1000;
  if (!isWon && building.capture > step / 1000) return;
  if (isWon && present !== null) {
    building.team = present;
    announce(world, 'buildingCaptured', building, present, 0);
  }
  Object.assign(building, { capture: 0, captor: null });
}

/** Whether it is a soldier with wounds to heal, and no foe in view. */
const isResting = (world: ArmiesWorld, slot: number): boolean =>
  world.units.health[slot] < world.units.maxHealth[slot] &&
  world.units.target[slot] === 0 &&
  isSoldier(world, slot);

function isAnyResting(world: ArmiesWorld): boolean {
  const { slots, count } = world.census.living();
  for (let index = 0; index < count; index++) if (isResting(world, slots[index])) return true;
  return false;
}

function shelter(world: ArmiesWorld, building: Building): void {
  const { units, config, census } = world;
  const { healRange, healRate } = config.buildings;
  const { slots, count } = census.livingAround(building, healRange);
  for (let index = 0; index < count; index++) {
    const slot = slots[index];
    if (!isResting(world, slot) || units.team[slot] !== building.team) continue;
    if (!world.isOnFloorOf(slot, building)) continue;
    if (distanceSquared(units, slot, building.x, building.y) <= healRange * healRange)
      heal(world, slot, (healRate * BEAT) / TICKS_PER_SECOND);
  }
}

function announce(
  world: ArmiesWorld,
  type: BuildingNews,
  { id, x, y, floor }: Building,
  team: number,
  unit: number,
): void {
  world.announce({ type, building: id, team, unit, ...pointOn(x, y, floor) });
}
