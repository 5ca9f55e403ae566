import { cornersOf, polygonThrough, shapeSpaceOf } from '@isorama/scene';
import type { Rect, ShapeDraft, Tile } from '@isorama/scene';
import { groundToPixel, type Ground } from '../ground';

/** Shadows and soft edges are fainter than this. */
const SOLID_ALPHA = 160;

type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

function opaqueBounds({ data, width, height }: Pixels, fromRow = 0): Rect | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = Math.max(0, Math.floor(fromRow)); y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] < SOLID_ALPHA) continue;
      [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
      [top, bottom] = [Math.min(top, y), y + 1];
    }
  }
  return right > left ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

/**
 * The ground that a picture covers. Seen from above that is the box around it. On an isometric grid
 * it is a diamond as wide as the picture's foot, so a tree gets its trunk and not its crown.
 */
export function fittedShape(tile: Tile, ground: Ground, pixels: Pixels): ShapeDraft | undefined {
  const whole = opaqueBounds(pixels);
  if (!whole) return undefined;
  const space = shapeSpaceOf(tile);
  if (!ground.isometric) return whole;
  const bottom = whole.y + whole.height;
  const slope = ground.height / ground.width;
  const foot = opaqueBounds(pixels, bottom - (whole.width * slope) / 2 - 1) ?? whole;
  const box = { ...foot, y: bottom - foot.width * slope, height: foot.width * slope };
  const corners = cornersOf({ x: 0, y: 0, width: 1, height: 1 });
  return polygonThrough(corners.map((one) => space.fromPixel(groundToPixel(box, true, one))));
}
