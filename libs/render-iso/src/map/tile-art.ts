import type { Picture, Point, Rect, Tile } from '@isorama/scene';
import type { ImageStore } from '../image-store';
import { Bitmap } from '../sprites/bitmap';
import { INKS } from '../sprites/inks';
import { pixelsOf, Texture, wholeOf, type Region } from '../sprites/texture';
import { stillReel, type Reel } from './piece';

export const MISSING = stillReel(INKS.missing);

/** A picture's part of its image: a placeholder if that is missing, and undefined while it loads. */
export function regionOf(images: ImageStore, picture: Picture | undefined): Region | undefined {
  if (!picture || picture.missing) return INKS.missing;
  const texture = images.texture(picture.path, picture.transparentColor);
  if (texture === 'loading') return undefined;
  if (texture === 'failed' || picture.width < 1 || picture.height < 1) return INKS.missing;
  return { texture, x: picture.x, y: picture.y, width: picture.width, height: picture.height };
}

/** A tile's picture or animation, cut to `clip` if there is one. Undefined while it loads. */
export function reelOf(images: ImageStore, tile: Tile, clip?: readonly Point[]): Reel | undefined {
  const steps = tile.animation.filter(({ durationMs }) => durationMs > 0);
  const shown = tile.animation.length > 0 && steps.length === 0 ? [tile.animation[0]] : steps;
  const pictures = shown.map(({ tileId }) => tile.tileset.tile(tileId)?.image);
  const regions = (shown.length > 0 ? pictures : [tile.image]).map((one) => regionOf(images, one));
  const frames = regions.filter((region) => region !== undefined);
  if (frames.length < regions.length) return undefined;
  let end = 0;
  return {
    frames: clip ? frames.map((frame) => clipped(frame, clip)) : frames,
    ends: steps.length > 1 ? steps.map(({ durationMs }) => (end += durationMs)) : [],
  };
}

/** Shrinks a box about its centre to the tile's own shape, if its tileset asks for that. */
export function fitted(box: Rect, tile: Tile): Rect {
  if (tile.tileset.data.fillMode !== 'preserve-aspect-fit') return box;
  const scale = Math.min(box.width / tile.width, box.height / tile.height);
  const [width, height] = [tile.width * scale, tile.height * scale];
  const x = box.x + (box.width - width) / 2;
  return { x, y: box.y + (box.height - height) / 2, width, height };
}

const cuts = new WeakMap<Texture, Map<string, Region>>();

function clipped(region: Region, polygon: readonly Point[]): Region {
  const known = cuts.get(region.texture) ?? new Map<string, Region>();
  const key = JSON.stringify([region.x, region.y, region.width, region.height, polygon]);
  const cut =
    known.get(key) ?? wholeOf(Texture.fromBitmap(within(pixelsOf(region), polygon), true));
  cuts.set(region.texture, known.set(key, cut));
  return cut;
}

/** Keeps the pixels whose centres are inside the polygon, by the even-odd rule. */
function within({ width, height, pixels }: Bitmap, polygon: readonly Point[]): Bitmap {
  const result = new Bitmap(width, height);
  for (let row = 0; row < height; row++) {
    const y = row + 0.5;
    const crossings = polygon
      .flatMap((a, index) => {
        const b = polygon[(index + 1) % polygon.length];
        return a.y <= y === b.y <= y ? [] : [a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)];
      })
      .map((x) => row * width + Math.min(Math.max(Math.round(x), 0), width))
      .sort((a, b) => a - b);
    for (let i = 0; i < crossings.length; i += 2) {
      result.pixels.set(pixels.subarray(crossings[i], crossings[i + 1]), crossings[i]);
    }
  }
  return result;
}
