import cos from '@stdlib/math-base-special-cos';
import sin from '@stdlib/math-base-special-sin';
import type { Point } from '@isorama/nav';
import { pointOn } from '../level';
import { between, type Random } from '../state/random';

export type { Point };

/** A position or a direction in world units, of which a tile has the level's `tileUnits`. */
export interface WorldPoint extends Point {
  /** Never set: it only keeps points of different spaces from being mixed up. */
  readonly space?: 'world';
}

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** As seen from above, whatever their floors. */
export const distanceBetween = (a: Point, b: Point): number => lengthOf(a.x - b.x, a.y - b.y);

/** The direction from one point to another, of length 1; zero if they are the same point. */
export function directionTo(from: Point, to: Point): Point {
  const length = distanceBetween(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** On the floor of `from`. */
export const along = (from: Point, direction: Point, distance: number): Point =>
  pointOn(from.x + direction.x * distance, from.y + direction.y * distance, from.floor);

/** The position of anything that has one, as plain data. */
export const pointAt = ({ x, y, floor }: Point): Point => pointOn(x, y, floor);

export const isSameFloor = (a: Point, b: Point): boolean => (a.floor ?? 0) === (b.floor ?? 0);

/** A copy of anything that has a position, moved by a step. */
export const movedBy = <Place extends Point>(place: Place, step: Point): Place => ({
  ...place,
  x: place.x + step.x,
  y: place.y + step.y,
});

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

export const scaled = ({ x, y, floor }: Point, factor: number): Point =>
  pointOn(x * factor, y * factor, floor);

/** The same bits in every engine, which `Math.cos` does not give. */
export const cosDegrees = (degrees: number): number => cos((degrees * Math.PI) / 180);

export function rotated({ x, y }: Point, degrees: number): Point {
  const cosine = cosDegrees(degrees);
  const sine = sin((degrees * Math.PI) / 180);
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}

/** A slice of a ring. With no `heading` and `degrees`, the whole ring. */
export interface Ring {
  centre: Point;
  inner: number;
  outer: number;
  heading?: Point;
  degrees?: number;
}

/** A point spread evenly over a ring's area. */
export function pointIn(random: Random, ring: Ring): Point {
  const { centre, inner, outer, heading = { x: 1, y: 0 }, degrees = 360 } = ring;
  const direction = rotated(heading, between(random, -degrees / 2, degrees / 2));
  return along(centre, direction, Math.sqrt(between(random, inner * inner, outer * outer)));
}

export function isInRing(
  point: Point,
  { centre, inner, outer, heading, degrees = 360 }: Ring,
): boolean {
  const distance = distanceBetween(point, centre);
  if (distance < inner || distance > outer) return false;
  if (!heading || degrees >= 360 || distance === 0) return true;
  // The margin keeps a point that is exactly on the arc's edge inside it.
  return dot(directionTo(centre, point), heading) >= cosDegrees(degrees / 2) - 1e-12;
}
