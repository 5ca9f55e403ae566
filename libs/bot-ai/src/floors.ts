import type { Bounds } from '@isorama/nav';
import type { UnitView } from '@isorama/packs';
import {
  directionTo,
  distanceBetween,
  isSameFloor,
  pointOn,
  scaled,
  type WorldPoint,
  type Terrain,
} from '@isorama/sim-core';

// What every bot that walks by `move` commands must know of floors and stairs.

/** The cells that exist on one floor. */
export interface FloorBounds extends Bounds {
  floor: number;
}

/** Floor 0 comes first. */
export function boundsOfFloors({ bounds, floors }: Terrain): FloorBounds[] {
  return [{ floor: 0, grid: bounds }, ...floors].map(({ floor, grid }) => {
    const { x, y, width, height } = grid;
    return { floor, x, y, width, height };
  });
}

/** Of stairs, taken one way: the middles of two cells, in world units. */
export interface Ends {
  from: WorldPoint;
  to: WorldPoint;
}

export const reversed = ({ from, to }: Ends): Ends => ({ from: to, to: from });

/** Stairs give their ends in tiles, and the sim in world units, so the two may differ by rounding. */
export const isAt = (a: WorldPoint, b: WorldPoint): boolean =>
  isSameFloor(a, b) && distanceBetween(a, b) < 1e-6;

export const hasSameEnds = (a: Ends, b: Ends): boolean => isAt(a.from, b.from) && isAt(a.to, b.to);

/** For one who is on stairs: the way that it wants to go, unless a door has shut at that end alone. */
export const unlessShut = (terrain: Terrain, ends: Ends): Ends =>
  !terrain.isOpen(ends.to) && terrain.isOpen(ends.from) ? reversed(ends) : ends;

export interface Flight extends Ends {
  /** Of the level walk that takes as long. */
  length: number;
  isLadder: boolean;
}

const NO_FLIGHTS: readonly Flight[] = [];
const known = new WeakMap<Terrain['stairs'], { cellUnits: number; at: Map<string, Flight[]> }>();
const nameOf = (x: number, y: number, floor = 0) => `${Math.floor(x)},${Math.floor(y)},${floor}`;

function flightsByLanding({ stairs, cellUnits }: Terrain): Map<string, Flight[]> {
  const last = known.get(stairs);
  if (last?.cellUnits === cellUnits) return last.at;
  const at = new Map<string, Flight[]>();
  for (const { from: a, to: b, cost, isLadder = false } of stairs) {
    const [run, rise] = [distanceBetween(a, b), (a.floor ?? 0) - (b.floor ?? 0)];
    const length = Math.max(1, Math.sqrt(run * run + rise * rise)) * cost * cellUnits;
    for (const [start, end] of [
      [a, b],
      [b, a],
    ]) {
      const name = nameOf(start.x, start.y, start.floor);
      const [from, to] = [scaled(start, cellUnits), scaled(end, cellUnits)];
      const flight = { from, to, length, isLadder: isLadder || run === 0 };
      at.set(name, [...(at.get(name) ?? []), flight]);
    }
  }
  known.set(stairs, { cellUnits, at });
  return at;
}

/** The flights that begin in the cell under a point, and are not shut. */
export function flightsFrom(terrain: Terrain, { x, y, floor }: WorldPoint): readonly Flight[] {
  if (terrain.isFlat) return NO_FLIGHTS;
  const { cellUnits } = terrain;
  const flights = flightsByLanding(terrain).get(nameOf(x / cellUnits, y / cellUnits, floor));
  return (
    flights?.filter(({ from, to }) => terrain.isOpen(from) && terrain.isOpen(to)) ?? NO_FLIGHTS
  );
}

/** Where others must go to get at a unit: where it stands, or the nearer end of its stairs. */
export function footingOf(unit: UnitView): WorldPoint {
  if (!unit.flight) return unit;
  const [nearest] = [unit.flight.to, unit.flight.from]
    .filter((end) => isSameFloor(end, unit))
    .sort((a, b) => distanceBetween(a, unit) - distanceBetween(b, unit));
  return nearest;
}

/** Whether two units are on one floor, or one is on stairs that lead to the floor of the other. */
export function areLevel(a: UnitView, b: UnitView): boolean {
  const leadsTo = ({ flight }: UnitView, other: UnitView) =>
    !!flight && (isSameFloor(flight.from, other) || isSameFloor(flight.to, other));
  return a.floor === b.floor || leadsTo(a, b) || leadsTo(b, a);
}

/** The direction of a `move` that passes all stairs by. */
export function keepingToFloor(
  terrain: Terrain,
  { floor }: UnitView,
  direction: WorldPoint,
): WorldPoint {
  const { x, y } = direction;
  return terrain.isFlat || (x === 0 && y === 0) ? direction : { x, y, floor };
}

/** The direction of a `move` that takes a flight: from its first cell, or from part of the way along. */
export function climbing(me: UnitView, flight: Ends & Partial<Flight>): WorldPoint {
  const { from, to, isLadder } = flight;
  // A ladder is taken by walking into the middle of its cell, and any direction will do from there.
  const headings = [...(isLadder ? [directionTo(me, from)] : []), directionTo(from, to)];
  const { x, y } = headings.find((each) => each.x !== 0 || each.y !== 0) ?? me.facing;
  return isSameFloor(from, to) ? pointOn(x, y) : { x, y, floor: to.floor ?? 0 };
}
