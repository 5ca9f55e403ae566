import { Cell, isInCellOf, type Landing } from '@isorama/nav';
import { lengthOf, type WorldPoint } from '../space/points';
import { ANY_FLOOR, face, Intent, livingTarget } from '../state/units';
import type { World } from '../world';

// A unit on stairs is off the grid. It moves along the line between their ends, and no wall or crowd
// turns it aside.

/** Held keys take stairs when they point within about 50° of them: the cosine of that. */
const ALONG = 0.64;
/** On stairs, keys that point more across them than this leave a unit where it is. */
const ACROSS = 0.3;

/** The landing that a unit on stairs is heading for. */
const endOf = ({ units, ground }: World, slot: number): Landing =>
  ground.nav.landings[units.flight[slot] - 1];

function nearerEnd(world: World, slot: number): Landing {
  const end = endOf(world, slot);
  return world.units.climbLeft[slot] > 0.5 ? world.ground.nav.otherEnd(end) : end;
}

/** Where others must go to get at a unit: where it stands, or the nearer end of its stairs. */
export const footingOf = (world: World, slot: number): WorldPoint =>
  world.units.flight[slot] === 0
    ? world.positionOf(slot)
    : world.ground.centreOf(nearerEnd(world, slot));

/** The ends of the stairs that a unit is on. */
export function flightOf(world: World, slot: number): { from: WorldPoint; to: WorldPoint } {
  const { ground } = world;
  const end = endOf(world, slot);
  return { from: ground.centreOf(ground.nav.otherEnd(end)), to: ground.centreOf(end) };
}

/** Its floor, or on stairs a fraction between those of their ends. */
export function elevationOf(world: World, slot: number): number {
  const { units, ground } = world;
  if (units.flight[slot] === 0) return units.floor[slot];
  const end = endOf(world, slot);
  return end.floor + (ground.nav.otherEnd(end).floor - end.floor) * units.climbLeft[slot];
}

/** Whether two units are on one floor, or one is on stairs that lead to the floor of the other. */
export function isLevelWith(world: World, slot: number, other: number): boolean {
  const { floor, flight } = world.units;
  const leadsTo = (climber: number, to: number) => {
    if (flight[climber] === 0) return false;
    const end = endOf(world, climber);
    return end.floor === to || world.ground.nav.otherEnd(end).floor === to;
  };
  return floor[slot] === floor[other] || leadsTo(slot, floor[other]) || leadsTo(other, floor[slot]);
}

/** The floor on which a unit is part of the crowd. All on stairs queue for the end that they head for. */
export const crowdFloorOf = (world: World, slot: number): number =>
  world.units.flight[slot] === 0 ? world.units.floor[slot] : endOf(world, slot).floor;

/** Whether the last to set out from a landing is still in the way of the next. */
function isFull({ units, state, ground }: World, landing: Landing): boolean {
  const last = state.lastToBoard.get(landing.index);
  if (last === undefined || units.health[last] <= 0) return false;
  const gone = (1 - units.climbLeft[last]) * landing.length * ground.cellUnits;
  return units.flight[last] - 1 === (landing.index ^ 1) && gone < units.radius[last];
}

/** Sets a unit that stands at a landing on its stairs. Those that follow another wait for room. */
export function board(world: World, slot: number, landing: Landing): void {
  const { units, state, ground } = world;
  state.routes.delete(units.id[slot]);
  if (units.intent[slot] === Intent.Follow) {
    if (isFull(world, landing)) {
      ({ x: units.wayX[slot], y: units.wayY[slot] } = ground.centreOf(landing));
      return;
    }
    state.lastToBoard.set(landing.index, slot);
  }
  units.flight[slot] = (landing.index ^ 1) + 1;
  units.climbLeft[slot] = 1;
  units.coast[slot] = units.isOnLine[slot] = 0;
  units.remaining[slot] = Math.max(0, units.remaining[slot]);
}

/** Takes the stairs that its target is on, if it stands at either end of them. */
export function boardAfter(world: World, slot: number, target: number): boolean {
  const { ground } = world;
  const [cell, end] = [ground.cellOf(world.positionOf(slot)), endOf(world, target)];
  const landing = [end, ground.nav.otherEnd(end)].find((each) => isInCellOf(cell, each));
  if (landing) board(world, slot, landing);
  return landing !== undefined;
}

/** Takes the stairs at which a unit stands, if its held keys ask for that. */
export function boardByKeys(world: World, slot: number): void {
  const { units, ground } = world;
  const cell = ground.cellOf(world.positionOf(slot));
  const wanted = units.goalFloor[slot];
  let [best, most] = [undefined as Landing | undefined, wanted === ANY_FLOOR ? ALONG : -2];
  for (const landing of ground.nav.landingsOn(cell.floor)) {
    if (!isInCellOf(cell, landing) || !ground.nav.isOpen(landing)) continue;
    const { floor } = ground.nav.otherEnd(landing);
    // Naming its own floor passes all stairs by, even those that stay on that floor.
    if (wanted !== ANY_FLOOR && (floor !== wanted || floor === landing.floor)) continue;
    const heading = headingAlong(world, slot, landing);
    if (heading > most) [best, most] = [landing, heading];
  }
  if (best) board(world, slot, best);
}

