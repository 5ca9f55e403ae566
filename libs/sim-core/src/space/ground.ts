import {
  castRay,
  castRayAcross,
  Cell,
  findPath,
  findPathAcross,
  Floors,
  hasLineOfSight,
  isInCellOf,
  isReachable,
  isReachableAcross,
  leastCostAcross,
  smoothPath,
  steer,
  steerAcross,
  type Bounds,
  type PathAcross,
  type Route,
} from '@isorama/nav';
import type { CoreConfig } from '../config/core';
import {
  pointOn,
  type LevelFloor,
  type LevelGrid,
  type LevelStairs,
  type TilePoint,
} from '../level';
import type { Units } from '../state/units';
import { Flights } from './flights';
import { CLEARANCE, Floor, NO_CELLS, type Reshape } from './floor';
import { stairsBetweenCells } from './floors';
import type { Search } from './mirror';
import {
  distanceBetween,
  isSameFloor,
  lengthOf,
  scaled,
  type Point,
  type WorldPoint,
} from './points';
import { SightAcross } from './sight-across';
import type { Terrain } from './terrain';

/** A change to a floor, and perhaps new stairs in place of all the old. */
export interface GroundChange extends Reshape {
  stairs?: readonly LevelStairs[];
}

/** All the floors of a match and the stairs between them, measured in world units. */
export class Ground implements Terrain {
  readonly cellsPerUnit: number;
  /** Floor 0. While the ground is flat, a point is on it whatever floor it names. */
  readonly base: Floor;
  isFlat = true;
  /** In cells. It is replaced when a floor or stairs come or go. */
  nav!: Floors;
  private flights!: Flights;
  private sight!: SightAcross;
  private readonly byNumber = new Map<number, Floor>();
  private readonly nowhere: Floor;
  private copies: readonly LevelFloor[] = [];

  constructor(
    { grid, floors = [] }: { grid: LevelGrid; floors?: readonly LevelFloor[] },
    public stairs: readonly LevelStairs[],
    readonly cellUnits: number,
    public movement: CoreConfig['movement'],
    private readonly search: Search = { findPath },
  ) {
    this.cellsPerUnit = 1 / cellUnits;
    this.nowhere = new Floor(0, NO_CELLS, cellUnits, search);
    this.base = this.addFloor(0, grid);
    for (const floor of floors) this.addFloor(floor.floor, floor.grid);
    this.join();
  }

  get bounds(): Bounds {
    return this.base.bounds;
  }

  get floors(): readonly LevelFloor[] {
    if (this.isFlat && this.copies.length === 0) return this.copies;
    const others = this.nav.numbers.filter((floor) => floor !== 0);
    const now = others.map((floor) => ({ floor, grid: this.on(floor).copy() }));
    const isSame = now.every(({ grid }, index) => grid === this.copies.at(index)?.grid);
    return isSame && now.length === this.copies.length ? this.copies : (this.copies = now);
  }

  on(floor = 0): Floor {
    return floor === 0 || this.isFlat ? this.base : (this.byNumber.get(floor) ?? this.nowhere);
  }

  reshape(change: GroundChange): void {
    const { floor = 0, bounds, stairs } = change;
    (this.byNumber.get(floor) ?? this.addFloor(floor, NO_CELLS)).reshape(change);
    this.stairs = stairs ?? this.stairs;
    if (bounds || stairs) this.join();
  }

  cellOf({ x, y, floor }: WorldPoint): TilePoint {
    return pointOn(Math.floor(x * this.cellsPerUnit), Math.floor(y * this.cellsPerUnit), floor);
  }

  centreOf({ x, y, floor }: TilePoint): WorldPoint {
    return pointOn((x + 0.5) * this.cellUnits, (y + 0.5) * this.cellUnits, floor);
  }

  kindAt(x: number, y: number, floor?: number): number {
    return this.on(floor).kindAt(x, y);
  }

