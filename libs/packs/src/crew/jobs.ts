import { Cell } from '@isorama/nav';
import {
  delaysFrom,
  distanceSquared,
  goTo,
  pointIn,
  Posture,
  sensorBits,
  sleepFor,
  stand,
  wholeBetween,
  type Action,
  type Behaviour,
  type DelaySettings,
  type WorldPoint,
} from '@isorama/sim-core';
import type { CrewWorld, Station } from './holdings';
import { jobMind } from './job-machine';
import { ANGLE_FACING, type LevelFurniture } from './level';
import { type CrewConfig } from './settings';

const bit = sensorBits(jobMind);

/** How near the pivot a unit snaps in, in cells. */
const SNAP_CELLS = 0.1;
const STROLL_ATTEMPTS = 12;
const STROLL_PACE = 0.6;

/** The stations among `furniture`. One keeps its holder only if it has not moved or changed. */
export function stationsFor(
  furniture: readonly LevelFurniture[],
  before: readonly Station[],
): Station[] {
  const signature = ({ key, x, y, floor, angle, job }: LevelFurniture) =>
    [key, Math.round(1000 * x), Math.round(1000 * y), floor, angle, job].join();
  const holders = new Map(before.map(({ node, holder }) => [signature(node), holder]));
  return furniture
    .filter(({ job }) => job !== 'none')
    .map((node) => ({ node, holder: holders.get(signature(node)) ?? 0 }));
}

const stationOf = ({ holdings, units }: CrewWorld, slot: number): Station | undefined =>
  holdings.of(units.id[slot]);

/** A pivot may lie nearer to a wall than a unit can walk. */
const approachTo = (world: CrewWorld, { node }: Station): WorldPoint =>
  world.ground.inset(world.fromTiles(node));

/** In cells; infinite with no station. */
function distanceToPivot(world: CrewWorld, slot: number): number {
  const station = stationOf(world, slot);
  if (!station) return Infinity;
  const { units, ground } = world;
  const { x, y, floor = 0 } = approachTo(world, station);
  const distance = Math.sqrt(distanceSquared(units, slot, x, y));
  return distance * ground.cellsPerUnit + Math.abs(units.floor[slot] - floor);
}

function sense(world: CrewWorld, slot: number): number {
  const { units, state, ground } = world;
  if (units.health[slot] <= 0) return bit.slain;
  const isAtStation = units.posture[slot] !== Posture.Free && stationOf(world, slot);
  const toPivot = isAtStation ? 0 : distanceToPivot(world, slot);
  let bits = units.route[slot] !== 0 ? bit.hasRoute : 0;
  if (state.tick - units.hitAt[slot] <= 1) bits |= bit.interrupted;
  if (world.holdings.of(0)) bits |= bit.stationFree;
  if (toPivot < Infinity && !units.barred[slot]) bits |= bit.hasStation;
  if (toPivot <= SNAP_CELLS || units.posture[slot]) bits |= bit.atPivot;
  if (toPivot < 0.5 || ground.kindAt(units.x[slot], units.y[slot], units.floor[slot]) !== Cell.Open)
    bits |= bit.inFurniture;
  if (isAtStation && !(bits & bit.interrupted)) sleepFor(world, slot, Infinity);
  return bits;
}

function reserve(world: CrewWorld, slot: number): void {
  const { state, ground, units } = world;
  if (units.health[slot] <= 0 || stationOf(world, slot)) return;
  units.barred[slot] = 0;
  const from = world.positionOf(slot);
  const free = state.stations.filter(
    (station) => station.holder === 0 && ground.canReach(from, world.fromTiles(station.node)),
  );
  if (free.length > 0)
    world.holdings.assign(
      free[wholeBetween(world.random('jobs'), 0, free.length - 1)],
      units.id[slot],
    );
}

function snapIn(world: CrewWorld, slot: number): void {
  const { units } = world;
  const node = stationOf(world, slot)?.node;
  if (!node || distanceToPivot(world, slot) > SNAP_CELLS) return;
  stand(world, slot);
  ({ x: units.x[slot], y: units.y[slot] } = world.fromTiles(node));
  ({ x: units.faceX[slot], y: units.faceY[slot] } = ANGLE_FACING[node.angle]);
  units.pushX[slot] = units.pushY[slot] = 0;
  units.posture[slot] = node.job === 'sit' ? Posture.Seated : Posture.Posted;
  world.announce({ type: 'station', ...world.subject(slot), key: node.key });
}

function getUp(world: CrewWorld, slot: number): void {
  const { units, ground } = world;
  units.posture[slot] = Posture.Free;
  ({ x: units.x[slot], y: units.y[slot] } = ground.inset(world.positionOf(slot)));
}

/** Heads for open ground nearby, in a straight line if it can. */
function wanderOff(
  world: CrewWorld,
  slot: number,
  inner: number,
  outer: number,
  pace: number,
): void {
  const { ground } = world;
  const centre = world.positionOf(slot);
  const goals = Array.from({ length: STROLL_ATTEMPTS }, () =>
    pointIn(world.random('jobs'), { centre, inner, outer }),
  ).filter((goal) => ground.isOpen(goal));
  const goal =
    goals.find((each) => ground.canWalk(centre, each)) ??
    goals.find((each) => ground.canReach(centre, each));
  const place = goal ?? ground.nearestOpen(centre);
  if (place) goTo(world, slot, place, pace);
  else stand(world, slot);
}

export const jobActions: Record<string, Action<CrewWorld>> = {
  stroll: (world, slot) => wanderOff(world, slot, 0, world.config.crew.strollRange, STROLL_PACE),
  stand,
  reserve,
  walkToPivot(world, slot) {
    const station = stationOf(world, slot);
    if (station) goTo(world, slot, approachTo(world, station));
  },
  snapIn,
  getUp,
  stepOut: (world, slot) =>
    wanderOff(world, slot, 0.8 * world.ground.cellUnits, 1.4 * world.ground.cellUnits, 1),
  release(world, slot) {
    const station = stationOf(world, slot);
    if (station) world.holdings.assign(station, 0);
  },
};

export const jobDelays: DelaySettings<CrewConfig> = {
  rest: ({ crew }) => [crew.restMinSeconds, crew.restMaxSeconds],
  patience: ({ crew }) => crew.restMaxSeconds,
  walkLimit: ({ crew }) => crew.walkLimitSeconds,
  shift: ({ crew }) => [crew.workMinSeconds, crew.workMaxSeconds],
};

export const jobBehaviour: Behaviour<CrewWorld> = {
  mind: jobMind,
  sense,
  delays: delaysFrom(jobDelays, 'jobs'),
};
