import type { LookTint, Picture, Rect } from '@isorama/scene';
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
  if (tint.kind === 'all') cut = { mask: patchOf(image, picture) };
  else if (tint.kind === 'color')
    cut = splitByColor(image.copy(x, y, width, height), parseColor(tint.color));
  else if (mask === image) cut = { base: patchOf(image, picture) };
  else cut = { base: patchOf(image, picture), mask: patchOf(mask, picture) };
  known.set(key, cut);
  return cut;
}

function patchOf(image: Texture, frame: Rect): Patch | undefined {
  const { x, y, width, height } = frame;
  const { source } = image;
  const isAtHand =
    source instanceof Bitmap &&
    x >= 0 &&
    y >= 0 &&
    x + width <= source.width &&
    y + height <= source.height;
  return isAtHand ? trimmed(source, frame) : trimmed(image.copy(x, y, width, height));
}

/** `frame` must lie within the bitmap, and by default is all of it. */
function trimmed(bitmap: Bitmap, frame?: Rect): Patch | undefined {
  const { x, y, width, height } = frame ?? { ...bitmap, x: 0, y: 0 };
  const { pixels } = bitmap;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let row = 0; row < height; row++) {
    const start = (y + row) * bitmap.width + x;
    const first = clearRun(pixels, start, 1, width);
    if (first === width) continue;
    left = Math.min(left, first);
    right = Math.max(right, width - clearRun(pixels, start + width - 1, -1, width - right));
    top = Math.min(top, row);
    bottom = row + 1;
  }
  if (bottom === 0) return undefined;
  return { bitmap: bitmap.crop(x + left, y + top, right - left, bottom - top), left, top };
}

/** How many pixels in a row are clear, up to `most`. It is small so that the JIT soon compiles it. */
function clearRun(pixels: Int32Array, from: number, step: number, most: number): number {
  let count = 0;
  for (let at = from; count < most && pixels[at] === 0; at += step) count++;
  return count;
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
