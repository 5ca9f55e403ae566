import { Cell } from '@isorama/nav';
import {
  along,
  directionTo,
  distanceBetween,
  isSameFloor,
  pointAt,
  type WorldPoint,
  type ZoneView,
} from '@isorama/sim-core';
import { cellOf, centreOf, isSameCell, kindOfCell } from '../cells';
import { boundsOfFloors } from '../floors';
import { createExplored, fitted, Known, knownAt, mark, squareOf, type Explored } from './explored';
import type { Situation } from './situation';

/** However small the cells are, it takes in the ground no farther than this many of them. */
const MAX_LOOK_CELLS = 20;
/** It looks again after walking this share of that range, or after this many ticks. */
const LOOK_SHARE = 1 / 12;
const LOOK_TICKS = 120;
const LOOKS_PER_OTHER_FLOOR = 3;

/** All that the bot has seen. */
export interface Sights {
  explored: Explored;
  /** Where it has seen that it could stand in a goal, by the zone's key. */
  goals: Map<string, WorldPoint>;
  lookedFrom: WorldPoint & { tick: number };
}

export const createSights = (): Sights => ({
  explored: createExplored(),
  goals: new Map(),
  lookedFrom: { tick: -LOOK_TICKS, x: 0, y: 0 },
});

/** Calls `visit` for each cell of a floor that could be stood in and whose centre is within `range` of the bot. */
function eachCellNear(
  { me, terrain }: Situation,
  floor: number,
  range: number,
  visit: (x: number, y: number, centre: WorldPoint, distance: number) => void,
): void {
  const here = cellOf(terrain, me);
  const cells = Math.ceil(range / terrain.cellUnits);
  for (let y = here.y - cells; y <= here.y + cells; y++) {
    for (let x = here.x - cells; x <= here.x + cells; x++) {
      if (kindOfCell(terrain, x, y, floor) >= Cell.Solid) continue;
      const centre = centreOf(terrain, x, y, floor);
      const distance = distanceBetween(me, centre);
      const isNear = distance <= range || (x === here.x && y === here.y);
      if (isNear) visit(x, y, centre, distance);
    }
  }
}

function lookAtGround(situation: Situation, explored: Explored, range: number): void {
  const { me, terrain, config, tick } = situation;
  // Little of another floor is ever in view, so only some looks take one in.
  const floors = boundsOfFloors(terrain);
  const other = floors.at(tick % (LOOKS_PER_OTHER_FLOOR * floors.length));
  for (const floor of new Set([me.floor, other?.floor ?? me.floor])) {
    const closeBy = floor === me.floor ? config.survivor.exploreUnits / 2 : -1;
    eachCellNear(situation, floor, range, (x, y, centre, distance) => {
      const level = distance <= closeBy ? Known.Passed : Known.Seen;
      if (knownAt(explored, x, y, floor) < level && terrain.canSee(me, centre))
        mark(explored, { x, y, floor }, level);
    });
  }
}

/** The point of a zone that is nearest to `to`, and a little way in if it is on the edge. */
function pointIn(zone: ZoneView, to: WorldPoint, { terrain }: Situation): WorldPoint {
  const edge = zone.nearestPoint(to);
  const inner = along(edge, directionTo(to, edge), terrain.cellUnits / 20);
  return zone.contains(inner) ? inner : edge;
}

/** The nearest place in view where it could stand in a zone; one that it can walk to, if any. */
function lookAtGoal(situation: Situation, zone: ZoneView, range: number): WorldPoint | undefined {
  const { me, terrain, config } = situation;
  const nearest = pointIn(zone, me, situation);
  const isInRange = distanceBetween(me, nearest) <= config.survivor.sightRange;
  const inView = isInRange && terrain.canSee(me, nearest) ? [nearest] : [];
  eachCellNear(situation, zone.middle.floor ?? 0, range, (_x, _y, centre) => {
    if (distanceBetween(centre, zone.middle) > zone.radius + terrain.cellUnits) return;
    if (!terrain.canSee(me, centre)) return;
    const spot = pointIn(zone, centre, situation);
    if (isSameCell(terrain, spot, centre)) inView.push(spot);
  });
  const standable = inView
    .filter((spot) => terrain.canWalk(spot, spot))
    .sort((a, b) => distanceBetween(me, a) - distanceBetween(me, b));
  return standable.find((spot) => terrain.canReach(me, spot)) ?? standable.at(0);
}

function lookAtGoals(situation: Situation, { goals }: Sights, range: number): void {
  const { me, terrain, config, zones } = situation;
  if (goals.size + zones.goals.length === 0) return;
  const before = new Map(goals);
  goals.clear();
  for (const zone of zones.goals) {
    let spot = before.get(zone.key);
    // An edit may have moved the goal, or built on the spot.
    if (spot && !(zone.contains(spot) && terrain.canWalk(spot, spot))) spot = undefined;
    const isInRange =
      distanceBetween(me, zone.middle) <=
      zone.radius + config.survivor.sightRange + terrain.cellUnits;
    if (isInRange && !(spot && terrain.canReach(me, spot)))
      spot = lookAtGoal(situation, zone, range) ?? spot;
    if (spot) goals.set(zone.key, spot);
  }
}

/** Notes the ground and the goals that are in view. Endless ground counts only once it is trodden. */
export function look(situation: Situation, sights: Sights): void {
  const { me, tick, terrain, config, endless } = situation;
  const explored = (sights.explored = fitted(sights.explored, situation));
  // The square under one who is on stairs is not where it stands.
  if (me.onStairs) return;
  const here = squareOf(explored, me);
  const isUnseen = knownAt(explored, here.x, here.y, here.floor) === Known.Unseen;
  mark(explored, here, Known.Trodden);

  const range = Math.min(config.survivor.sightRange, MAX_LOOK_CELLS * terrain.cellUnits);
  const isDue =
    isUnseen ||
    !isSameFloor(me, sights.lookedFrom) ||
    tick - sights.lookedFrom.tick >= LOOK_TICKS ||
    distanceBetween(me, sights.lookedFrom) >= LOOK_SHARE * range;
  if (!isDue) return;
  sights.lookedFrom = { tick, ...pointAt(me) };
  if (!endless) lookAtGround(situation, explored, range);
  lookAtGoals(situation, sights, range);
}
