import type { TeamCommand } from '../commands';
import { TICKS_PER_SECOND, toTicks } from '../config/schema';
import { ROLES, type LevelBuilding } from '../level';
import { distanceBetween, pointIn, type Point } from '../space/points';
import type { Building, BuildingNews } from '../state/state';
import { distanceSquared } from '../state/units';
import type { World } from '../world';
import { heal, type Attacker } from './damage';
import { addUnit, enlist } from './lifecycle';

// Only an edit removes a building. With no health left it turns neutral, and anyone may capture it.

/** Ticks between a building's looks at who stands near it. */
const BEAT = 6;
const SOLDIER = ROLES.indexOf('soldier');
const MONSTER = ROLES.indexOf('monster');

export function placeBuilding(world: World, node: LevelBuilding): void {
  const { key, kind, team = null } = node;
  const { health } = world.config.buildings;
  world.state.buildings.push({
    id: world.takeId(),
    ...world.fromTiles(node),
    key,
    lot: world.random('lots')(),
    kind,
    team,
    health,
    maxHealth: health,
    capture: 0,
    captor: null,
    queued: 0,
    readyAt: 0,
  });
  if (team !== null) enlist(world, team).hadBuildings = true;
}

/** Queues a soldier at one of the team's own barracks, if the team has room for it. */
export function queueSoldier(
  { state, census, config }: World,
  { team, building: id }: Extract<TeamCommand, { type: 'produce' }>,
): void {
  const barracks = state.buildings.find((building) => building.id === id);
  if (barracks?.kind !== 'barracks' || barracks.team === null || barracks.team !== team) return;
  if (census.sizeOf(team) + barracks.queued < config.soldiers.limit) barracks.queued++;
}

/** Whether it is a foe's, and a unit can see its edge within `reach`. */
export function reachesBuilding(
  world: World,
  slot: number,
  building: Building,
  reach: number,
): boolean {
  const { units, config, ground } = world;
  const { radius } = config.buildings;
  if (building.team === null || building.team === units.team[slot]) return false;
  const distance = Math.sqrt(distanceSquared(units, slot, building.x, building.y));
  if (distance > reach + radius) return false;
  // A scene may make the building's own cells solid, and they must not hide it.
  const hidden = distance * (1 - ground.flight(world.positionOf(slot), building));
  return hidden <= Math.max(radius, ground.cellUnits);
}

/** The index of the nearest such building, or −1. */
export function buildingInReachOf(world: World, slot: number, reach: number): number {
  const { units, state, config } = world;
  const squaredTo = ({ x, y }: Point) => distanceSquared(units, slot, x, y);
  let nearest: Building | undefined;
  for (const building of world.buildings.around(
    units.x[slot],
    units.y[slot],
    reach + config.buildings.radius,
  )) {
    if (nearest && squaredTo(nearest) <= squaredTo(building)) continue;
    if (reachesBuilding(world, slot, building, reach)) nearest = building;
  }
  return nearest ? state.buildings.indexOf(nearest) : -1;
}

export function hurtBuilding(world: World, building: Building, amount: number, by: Attacker): void {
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
  world: World,
  at: Point,
  radius: number,
  amount: number,
  by: Attacker,
): void {
  const reach = radius + world.config.buildings.radius;
  for (const building of world.buildings.around(at.x, at.y, reach))
    if (distanceBetween(building, at) <= reach) hurtBuilding(world, building, amount, by);
}

export function runBuildings(world: World): void {
  const { state, config } = world;
  for (const building of state.buildings) {
    if (building.team !== null && building.queued > 0) train(world, building, building.team);
    if (state.tick % BEAT !== 0) continue;
    building.health *= config.buildings.health / building.maxHealth;
    building.maxHealth = config.buildings.health;
    if (building.team === null) contest(world, building);
    else shelter(world, building);
  }
}

function train(world: World, barracks: Building, team: number): void {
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
  addUnit(world, { role: 'soldier', team, at });
  barracks.queued--;
  barracks.readyAt = state.tick + toTicks(trainSeconds);
}

/** A capture grows while one team is alone there, stands while it is contested, and else fades. */
function contest(world: World, building: Building): void {
  const { units, config, census } = world;
  const { captureRange, captureSeconds } = config.buildings;
  const { slots, count } = census.livingAround(building, captureRange);
  let present: number | null = null;
  for (let index = 0; index < count; index++) {
    const slot = slots[index];
    if (units.role[slot] === MONSTER) continue;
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

function shelter(world: World, building: Building): void {
  const { units, config, census } = world;
  const { healRange, healRate } = config.buildings;
  const { slots, count } = census.livingAround(building, healRange);
  for (let index = 0; index < count; index++) {
    const slot = slots[index];
    if (units.health[slot] === units.maxHealth[slot] || units.team[slot] !== building.team)
      continue;
    if (units.role[slot] !== SOLDIER || units.target[slot] !== 0) continue;
    if (distanceSquared(units, slot, building.x, building.y) <= healRange * healRange)
      heal(world, slot, (healRate * BEAT) / TICKS_PER_SECOND);
  }
}

function announce(
  { state }: World,
  type: BuildingNews,
  { id, x, y }: Building,
  team: number,
  unit: number,
): void {
  state.events.push({ type, building: id, team, unit, x, y });
}