function isLadder({ ground }: World, landing: Landing): boolean {
  const { x, y } = ground.nav.otherEnd(landing);
  return (
    (x === landing.x && y === landing.y) || ground.stairs[landing.index >> 1].isLadder === true
  );
}

/** The cosine between held keys and stairs. A ladder lies toward the middle of its cell. */
function headingAlong(world: World, slot: number, landing: Landing): number {
  const { units, ground } = world;
  const isSteep = isLadder(world, landing);
  const from = isSteep ? world.positionOf(slot) : ground.centreOf(landing);
  const to = ground.centreOf(isSteep ? landing : ground.nav.otherEnd(landing));
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return (units.goalX[slot] * dx + units.goalY[slot] * dy) / (lengthOf(dx, dy) || 1);
}

/** 1 to go on, −1 to turn back, or 0 to wait. */
function wayOnStairs(world: World, slot: number): number {
  const { units, ground } = world;
  const end = endOf(world, slot);
  const start = ground.nav.otherEnd(end);
  const left = units.climbLeft[slot];
  switch (units.intent[slot]) {
    case Intent.Direction: {
      const wanted = units.goalFloor[slot];
      if (wanted !== ANY_FLOOR && start.floor !== end.floor) return wanted === start.floor ? -1 : 1;
      const heading = isLadder(world, start) ? 1 : headingAlong(world, slot, start);
      return Math.abs(heading) > ACROSS ? Math.sign(heading) : 0;
    }
    case Intent.GoTo: {
      if (units.remaining[slot] >= 0) return 1;
      // Its goal or the ground has changed since it set out.
      units.remaining[slot] = 0;
      const costBy = (landing: Landing, share: number) =>
        share * end.cost * ground.cellUnits +
        ground.costOfPath(ground.centreOf(landing), world.goalOf(slot));
      return costBy(start, 1 - left) < costBy(end, left) ? -1 : 1;
    }
    case Intent.Follow: {
      const target = livingTarget(units, slot);
      if (target < 0) return 0;
      const flight = units.flight[target] - 1;
      if (flight >> 1 !== end.index >> 1) return 1;
      const lead =
        left - (flight === end.index ? units.climbLeft[target] : 1 - units.climbLeft[target]);
      return Math.abs(lead) * end.length * ground.cellUnits > units.radius[slot]
        ? Math.sign(lead)
        : 0;
    }
    default:
      return 0;
  }
}

/** One tick of a unit that is on stairs. `ticks` are left of this beat. */
export function climb(world: World, slot: number, ticks: number): void {
  const { units, ground } = world;
  units.lastElevation[slot] = elevationOf(world, slot);
  const queuePace = isLadder(world, endOf(world, slot)) ? 1 : units.queuePace[slot];
  if (queuePace === 0 || units.intent[slot] === Intent.Stand) {
    units.stepX[slot] = units.stepY[slot] = 0;
    units.coast[slot] = ticks - 1;
    return;
  }
  const way = wayOnStairs(world, slot);
  if (way === 0) return;
  if (way < 0) {
    units.flight[slot] = (endOf(world, slot).index ^ 1) + 1;
    units.climbLeft[slot] = 1 - units.climbLeft[slot];
  }
  const end = endOf(world, slot);
  const left = units.climbLeft[slot];
  const share = (units.stride[slot] * units.pace[slot] * queuePace) / (end.cost * ground.cellUnits);
  const x = (end.x + 0.5) * ground.cellUnits;
  const y = (end.y + 0.5) * ground.cellUnits;
  face(units, slot, x, y);
  if (share >= left) {
    // A door may have shut on that end since it set out. It waits there.
    if (ground.kindAt(x, y, end.floor) < Cell.Solid) stepOff(world, slot, end);
    return;
  }
  units.x[slot] += ((x - units.x[slot]) * share) / left;
  units.y[slot] += ((y - units.y[slot]) * share) / left;
  units.climbLeft[slot] = left - share;
  units.floor[slot] = nearerEnd(world, slot).floor;
}

function stepOff({ units, ground }: World, slot: number, landing: Landing): void {
  ({ x: units.x[slot], y: units.y[slot] } = ground.centreOf(landing));
  units.floor[slot] = landing.floor;
  units.flight[slot] = units.climbLeft[slot] = 0;
  if (units.intent[slot] >= Intent.GoTo) units.remaining[slot] = -1;
}

/** Puts all who are on stairs at the nearer end, before the stairs change. */
export function clearStairs(world: World): void {
  const { size, flight } = world.units;
  for (let slot = 0; slot < size; slot++)
    if (flight[slot] !== 0) stepOff(world, slot, nearerEnd(world, slot));
  world.census.unitsMoved();
}
