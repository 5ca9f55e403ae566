import type { Rect } from '@isorama/scene';
import type { DebugShape } from '@isorama/sim-core/frame';
import type { Pass } from '../pass';
import { parseColor } from '../sprites/color';
import { Style, type View } from '../sprites/sprite-list';
import { setLabel } from '../sprites/text';
import type { Region } from '../sprites/texture';
import { overlaps, viewOf } from '../sprites/views';
import type { GroundPen } from './ground-pen';

const LABEL_PIXELS = 12;
const KEPT_LABELS = 256;
/** The share of a label's picture that its letters fill, from top to bottom. */
const LINE_SHARE = 0.8;
/** Further down than this many lines, nobody could tell what a label belongs to. */
const MOST_DROP = 4;

/** Draws the shapes that are text, the same size at any zoom, and none on top of another. */
export class Labels {
  private readonly pictures = new Map<string, Region>();

  draw(pass: Pass, pen: GroundPen, shapes: readonly DebugShape[]): void {
    const { list, view, images } = pass;
    const size = Math.round(LABEL_PIXELS * pen.pixel * view.scale);
    if (this.pictures.size > KEPT_LABELS + shapes.length) this.pictures.clear();
    const taken: View[] = [];
    for (const shape of shapes) {
      if (shape.shape !== 'text' || !pen.shows(shape.at)) continue;
      const key = `${size} ${shape.text}`;
      const picture = this.pictures.get(key) ?? setLabel(images.imaging, shape.text, size);
      this.pictures.set(key, picture);
      const [width, height] = [picture.width / view.scale, picture.height / view.scale];
      const x = pen.worldX(shape.at) - width / 2;
      const wanted = { x, y: pen.worldY(shape.at), width, height };
      const line =
        overlaps(view, wanted) && roomFor({ ...wanted, height: height * LINE_SHARE }, taken);
      if (!line) continue;
      taken.push(viewOf(line, 1));
      list.pen(parseColor(shape.color), Style.smooth);
      list.add(picture, x, line.y, width, 0, 0, height);
    }
  }
}

/** The first free place at or below `wanted`, if there is one near enough. */
function roomFor(wanted: Rect, taken: readonly View[]): Rect | undefined {
  const line = { ...wanted };
  while (line.y - wanted.y < (MOST_DROP + 0.5) * wanted.height) {
    const other = taken.find((box) => overlaps(box, line));
    if (!other) return line;
    line.y = other.bottom;
  }
  return undefined;
}
