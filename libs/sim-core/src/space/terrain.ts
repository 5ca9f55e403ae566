import type { Bounds, Route } from '@isorama/nav';
import type { LevelFloor, LevelStairs } from '../level';
import type { WorldPoint } from './points';

/** The ground as bots may know it, in world units. Each point is on its `floor`. */
export interface Terrain {
  /** World units along a cell's edge. */
  readonly cellUnits: number;
  /** The cells that exist on floor 0. All else there is solid. */
  readonly bounds: Bounds;
  /** Whether it has only floor 0, and no stairs. */
  readonly isFlat: boolean;
  /** As the level has them, in tiles. Each is the same list until it changes. */
  readonly floors: readonly LevelFloor[];
  readonly stairs: readonly LevelStairs[];
  /** Whether a unit could stand here, outside all furniture. */
  isOpen(at: WorldPoint): boolean;
  /** The cell under a point, as an index into `CELL_KINDS`. */
  kindAt(x: number, y: number, floor?: number): number;
  canSee(from: WorldPoint, to: WorldPoint): boolean;
  /** Whether two points are on one floor or in sight of each other, as noise and blasts need. */
  isOpenBetween(from: WorldPoint, to: WorldPoint): boolean;
  /** In a straight line if it is open between them, or else straight by way of stairs. */
  distance(from: WorldPoint, to: WorldPoint): number;
  /** Whether a straight walk on one floor meets no wall, and no furniture but at its two ends. */
  canWalk(from: WorldPoint, to: WorldPoint): boolean;
  canReach(from: WorldPoint, to: WorldPoint): boolean;
  /** Where a move by held keys ends, after any sliding along walls. */
  slide(from: WorldPoint, dx: number, dy: number): WorldPoint;
  /** The nearest place where a unit could stand, outside all furniture. */
  nearestOpen(to: WorldPoint): WorldPoint | undefined;
  /** The corners of a shortest walk, both ends included, and both ends of any stairs. */
  path(from: WorldPoint, to: WorldPoint): WorldPoint[] | undefined;
  /** The length of a level walk that takes as long as going from one corner of a path to the next. */
  costOfLeg(from: WorldPoint, to: WorldPoint): number;
  /**
   * The point to head for now: `to` if the line is clear, else the next corner of `route`, which
   * it keeps up to date. At and on stairs that it is to take, that is their other end. Undefined when
   * `to` is sealed off and `from` is as near as one can get.
   */
  steer(route: Route, from: WorldPoint, to: WorldPoint, tick: number): WorldPoint | undefined;
}