  /** As seen from above. */
  isSameCell(x0: number, y0: number, x1: number, y1: number): boolean {
    const scale = this.cellsPerUnit;
    return (
      Math.floor(x0 * scale) === Math.floor(x1 * scale) &&
      Math.floor(y0 * scale) === Math.floor(y1 * scale)
    );
  }

  isOpen(at: WorldPoint): boolean {
    return this.on(at.floor).isOpen(at);
  }

  inset(at: WorldPoint): WorldPoint {
    return this.on(at.floor).inset(at);
  }

  nearestOpen(to: WorldPoint): WorldPoint | undefined {
    return this.on(to.floor).nearestOpen(to);
  }

  slide(from: WorldPoint, dx: number, dy: number): WorldPoint {
    return this.on(from.floor).slide(from, dx, dy);
  }

  canWalk(from: WorldPoint, to: WorldPoint): boolean {
    const floor = this.on(from.floor);
    return floor === this.on(to.floor) && floor.walks(from.x, from.y, to.x, to.y);
  }

  /** The point on the highest floor, from its own down, that has no gap there. */
  dropped({ x, y, floor = 0 }: WorldPoint): WorldPoint {
    const holds = (below: number) =>
      below <= floor && (below === 0 || this.on(below).holdsAt(x, y));
    return pointOn(x, y, this.nav.numbers.findLast(holds) ?? floor);
  }

  /** The point itself, or the end of the stairs that it is on, if they have no floor under them there. */
  footing(at: WorldPoint): WorldPoint {
    if (this.isFlat || this.kindAt(at.x, at.y, at.floor) < Cell.Solid) return at;
    const end = this.flights.at(scaled(at, this.cellsPerUnit));
    return end ? this.centreOf(end) : at;
  }

  /** The share of a straight flight, level with `from`, that is flown before it meets a wall. */
  flight(from: WorldPoint, to: WorldPoint): number {
    const scale = this.cellsPerUnit;
    return this.isFlat
      ? castRay(this.base.grid, from.x * scale, from.y * scale, to.x * scale, to.y * scale)
      : castRayAcross(this.nav, scaled(this.footing(from), scale), scaled(to, scale));
  }

  canSee(from: WorldPoint, to: WorldPoint): boolean {
    return this.isFlat
      ? this.seesOnBase(from.x, from.y, to.x, to.y)
      : this.sight.joins(from.x, from.y, from.floor ?? 0, to.x, to.y, to.floor ?? 0);
  }

  /** As `canSee`, between two units. It allocates nothing. */
  seesBetween({ x, y, floor }: Units, slot: number, other: number): boolean {
    return this.isFlat
      ? this.seesOnBase(x[slot], y[slot], x[other], y[other])
      : this.sight.joins(x[slot], y[slot], floor[slot], x[other], y[other], floor[other]);
  }

  /** As `isOpenBetween`, from a point to a unit. */
  isOpenTo({ x, y, floor }: Units, slot: number, at: WorldPoint): boolean {
    const own = at.floor ?? 0;
    if (this.isFlat || floor[slot] === own) return true;
    return this.sight.joins(at.x, at.y, own, x[slot], y[slot], floor[slot]);
  }

  private seesOnBase(x0: number, y0: number, x1: number, y1: number): boolean {
    const scale = this.cellsPerUnit;
    return hasLineOfSight(this.base.grid, x0 * scale, y0 * scale, x1 * scale, y1 * scale);
  }

  isOpenBetween(from: WorldPoint, to: WorldPoint): boolean {
    return this.isFlat || isSameFloor(from, to) || this.canSee(from, to);
  }

  distance(from: WorldPoint, to: WorldPoint): number {
    const level = distanceBetween(from, to);
    if (this.isFlat || isSameFloor(from, to)) return level;
    const rise = ((to.floor ?? 0) - (from.floor ?? 0)) * this.cellUnits;
    return this.canSee(from, to) ? lengthOf(level, rise) : this.distanceByStairs(from, to);
  }

