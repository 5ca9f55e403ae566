import { Cell, MinHeap, STEP_X, STEP_Y } from '@isorama/nav';
import { pointAt, type TilePoint, type WorldPoint } from '@isorama/sim-core';
import { cellOf, centreOf, isSameCell, kindOfCell } from '../cells';
import { flightsFrom, type Flight } from '../floors';
import { CellIndex } from './cell-index';
import type { Situation } from './situation';
import type { Waypoint } from './walking';
import { shuffledWays } from './ways';
import { BARRED } from './zones';

// The bot has a search of its own because `findPath` knows one goal and no zones, and of two equal
// paths always takes the same one, which would favour one side of a mirrored map.

/** Lengths are whole numbers, so that equal paths tie exactly. 99 / 70 is √2. */
const STRAIGHT = 70;
const DIAGONAL = 99;
/** A cell that costs one hit point a second is as bad as a detour of this many cells. */
const HARM_CELLS = 10_000;
/** Of several ends, one straight ahead counts as nearer by this share. */
const MOMENTUM = 0.25;
/** Endless ground has small cells and only small obstacles, so a hasty search finds a good path. */
const ENDLESS_HASTE = 1.5;
/** Stairs run at any angle, so they may be shorter than steps in eight directions: cos 22.5°. */
const STAIRS_HASTE = 0.92;

export interface Search {
  /** The nearest on foot of these points; or the nearest open cell that passes this test. */
  ends: readonly WorldPoint[] | ((x: number, y: number, floor: number) => boolean);
  /** The most hit points that the walk may cost. Default 0. */
  maxHarm?: number;
  /** In world units. Only for a walk that may cost no hit points. */
  maxLength?: number;
}

export interface Found {
  /** From the middle of the bot's cell to the end. Undefined if there is no way. */
  points?: Waypoint[];
  /** How many cells the search reached. */
  work: number;
}

// Shared by all searches, and blank between them.
const open = new MinHeap();
let costs = new Float64Array(0);
/** For each cell reached: the way that it was entered by, plus 1. */
let entries = new Uint8Array(0);
/** For each cell whose entry is `CLIMBED`, the stairs that led to it. */
const flightsTo = new Map<number, Flight>();
const START = 9;
const CLIMBED = 10;
const CLOSED = 16;
/** Of the cells around the one in hand, by way. */
const kinds = new Uint8Array(STEP_X.length);
const harms = new Float32Array(STEP_X.length);

/** Whether a step is a diagonal past a cell that is not open, or that has more than `harm`. */
function cutsCorner(way: number, harm: number): boolean {
  if (way % 2 === 0) return false;
  const before = way - 1;
  const after = (way + 1) % kinds.length;
  return (
    kinds[before] !== Cell.Open ||
    kinds[after] !== Cell.Open ||
    Math.max(harms[before], harms[after]) > harm
  );
}

/** The least that a walk from a cell to the nearest of `ends` could cost. */
function estimate(x: number, y: number, ends: readonly TilePoint[]): number {
  let least = ends.length > 0 ? Infinity : 0;
  for (const end of ends) {
    const dx = Math.abs(end.x - x);
    const dy = Math.abs(end.y - y);
    least = Math.min(least, STRAIGHT * Math.max(dx, dy) + (DIAGONAL - STRAIGHT) * Math.min(dx, dy));
  }
  return least;
}

function costLimit({ me, terrain }: Situation, { maxHarm = 0, maxLength = Infinity }: Search) {
  const cells =
    maxHarm > 0
      ? (HARM_CELLS * maxHarm * me.speed) / terrain.cellUnits
      : maxLength / terrain.cellUnits;
  return cells * STRAIGHT;
}

/**
 * The walk over any floors that harms it least, and the shortest of those. As in any path search, it enters a slow
 * cell only to end there, or on its way out of those that it starts among.
 */
