import type { Bitmap } from './bitmap';
import { mix, multiply, premultiply, scale, withAlpha } from './color';
import { Field, SPRITE_WORDS, Style, type Hit, type SpriteList, type View } from './sprite-list';

// Draws a sprite list with no GPU, by the same rules as the shader in excalibur/sprite-shader.ts.

/** The sprite being drawn, in the target's pixels. One record is reused for them all. */
const quad = { x: 0, y: 0, acrossX: 0, acrossY: 0, downX: 0, downY: 0, tint: -1, style: 0 };
/** The target pixels that it may touch. */
const box = { left: 0, top: 0, right: 0, bottom: 0 };

/**
 * Draws `list` over `target`, whose top left corner is that of `view`. A `draft` skips blending
 * between a picture's pixels, which is several times quicker.
 */
export function rasterize(list: SpriteList, view: View, target: Bitmap, draft = false): void {
  for (let i = 0; i < list.count; i++) {
    const index = list.order[i];
    if (!place(list, index, view, target.width, target.height)) continue;
    const source = sourceOf(list, index);
    if (isUnscaled(source.width, source.height)) {
      copy(source, target);
      continue;
    }
    const small = list.textures[index].mipmapped ? source.reduced(halvings(source, view)) : source;
    if (!isUpright()) warp(source, small, target, sharpnessOf(source, view));
    else if (draft) stretch(source, small, target);
    else resample(source, small, target, sharpnessOf(source, view));
  }
}

function sharpnessOf({ width }: Bitmap, view: View): number {
  if (quad.style & Style.smooth) return 1;
  if (!(quad.style & Style.crisp)) return Math.max(1, view.scale);
  const times = Math.hypot(quad.acrossX, quad.acrossY) / width;
  // At a whole number of times its size, no pixel lies across two of the picture's.
  return Number.isInteger(times) ? 1e6 : Math.max(1, times);
}

/** Below this a pixel is a shadow or a soft edge, and a click goes through it. */
const LEAST_PICKED_ALPHA = 128;

/** What shows at a world point, front to back. `list` must have been made with `hits`. */
export function hitsAt(list: SpriteList, x: number, y: number): Hit[] {
  const found = new Set<Hit>();
  for (let i = list.count - 1; i >= 0; i--) {
    const hit = list.hits?.[list.order[i]];
    if (hit && showsAt(list, list.order[i], x, y)) found.add(hit);
  }
  return [...found];
}

/** Whether a sprite's picture has more than a shadow at a world point. */
export function showsAt(list: SpriteList, index: number, x: number, y: number): boolean {
  const { floats } = list;
  const at = index * SPRITE_WORDS;
  const dx = x - list.originX - floats[at + Field.x];
  const dy = y - list.originY - floats[at + Field.y];
  const acrossX = floats[at + Field.acrossX];
  const acrossY = floats[at + Field.acrossY];
  const downX = floats[at + Field.downX];
  const downY = floats[at + Field.downY];
  const area = acrossX * downY - acrossY * downX;
  const u = (dx * downY - dy * downX) / area;
  const v = (dy * acrossX - dx * acrossY) / area;
  if (!(u >= 0 && u < 1 && v >= 0 && v < 1)) return false;
  const { width, height, pixels } = sourceOf(list, index);
  const pixel = pixels[Math.floor(v * height) * width + Math.floor(u * width)];
  return pixel >>> 24 >= LEAST_PICKED_ALPHA;
}

function sourceOf({ words, textures }: SpriteList, index: number): Bitmap {
  const at = index * SPRITE_WORDS + Field.sourceX;
  return textures[index].region(words[at], words[at + 1], words[at + 2], words[at + 3]);
}

