import type { Point } from './things';

/** `#rrggbb`. */
export type Color = string;

/** Draws on the ground, in the editor and over a match. Lengths are world units. */
export interface Pen {
  circle(at: Point, radius: number, color?: Color): void;
  /** A filled circle. */
  disc(at: Point, radius: number, color?: Color): void;
  /** What can be seen from a point: a cone that walls cut short. */
  cone(at: Point, sight: { facing: Point; range: number; degrees: number }, color?: Color): void;
  /** A filled shape with no dents, such as the `points` of a rectangle. */
  area(corners: readonly Point[], color?: Color): void;
  line(points: readonly Point[], color?: Color): void;
  /** A line with a dot at each corner. */
  path(points: readonly Point[], color?: Color): void;
  text(at: Point, text: string, color?: Color): void;
}
