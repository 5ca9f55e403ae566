import { along, rotated, scaled, type DebugShape, type Point, type World } from '@isorama/sim-core';
import type { Color, Pen } from '../api/gizmos';
import { directionOf, numberOf, pointOf, wrongArgument } from './arguments';

const USUAL_COLOR = '#f2c14e';
/** A cone has a ray for each so many degrees. */
const RAY_DEGREES = 4;
const MAX_SHAPES = 4000;
const MAX_POINTS = 2000;

/** A pen that adds what it draws to `shapes`, in tiles. Past a limit it draws no more. */
export function penFor({ ground }: World, shapes: DebugShape[]): Pen {
  const tiles = (point: Point) => scaled(pointOf('A point to draw', point), ground.cellsPerUnit);
  const lengthOf = (radius: number) => numberOf('A radius', radius, 1e7) * ground.cellsPerUnit;
  const cornersOf = (points: readonly Point[]) => points.slice(0, MAX_POINTS).map(tiles);
  const add = (color: Color | undefined = USUAL_COLOR, make: (color: string) => DebugShape) => {
    if (!/^#[\da-f]{6}$/i.test(color)) throw wrongArgument('A colour', color, 'such as "#ff8800"');
    if (shapes.length < MAX_SHAPES) shapes.push(make(color));
  };
  return {
    circle: (at, radius, given) =>
      add(given, (color) => ({ shape: 'circle', color, at: tiles(at), radius: lengthOf(radius) })),
    disc: (at, radius, given) =>
      add(given, (color) => ({
        shape: 'band',
        color,
        at: tiles(at),
        inner: 0,
        outer: lengthOf(radius),
      })),
    area: (corners, given) =>
      add(given, (color) => ({
        shape: 'fan',
        color,
        at: tiles(corners[0]),
        rim: cornersOf(corners).slice(1),
      })),
    line: (points, given) =>
      add(given, (color) => ({ shape: 'line', color, points: cornersOf(points) })),
    path: (points, given) =>
      add(given, (color) => ({ shape: 'path', color, points: cornersOf(points) })),
    text: (at, text, given) =>
      add(given, (color) => ({
        shape: 'text',
        color,
        at: tiles(at),
        text: String(text).slice(0, 200),
      })),
    cone: (at, { facing, range, degrees }, given) =>
      add(given, (color) => {
        const [from, heading] = [pointOf('A point to draw', at), directionOf(facing)];
        const rays = Math.ceil(numberOf('The degrees', degrees, 360) / RAY_DEGREES) || 1;
        const rim = Array.from({ length: rays + 1 }, (_, ray) => {
          const direction = rotated(heading, degrees * (ray / rays - 0.5));
          const free = ground.flight(
            from,
            along(from, direction, numberOf('The range', range, 1e6)),
          );
          return tiles(along(from, direction, range * free));
        });
        return { shape: 'fan', color, at: tiles(from), rim };
      }),
  };
}