/** Fills `quad` and `box`. False if the sprite covers no pixel's centre. */
function place(list: SpriteList, index: number, view: View, width: number, height: number) {
  const { floats, words } = list;
  const at = index * SPRITE_WORDS;
  let x = (floats[at + Field.x] + (list.originX - view.left)) * view.scale;
  let y = (floats[at + Field.y] + (list.originY - view.top)) * view.scale;
  if (words[at + Field.style] & Style.crisp) [x, y] = [Math.round(x), Math.round(y)];
  const acrossX = floats[at + Field.acrossX] * view.scale;
  const acrossY = floats[at + Field.acrossY] * view.scale;
  const downX = floats[at + Field.downX] * view.scale;
  const downY = floats[at + Field.downY] * view.scale;
  box.left = Math.max(0, Math.round(x + Math.min(acrossX, 0) + Math.min(downX, 0)));
  box.right = Math.min(width, Math.round(x + Math.max(acrossX, 0) + Math.max(downX, 0)));
  box.top = Math.max(0, Math.round(y + Math.min(acrossY, 0) + Math.min(downY, 0)));
  box.bottom = Math.min(height, Math.round(y + Math.max(acrossY, 0) + Math.max(downY, 0)));
  if (!(box.left < box.right && box.top < box.bottom)) return false;
  quad.x = x;
  quad.y = y;
  quad.acrossX = acrossX;
  quad.acrossY = acrossY;
  quad.downX = downX;
  quad.downY = downY;
  quad.tint = premultiply(words[at + Field.color]);
  quad.style = words[at + Field.style] & (view.scale === 1 ? ~Style.seamless : -1);
  return true;
}

const isUpright = (): boolean =>
  quad.acrossY === 0 && quad.downX === 0 && !(quad.style & Style.triangle);

const isUnscaled = (width: number, height: number): boolean =>
  isUpright() && quad.acrossX === width && quad.downY === height;

/**
 * How often to halve a picture so that about one of its pixels falls on each of the target's. One
 * that the map itself shrinks is sampled as Tiled samples it, so only the zoom counts.
 */
function halvings({ width, height }: Bitmap, view: View): number {
  const { acrossX, acrossY, downX, downY } = quad;
  const squared = Math.min(
    (width * width) / (acrossX * acrossX + acrossY * acrossY),
    (height * height) / (downX * downX + downY * downY),
    quad.style & (Style.smooth | Style.crisp) ? 2 ** 30 : 1 / (view.scale * view.scale),
  );
  return (31 - Math.clz32(squared * Math.SQRT2)) >> 1;
}

function blend(pixels: Int32Array, at: number, color: number): void {
  const tinted = quad.tint === -1 ? color : multiply(color, quad.tint);
  const alpha = tinted >>> 24;
  pixels[at] = alpha === 255 ? tinted : tinted + scale(pixels[at], 255 - alpha);
}

/** Like Tiled, it puts an unscaled picture on the nearest whole pixel and so keeps it crisp. */
function copy(source: Bitmap, target: Bitmap): void {
  const left = Math.round(quad.x);
  const top = Math.round(quad.y);
  for (let y = box.top; y < box.bottom; y++) {
    const from = (y - top) * source.width - left;
    const row = y * target.width;
    for (let x = box.left; x < box.right; x++) {
      const color = source.pixels[from + x];
      if (color !== 0) blend(target.pixels, row + x, color);
    }
  }
}

function nearest({ width, height, pixels }: Bitmap, u: number, v: number): number {
  return pixels[
    Math.min(height - 1, (v * height) | 0) * width + Math.min(width - 1, (u * width) | 0)
  ];
}

/** Gives a filtered colour at least the alpha of the picture's own pixel there. */
function closeSeam(color: number, source: Bitmap, u: number, v: number): number {
  if (color >>> 24 === 255 || !(quad.style & Style.seamless)) return color;
  const own = nearest(source, u, v);
  if (own >>> 24 <= color >>> 24) return color;
  return color >>> 24 < 32 ? own : withAlpha(color, own >>> 24);
}

