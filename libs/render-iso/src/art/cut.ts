import type { LookTint, Picture } from '@isorama/scene';
import { Bitmap } from '../sprites/bitmap';
import { channelsOf, parseColor, rgba, type Rgba } from '../sprites/color';
import type { Texture } from '../sprites/texture';

/** The part of a frame that is not clear, and where it lies in the frame. */
export interface Patch {
  bitmap: Bitmap;
  left: number;
  top: number;
}

/** A frame's pixels. `mask` goes over `base`, multiplied by a team's colour. */
export interface Cut {
  base?: Patch;
  mask?: Patch;
}

/** Hues this near to the tint's colour, in sixths of the colour wheel, are shades of it. */
const HUE_SLACK = 0.35;
/** A colour with less saturation than this has no hue to speak of. */
const GREY = 0.2;

const cuts = new WeakMap<Texture, WeakMap<Texture, Map<string, Cut>>>();

/** A frame out of its image, and out of the tint's mask if there is one. */
export function cutOf(picture: Picture, tint: LookTint, image: Texture, mask = image): Cut {
  const byMask = cuts.get(image) ?? new WeakMap<Texture, Map<string, Cut>>();
  const known = byMask.get(mask) ?? new Map<string, Cut>();
  cuts.set(image, byMask.set(mask, known));
  const { x, y, width, height } = picture;
  const key = JSON.stringify([x, y, width, height, tint]);
  let cut = known.get(key);
  if (cut) return cut;
  const own = image.copy(x, y, width, height);
  if (tint.kind === 'all') cut = { mask: trimmed(own) };
  else if (tint.kind === 'color') cut = splitByColor(own, parseColor(tint.color));
  else if (mask === image) cut = { base: trimmed(own) };
  else cut = { base: trimmed(own), mask: trimmed(mask.copy(x, y, width, height)) };
  known.set(key, cut);
  return cut;
}

function trimmed(bitmap: Bitmap): Patch | undefined {
  const { width, height, pixels } = bitmap;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[y * width + x] === 0) continue;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y < top) top = y;
      bottom = y + 1;
    }
  }
  if (bottom === 0) return undefined;
  return { bitmap: bitmap.crop(left, top, right - left, bottom - top), left, top };
}

/** Its hue from 0 to 6, or NaN for a grey, and its brightest channel. */
function shadeOf(color: Rgba): { hue: number; value: number } {
  const [red, green, blue] = channelsOf(color);
  const value = Math.max(red, green, blue);
  const range = value - Math.min(red, green, blue);
  const hue =
    value === red
      ? (green - blue) / range + 6
      : value === green
        ? (blue - red) / range + 2
        : (red - green) / range + 4;
  return { hue: range > GREY * value ? hue % 6 : NaN, value };
}

/** Moves the shades of `key` into a mask, as greys that are white where they are as bright as it. */
function splitByColor(base: Bitmap, key: Rgba): Cut {
  const mask = new Bitmap(base.width, base.height);
  const wanted = shadeOf(key);
  base.pixels.forEach((pixel, at) => {
    if (pixel === 0) return;
    const { hue, value } = shadeOf(pixel);
    const apart = Math.abs(hue - wanted.hue);
    if (!(Math.min(apart, 6 - apart) <= HUE_SLACK) && pixel !== (key | 0xff000000)) return;
    const alpha = pixel >>> 24;
    const grey = wanted.value > 0 ? Math.min(alpha, (value * 255) / wanted.value) : alpha;
    mask.pixels[at] = rgba(grey, grey, grey, alpha);
    // What is opaque stays beneath, or the ground would show where the two are filtered apart.
    base.pixels[at] = alpha === 255 ? rgba(grey >> 2, grey >> 2, grey >> 2) : 0;
  });
  return { base: trimmed(base), mask: trimmed(mask) };
}