export function findWalk(situation: Situation, search: Search): Found {
  const { me, terrain, zones, endless } = situation;
  const cells = new CellIndex(terrain);
  const { ends, maxHarm = 0 } = search;
  const spots = typeof ends === 'function' ? [] : ends;
  const endCells = spots.map((spot) => cellOf(terrain, spot));
  const isSpot = (x: number, y: number, floor: number) =>
    endCells.some((end) => end.x === x && end.y === y && (end.floor ?? 0) === floor);
  const isEnd =
    typeof ends === 'function'
      ? (x: number, y: number, floor: number) =>
          ends(x, y, floor) && kindOfCell(terrain, x, y, floor) === Cell.Open
      : isSpot;
  const limit = costLimit(situation, search);
  const haste = endless ? ENDLESS_HASTE : terrain.isFlat ? 1 : STAIRS_HASTE;
  const ways = shuffledWays(situation);
  // This takes as much from every path to a cell, so it changes which end wins and not the path.
  const lean = spots.length > 0 ? 0 : MOMENTUM * STRAIGHT;
  const [leanX, leanY] = [me.moving.x, me.moving.y].map(
    (part) => Math.sign(part) * Math.round(lean * Math.abs(part)),
  );

  const start = cellOf(terrain, me);
  if (kindOfCell(terrain, start.x, start.y, me.floor) >= Cell.Solid) return { work: 0 };
  if (entries.length < cells.count) {
    costs = new Float64Array(cells.count);
    entries = new Uint8Array(cells.count);
  }
  const reached = [cells.indexOf(start)];
  costs[reached[0]] = 0;
  entries[reached[0]] = START;
  open.clear();
  open.push(reached[0], 0);

  /** Notes a step from one cell into the next, if that is the best way there so far. */
  const offer = (next: number, x: number, y: number, cost: number, entry: number) => {
    if (cost > limit || (entries[next] > 0 && cost >= costs[next])) return false;
    if (entries[next] === 0) reached.push(next);
    costs[next] = cost;
    entries[next] = entry;
    open.push(next, cost + haste * estimate(x, y, endCells));
    return true;
  };
  const takeStairs = (index: number, x: number, y: number, floor: number) => {
    for (const flight of flightsFrom(terrain, centreOf(terrain, x, y, floor))) {
      const end = cellOf(terrain, flight.to);
      const next = cells.indexOf(end);
      const harm = zones.harmOfFlight(flight);
      if (entries[next] & CLOSED || (harm > 0 && (maxHarm === 0 || harm === BARRED))) continue;
      const length = Math.round((STRAIGHT * flight.length) / terrain.cellUnits);
      const gain = (end.x - x) * leanX + (end.y - y) * leanY;
      const cost = costs[index] + length * (1 + HARM_CELLS * harm) - gain;
      if (offer(next, end.x, end.y, cost, CLIMBED)) flightsTo.set(next, flight);
    }
  };

  let points: Waypoint[] | undefined;
  for (let index = open.pop(); index >= 0; index = open.pop()) {
    if (entries[index] & CLOSED) continue;
    entries[index] |= CLOSED;
    const { floor, x: left, y: top, width, first } = cells.floorAt(index);
    const x = left + ((index - first) % width);
    const y = top + Math.floor((index - first) / width);
    if (isEnd(x, y, floor)) {
      points = trace(situation, cells, index);
      break;
    }
    if (cells.landings.has(index)) takeStairs(index, x, y, floor);
    const isSeated = kindOfCell(terrain, x, y, floor) === Cell.Slow;
    const harmHere = zones.harmOfCell(x, y, floor);
    for (let way = 0; way < kinds.length; way++) {
      kinds[way] = kindOfCell(terrain, x + STEP_X[way], y + STEP_Y[way], floor);
      harms[way] = zones.harmOfCell(x + STEP_X[way], y + STEP_Y[way], floor);
    }
    for (const way of ways) {
      const dx = STEP_X[way];
      const dy = STEP_Y[way];
      const next = index + dy * width + dx;
      const harm = harms[way];
      if (kinds[way] >= Cell.Solid || entries[next] & CLOSED) continue;
      if (kinds[way] === Cell.Slow && !isSeated && !isSpot(x + dx, y + dy, floor)) continue;
      if (
        (harm > 0 && (maxHarm === 0 || harm === BARRED)) ||
        cutsCorner(way, Math.min(harm, harmHere))
      )
        continue;

      const length = way & 1 ? DIAGONAL : STRAIGHT;
      const cost = costs[index] + length * (1 + HARM_CELLS * harm) - dx * leanX - dy * leanY;
      offer(next, x + dx, y + dy, cost, way + 1);
    }
  }
  for (const index of reached) entries[index] = 0;
  flightsTo.clear();

  const last = points?.at(-1);
  const spot = last && spots.find((each) => isSameCell(terrain, each, last));
  if (spot) points?.push(pointAt(spot));
  return { points, work: reached.length };
}

/** The middles of the cells where the path to one turns, takes stairs, or is on slow or harmful ground. */
function trace({ terrain, zones }: Situation, cells: CellIndex, last: number): Waypoint[] {
  const points: Waypoint[] = [];
  for (let index = last, after = 0, wasRough = false; ;) {
    const { floor, x: left, y: top, width, first } = cells.floorAt(index);
    const x = left + ((index - first) % width);
    const y = top + Math.floor((index - first) / width);
    const entry = entries[index] & ~CLOSED;
    const by = entry === CLIMBED ? flightsTo.get(index) : undefined;
    const isRough =
      kindOfCell(terrain, x, y, floor) === Cell.Slow || zones.harmOfCell(x, y, floor) > 0;
    if (by) points.push({ ...by.to, by });
    else if (entry !== after || isRough || wasRough) points.push(centreOf(terrain, x, y, floor));
    if (entry === START) return points.reverse();
    index = by
      ? cells.indexOf(cellOf(terrain, by.from))
      : index - STEP_Y[entry - 1] * width - STEP_X[entry - 1];
    after = entry;
    wasRough = isRough;
  }
}