function stretch(source: Bitmap, small: Bitmap, target: Bitmap): void {
  const stepU = 1 / quad.acrossX;
  for (let y = box.top; y < box.bottom; y++) {
    const v = (y + 0.5 - quad.y) / quad.downY;
    for (let x = box.left; x < box.right; x++) {
      const u = (x + 0.5 - quad.x) * stepU;
      const filtered = nearest(small, u, v);
      if (filtered === 0) continue;
      blend(target.pixels, y * target.width + x, closeSeam(filtered, source, u, v));
    }
  }
}

/**
 * Where a share of a picture's side falls among its pixel centres, in 256ths of a pixel. The blend
 * between two of them is narrowed by `sharpness`.
 */
function between(share: number, size: number, sharpness: number): number {
  const position = share * size;
  const seam = Math.round(position);
  const shifted = seam - 0.5 + Math.min(Math.max((position - seam) * sharpness, -0.5), 0.5);
  return (Math.min(Math.max(shifted, 0), size - 1) * 256 + 0.01) | 0;
}

/** The colour at a position that `between` gave. */
function bilinear({ width, pixels }: Bitmap, x: number, y: number): number {
  const upper = (y >> 8) * width + (x >> 8);
  const lower = y & 255 ? upper + width : upper;
  const right = x & 255 ? 1 : 0;
  const a = pixels[upper];
  const b = pixels[upper + right];
  const c = pixels[lower];
  const d = pixels[lower + right];
  // Most of a sprite's box is clear.
  if ((a | b | c | d) === 0) return 0;
  return mix(mix(a, b, x & 255), mix(c, d, x & 255), y & 255);
}

/** Keeps a pixel centre that lies on an edge in just one of the two sprites that share it. */
const EDGE_NUDGE = 1e-4;

function warp(source: Bitmap, small: Bitmap, target: Bitmap, sharpness: number): void {
  const { acrossX, acrossY, downX, downY } = quad;
  const perArea = 1 / (acrossX * downY - acrossY * downX);
  const mostSum = quad.style & Style.triangle ? 1 : 2;
  for (let y = box.top; y < box.bottom; y++) {
    const dy = y + 0.5 - EDGE_NUDGE / 3 - quad.y;
    for (let x = box.left; x < box.right; x++) {
      const dx = x + 0.5 - EDGE_NUDGE - quad.x;
      const u = (dx * downY - dy * downX) * perArea;
      const v = (dy * acrossX - dx * acrossY) * perArea;
      if (!(u >= 0 && u < 1 && v >= 0 && v < 1 && u + v < mostSum)) continue;
      const fromX = between(u, small.width, sharpness);
      const fromY = between(v, small.height, sharpness);
      const color = closeSeam(bilinear(small, fromX, fromY), source, u, v);
      if (color !== 0) blend(target.pixels, y * target.width + x, color);
    }
  }
}

/** For each column of `box`, where it falls in the picture; −1 outside it. */
let columns = new Int32Array(0);

/** `warp` for an upright sprite, all of whose rows take the same columns of its picture. */
function resample(source: Bitmap, small: Bitmap, target: Bitmap, sharpness: number): void {
  const { left, right } = box;
  const { pixels } = target;
  const isSeamless = (quad.style & Style.seamless) !== 0;
  if (columns.length < right) columns = new Int32Array(target.width);
  const fromX = columns;
  for (let x = left; x < right; x++) {
    const u = shareAcross(x);
    fromX[x] = u >= 0 && u < 1 ? between(u, small.width, sharpness) : -1;
  }
  for (let y = box.top; y < box.bottom; y++) {
    const v = (y + 0.5 - EDGE_NUDGE / 3 - quad.y) / quad.downY;
    if (!(v >= 0 && v < 1)) continue;
    const fromY = between(v, small.height, sharpness);
    const row = y * target.width;
    for (let x = left; x < right; x++) {
      if (fromX[x] < 0) continue;
      let color = bilinear(small, fromX[x], fromY);
      if (isSeamless) color = closeSeam(color, source, shareAcross(x), v);
      if (color !== 0) blend(pixels, row + x, color);
    }
  }
}

const shareAcross = (x: number): number => (x + 0.5 - EDGE_NUDGE - quad.x) / quad.acrossX;
