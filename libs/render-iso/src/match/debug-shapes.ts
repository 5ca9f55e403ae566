import type { DebugShape } from '@isorama/sim-core/frame';
import type { Pass } from '../pass';
import type { Projection } from '../projection';
import { fade, parseColor } from '../sprites/color';
import { INKS } from '../sprites/inks';
import { Style } from '../sprites/sprite-list';
import { setLabel } from '../sprites/text';
import type { Region } from '../sprites/texture';
import type { GroundPen } from './ground-pen';

const LABEL_PIXELS = 12;
const KEPT_LABELS = 256;

export function drawGroundShapes(pen: GroundPen, shapes: readonly DebugShape[]): void {
  for (const shape of shapes) {
    const color = parseColor(shape.color);
    if (shape.shape === 'circle' && pen.sees(shape.at, shape.radius)) {
      pen.polyline(pen.arc(shape.at, shape.radius), fade(color, 0.85), 1.5);
    } else if (shape.shape === 'band' && pen.sees(shape.at, shape.outer)) {
      pen.band(shape.at, shape.inner, shape.outer, fade(color, 0.14), fade(color, 0.7));
    } else if (shape.shape === 'line') {
      pen.polyline(shape.points, color, 1.5);
    } else if (shape.shape === 'path') {
      pen.polyline(shape.points, color, 2);
      for (const point of shape.points.slice(1)) pen.dot(INKS.disc, point, color, 7 * pen.pixel);
    }
  }
}

/** Draws the shapes that are text, the same size at any zoom. */
export class Labels {
  private readonly pictures = new Map<string, Region>();

  draw(pass: Pass, projection: Projection, shapes: readonly DebugShape[], pixel: number): void {
    const { list, view, images } = pass;
    const size = Math.round(LABEL_PIXELS * pixel * view.scale);
    if (this.pictures.size > KEPT_LABELS + shapes.length) this.pictures.clear();
    for (const shape of shapes) {
      if (shape.shape !== 'text') continue;
      const key = `${size} ${shape.text}`;
      const picture = this.pictures.get(key) ?? setLabel(images.imaging, shape.text, size);
      this.pictures.set(key, picture);
      const [width, height] = [picture.width / view.scale, picture.height / view.scale];
      const x = projection.worldX(shape.at.x, shape.at.y) - width / 2;
      list.pen(parseColor(shape.color), Style.smooth);
      list.add(picture, x, projection.worldY(shape.at.x, shape.at.y), width, 0, 0, height);
    }
  }
}
