import type { TiledMap } from '@isorama/scene';
import type { Bitmap } from '../sprites/bitmap';
import { pixelsOf } from '../sprites/texture';
import { isUpright, slice, type Piece } from './piece';

// Lengths here are in steps of the diamond grid. Along a cell's edge, a step goes half a tile
// across the screen and half a tile down it, which is one unit of depth.

/** An outline this near to the foot of a wall is on the ground. */
const GROUND_TOLERANCE = 0.3;
/** The foot of one cell climbs by 1 from its near corner. One that climbs more than this is long. */
const LONG_FOOT = 1.5;
/** What rises less than this over its own ground is a rug or a floor. */
const LEAST_HEIGHT = 0.5;
const NARROWEST_STRIP = 0.25;
/** Depths are rounded to this, so that a pixel more or less breaks no tie with a tile in its cell. */
const DEPTH_STEP = 1 / 8;

/** Where a picture meets the ground. */
interface Foot {
  /** By column of pixels, the depth of its front edge. */
  readonly front: Float64Array;
  /** The first and last columns that touch the ground, and the nearest one. */
  readonly first: number;
  readonly last: number;
  readonly nearest: number;
}

/**
 * No single depth suits a long wall: its near end is in front of someone whom its far end is
 * behind. A plain tile states no footprint, so this reads one from the picture's lower outline, and
 * cuts the picture into upright strips, each at the depth of the ground under it.
 *
 * `groundY` is the height on the screen at which the piece has its own depth. The result is
 * undefined for a picture that is best sorted whole.
 */
export function stripsOf(piece: Piece, groundY: number, map: TiledMap): Piece[] | undefined {
  const diamonds = map.orientation === 'isometric' || map.orientation === 'staggered';
  if (!diamonds || piece.bounds.width <= map.tileWidth || !isUpright(piece)) return undefined;

  const bitmap = pixelsOf(piece.reel.frames[0]);
  const { tops, bottoms } = outlineOf(bitmap);
  const depthOfRow = (row: number) =>
    (piece.y + (row / bitmap.height) * piece.downY - groundY) / (map.tileHeight / 2);
  const [upper, lower] = (piece.downY > 0 ? [tops, bottoms] : [bottoms, tops]).map((rows) =>
    rows.map(depthOfRow),
  );
  const columnWidth = piece.bounds.width / bitmap.width / (map.tileWidth / 2);
  const foot = footOf(lower, columnWidth);
  if (!foot) return undefined;

  const { front, first, last, nearest } = foot;
  const farthest = front.subarray(first, last + 1).reduce((a, b) => Math.min(a, b));
  if (front[nearest] - farthest <= LONG_FOOT) return undefined;

  const toEnd = (column: number) => (Math.min(column - first, last - column) + 0.5) * columnWidth;
  const thickness = Math.min(toEnd(nearest), 1);
  const backCorner = Math.min(front[first] + front[last] - front[nearest], farthest - thickness);
  const top = upper.reduce((least, depth) => (depth < least ? depth : least), Infinity);
  // A cliff hangs below its cell, and figures walk over it as they do over a floor.
  if (backCorner - top < LEAST_HEIGHT || backCorner > GROUND_TOLERANCE) return undefined;
  // A roof floats above its cell, so its ground is that much nearer than it looks.
  const lift = front[nearest] < -1 ? 1 - front[nearest] : 0;

  /** Halfway through the wall, which leaves as much room to a figure before it as to one behind. */
  const depthAt = (place: number) => {
    const column = Math.min(Math.max(Math.floor(place), first), last);
    const depth = front[column] - Math.min(thickness, toEnd(column)) + lift;
    return piece.depth + Math.round(depth / DEPTH_STEP) * DEPTH_STEP;
  };

  const stride = Math.max(1, Math.round(Math.max(thickness, NARROWEST_STRIP) / columnWidth));
  const cuts = [{ column: 0, depth: depthAt(first + stride / 2) }];
  for (let column = first + stride; column <= last; column += stride) {
    const depth = depthAt(column + stride / 2);
    if (depth !== cuts[cuts.length - 1].depth) cuts.push({ column, depth });
  }
  return cuts.flatMap(({ column, depth }, index) => {
    const end = cuts[index + 1]?.column ?? bitmap.width;
    return slice(piece.reel, piece, column / bitmap.width, end / bitmap.width, depth);
  });
}

/**
 * The ground recedes no faster than the grid's axes do. So where the outline rises faster, as at a
 * doorway or under a tree's crown, it has left the ground, and the foot goes on beneath it.
 */
function footOf(outline: Float64Array, columnWidth: number): Foot | undefined {
  const front = outline.map((depth) => (Number.isNaN(depth) ? -Infinity : depth));
  for (let column = 1; column < front.length; column++) {
    front[column] = Math.max(front[column], front[column - 1] - columnWidth);
  }
  for (let column = front.length - 2; column >= 0; column--) {
    front[column] = Math.max(front[column], front[column + 1] - columnWidth);
  }
  const touches = (depth: number, column: number) => front[column] - depth <= GROUND_TOLERANCE;
  const [first, last] = [outline.findIndex(touches), outline.findLastIndex(touches)];
  if (first < 0) return undefined;
  return { front, first, last, nearest: front.indexOf(front.reduce((a, b) => Math.max(a, b))) };
}

/** By column, the rows at which the pixels that are at least half opaque begin and end, or NaN. */
interface Outline {
  readonly tops: Float64Array;
  readonly bottoms: Float64Array;
}

const outlines = new WeakMap<Bitmap, Outline>();

function outlineOf(bitmap: Bitmap): Outline {
  const known = outlines.get(bitmap);
  if (known) return known;
  const { width, height, pixels } = bitmap;
  const [tops, bottoms] = [new Float64Array(width).fill(NaN), new Float64Array(width).fill(NaN)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[y * width + x] >>> 24 < 128) continue;
      if (Number.isNaN(tops[x])) tops[x] = y;
      bottoms[x] = y + 1;
    }
  }
  outlines.set(bitmap, { tops, bottoms });
  return { tops, bottoms };
}