  /** Between two floors, as if neither had a wall. */
  distanceByStairs(from: WorldPoint, to: WorldPoint): number {
    return leastCostAcross(this.nav, this.cellOf(from), this.cellOf(to)) * this.cellUnits;
  }

  canReach(from: WorldPoint, to: WorldPoint): boolean {
    return this.isFlat
      ? isReachable(this.base.grid, this.cellOf(from), this.cellOf(to))
      : isReachableAcross(this.nav, this.cellOf(this.footing(from)), this.cellOf(this.footing(to)));
  }

  path(from: WorldPoint, to: WorldPoint): WorldPoint[] | undefined {
    const found = this.cellsBetween(from, to);
    if (!found) return undefined;
    const starts = [0, ...found.stairsAt.map((at) => at + 1)];
    return starts.flatMap((start, index) => {
      const leg = found.points.slice(start, starts.at(index + 1));
      const corners = smoothPath(this.on(leg[0].floor).grid, leg, CLEARANCE);
      return corners.map((cell) => this.centreOf(cell));
    });
  }

  /** Of the cheapest path, from cell to cell; Infinity with none. */
  costOfPath(from: WorldPoint, to: WorldPoint): number {
    const found = this.cellsBetween(from, to);
    return found ? (found.cost ?? found.length) * this.cellUnits : Infinity;
  }

  costOfLeg(from: WorldPoint, to: WorldPoint): number {
    if (this.isFlat || this.canWalk(from, to)) return distanceBetween(from, to);
    const [start, end] = [this.cellOf(from), this.cellOf(to)];
    const costs = this.nav
      .landingsOn(from.floor)
      .filter((at) => isInCellOf(start, at) && isInCellOf(end, this.nav.otherEnd(at)))
      .map(({ cost }) => cost * this.cellUnits);
    return costs.length > 0 ? Math.min(...costs) : distanceBetween(from, to);
  }

  steer(route: Route, from: WorldPoint, to: WorldPoint, tick: number): WorldPoint | undefined {
    const { routeRefreshTicks, waypointSkip } = this.movement;
    const scale = this.cellsPerUnit;
    const options = {
      radius: CLEARANCE,
      refreshTicks: routeRefreshTicks,
      skipDistance: waypointSkip * scale,
      findPath: this.search.findPath,
    };
    const end = this.footing(to);
    const goal = scaled(end, scale);
    const way: Point = { x: 0, y: 0 };
    const at = scaled(from, scale);
    const goesOn = this.isFlat
      ? steer(this.base.grid, route, at.x, at.y, goal.x, goal.y, tick, options, way)
      : steerAcross(this.nav, route, at, goal, tick, options, way);
    if (!goesOn) return undefined;
    const isGoal = way.x === goal.x && way.y === goal.y;
    return isGoal ? pointOn(end.x, end.y, way.floor) : scaled(way, this.cellUnits);
  }

  private cellsBetween(from: WorldPoint, to: WorldPoint): PathAcross | null {
    const [start, end] = [from, to].map((at) => this.cellOf(this.footing(at)));
    if (!this.isFlat)
      return findPathAcross(this.nav, start, end, { findPath: this.search.findPath });
    const path = this.search.findPath(this.base.grid, start, end);
    return path && { ...path, stairsAt: [] };
  }

  private addFloor(number: number, grid: LevelGrid): Floor {
    const floor = new Floor(number, grid, this.cellUnits, this.search);
    this.byNumber.set(number, floor);
    return floor;
  }

  private join(): void {
    // A floor that has been edited away is left with no cells.
    const floors = [...this.byNumber].filter(
      ([number, { grid }]) => number === 0 || grid.width > 0,
    );
    const grids = floors.map(([number, { grid }]) => [number, grid] as const);
    this.nav = new Floors(grids, stairsBetweenCells(this.stairs));
    this.flights = new Flights(this.nav);
    this.sight = new SightAcross(this.nav, this.flights, this.cellsPerUnit);
    this.isFlat = floors.length === 1 && this.stairs.length === 0;
  }
}
