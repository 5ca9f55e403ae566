import type { DebugShape } from '@isorama/sim-core/frame';
import { fade, parseColor } from '../sprites/color';
import { INKS } from '../sprites/inks';
import type { GroundPen } from './ground-pen';

export function drawGroundShapes(pen: GroundPen, shapes: readonly DebugShape[]): void {
  for (const shape of shapes) {
    const color = parseColor(shape.color);
    if (shape.shape === 'circle' && pen.sees(shape.at, shape.radius)) {
      pen.polyline(pen.arc(shape.at, shape.radius), fade(color, 0.85), 1.5);
    } else if (shape.shape === 'band' && pen.sees(shape.at, shape.outer)) {
      pen.band(shape.at, shape.inner, shape.outer, fade(color, 0.14), fade(color, 0.7));
    } else if (shape.shape === 'fan') {
      pen.fan(shape.at, shape.rim, fade(color, 0.26));
      pen.polyline([shape.at, ...shape.rim, shape.at], fade(color, 0.8), 1.5);
    } else if (shape.shape === 'line') {
      pen.polyline(shape.points, color, 1.5);
    } else if (shape.shape === 'path') {
      pen.polyline(shape.points, color, 2);
      for (const point of shape.points.slice(1)) pen.dot(INKS.disc, point, color, 7 * pen.pixel);
    }
  }
}
