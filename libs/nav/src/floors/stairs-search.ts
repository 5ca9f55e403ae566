import type { Point } from '../grid/cell';
import type { NavGrid } from '../grid/nav-grid';
import { findPath, type PathOptions } from '../search/find-path';
import { MinHeap } from '../search/min-heap';
import { MAX_DETOUR, octile } from '../search/octile';
import type { Path } from '../search/path';
import { lowerBounds } from './distance';
import type { Floors, Landing } from './floors';

export interface StairsSearchOptions extends Pick<PathOptions, 'range' | 'size'> {
  /** Used in place of `findPath` on each floor. */
  findPath?: typeof findPath;
}

/** A walk on one floor: to stairs, which it then takes, or to the goal. */
export interface Leg {
  walk: Path;
  floor: number;
  stairs: Landing | undefined;
}

/** A leg that the search may take. */
interface Candidate {
  before: Candidate | undefined;
  from: Point;
  stairs: Landing | undefined;
  /** Undefined until it has been searched for. */
  walk: Path | undefined;
  /** From the very start to its end, stairs included. Until it has its walk, the least it could be. */
  cost: number;
}

/** The walks from stairs to stairs on one floor, at one version. This only saves work. */
interface KnownWalks {
  floors: Floors;
  version: number;
  size: number;
  find: typeof findPath;
  walks: Map<number, Path | null>;
}
const knownWalks = new WeakMap<NavGrid, KnownWalks>();

const heap = new MinHeap();

export const costOf = (path: Path | null): number => (path ? (path.cost ?? path.length) : Infinity);

/**
 * The cheapest way between two cells that takes any stairs, or null if none costs less than `toBeat`.
 *
 * It is A* over the landings. A walk is queued at the least that it could cost, and searched for only
 * when it comes to the front, so most are never searched at all.
 */
export function findLegs(
  floors: Floors,
  from: Point,
  to: Point,
  toBeat: number,
  options: StairsSearchOptions,
): Leg[] | null {
  const slack = Math.ceil((options.range ?? 0) * MAX_DETOUR);
  const leastFrom = lowerBounds(floors, to, slack, toBeat);
  const isTaken = new Array<boolean>(floors.landings.length).fill(false);
  const candidates: Candidate[] = [];

  const queue = (
    before: Candidate | undefined,
    from: Point,
    stairs: Landing | undefined,
    cost: number,
    walk?: Path,
  ) => {
    const total = cost + (stairs ? leastFrom[stairs.index ^ 1] : 0);
    if (total < toBeat) heap.push(candidates.push({ before, from, stairs, walk, cost }) - 1, total);
  };
  const setOut = (at: Point, before?: Candidate) => {
    const soFar = before?.cost ?? 0;
    if (before && (at.floor ?? 0) === (to.floor ?? 0))
      queue(before, at, undefined, soFar + Math.max(0, octile(at.x - to.x, at.y - to.y) - slack));
    for (const stairs of floors.landingsOn(at.floor)) {
      if (stairs === at || isTaken[stairs.index]) continue;
      queue(before, at, stairs, soFar + octile(at.x - stairs.x, at.y - stairs.y) + stairs.cost);
    }
  };

  heap.clear();
  setOut(from);
  for (let index = heap.pop(); index >= 0; index = heap.pop()) {
    const leg = candidates[index];
    const { before, stairs } = leg;
    if (stairs && isTaken[stairs.index]) continue;
    if (!leg.walk) {
      const walk = !stairs || floors.isOpen(stairs) ? walkOf(floors, leg, to, options) : null;
      const cost = (before?.cost ?? 0) + costOf(walk) + (stairs?.cost ?? 0);
      if (walk) queue(before, leg.from, stairs, cost, walk);
    } else if (stairs) {
      isTaken[stairs.index] = true;
      setOut(floors.otherEnd(stairs), leg);
    } else {
      return legsTo(leg);
    }
  }
  return null;
}

function legsTo(last: Candidate): Leg[] {
  const legs = [];
  for (let leg: Candidate | undefined = last; leg?.walk; leg = leg.before)
    legs.push({ walk: leg.walk, floor: leg.from.floor ?? 0, stairs: leg.stairs });
  return legs.reverse();
}

function walkOf(
  floors: Floors,
  { before, from, stairs }: Candidate,
  goal: Point,
  { size = 1, range, findPath: find = findPath }: StairsSearchOptions,
): Path | null {
  const grid = floors.grid(from.floor);
  if (!stairs) return find(grid, from, goal, { size, range });
  if (!before?.stairs) return find(grid, from, stairs, { size });

  const { version } = grid;
  let known = knownWalks.get(grid);
  if (
    known?.floors !== floors ||
    known.version !== version ||
    known.size !== size ||
    known.find !== find
  )
    knownWalks.set(grid, (known = { floors, version, size, find, walks: new Map() }));
  const pair = before.stairs.index * floors.landings.length + stairs.index;
  let walk = known.walks.get(pair);
  if (walk === undefined) known.walks.set(pair, (walk = find(grid, from, stairs, { size })));
  return walk;
}
