import type { DebugShape } from '@isorama/sim-core/frame';
import type { TilePoint } from '@isorama/sim-core/level';
import { fade, parseColor, type Rgba } from '../sprites/color';
import { INKS } from '../sprites/inks';
import type { GroundPen } from './ground-pen';

export function drawGroundShapes(pen: GroundPen, shapes: readonly DebugShape[]): void {
  for (const shape of shapes) {
    const color = parseColor(shape.color);
    if ('at' in shape) pen.moveTo(shape.at);
    if (shape.shape === 'circle' && pen.sees(shape.at, shape.radius)) {
      pen.polyline(pen.arc(shape.at, shape.radius), fade(color, 0.85), 1.5);
    } else if (shape.shape === 'band' && pen.sees(shape.at, shape.outer)) {
      pen.band(shape.at, shape.inner, shape.outer, fade(color, 0.14), fade(color, 0.7));
    } else if (shape.shape === 'fan') {
      const rim = shape.rim.map(({ x, y }) => ({ x, y, floor: shape.at.floor }));
      pen.fan(shape.at, rim, fade(color, 0.26));
      pen.polyline([shape.at, ...rim, shape.at], fade(color, 0.8), 1.5);
    } else if (shape.shape === 'line') {
      drawLegs(pen, shape.points, color, 1.5);
    } else if (shape.shape === 'path') {
      drawLegs(pen, shape.points, color, 2);
      for (const point of shape.points.slice(1)) {
        pen.moveTo(point);
        pen.dot(INKS.disc, point, color, 7 * pen.pixel);
      }
    }
  }
}

/** A leg that goes from one floor to another lies on the higher, so that it shows over the stairs. */
function drawLegs(pen: GroundPen, points: readonly TilePoint[], color: Rgba, width: number): void {
  points.slice(1).forEach((to, index) => {
    const from = points[index];
    pen.moveTo((from.floor ?? 0) > (to.floor ?? 0) ? from : to);
    pen.line(from, to, color, width);
  });
}
