import type { Composition } from '../composition';
import { Bitmap } from '../sprites/bitmap';
import { rasterize } from '../sprites/rasterize';
import { SpriteList, type View } from '../sprites/sprite-list';

/** Draws a view with no GPU, once the images that it needs have come. */
export async function drawStill(
  composition: Composition,
  view: View,
  draft = false,
): Promise<Bitmap> {
  const list = new SpriteList();
  for (;;) {
    const incomplete = composition.compose(list, { view, cached: draft }) === -Infinity;
    if (composition.images.loading) await composition.images.settled();
    else if (incomplete) await new Promise((resolve) => setTimeout(resolve));
    else break;
  }
  const [width, height] = [view.right - view.left, view.bottom - view.top].map((side) =>
    Math.max(1, Math.round(side * view.scale)),
  );
  const bitmap = new Bitmap(width, height);
  rasterize(list, view, bitmap);
  return bitmap;
}
