import {
  boundsOf,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  ROTATE_HEX_120,
  type Point,
  type Rect,
} from '@isorama/scene';
import type { Pass } from '../pass';
import type { Region } from '../sprites/texture';

/** A picture, still or animated. */
export interface Reel {
  readonly frames: readonly Region[];
  /** When each frame ends, in milliseconds from the start of the loop. Empty for a still. */
  readonly ends: readonly number[];
}

/** Where a picture's top left corner goes, and where its top and left edges lead from there. */
export interface Quad {
  readonly x: number;
  readonly y: number;
  readonly acrossX: number;
  readonly acrossY: number;
  readonly downX: number;
  readonly downY: number;
}

/** A picture in its place, ready to become a sprite. */
export interface Piece extends Quad {
  readonly reel: Reel;
  /** In tiles. */
  readonly depth: number;
  readonly bounds: Rect;
}

export function stillReel(region: Region): Reel {
  return { frames: [region], ends: [] };
}

export function pieceOf(reel: Reel, quad: Quad, depth: number): Piece {
  const { x, y, acrossX, acrossY, downX, downY } = quad;
  const bounds = boundsOf([
    { x, y },
    { x: x + acrossX, y: y + acrossY },
    { x: x + downX, y: y + downY },
    { x: x + acrossX + downX, y: y + acrossY + downY },
  ]);
  return { x, y, acrossX, acrossY, downX, downY, reel, depth, bounds };
}

/** Whether its columns of pixels run up and down the screen. */
export function isUpright({ acrossY, downX }: Quad): boolean {
  return acrossY === 0 && downX === 0;
}

/** The part of an upright picture between two shares of its width, cut on whole pixels. */
export function slice(reel: Reel, quad: Quad, from: number, to: number, depth: number): Piece[] {
  const { width } = reel.frames[0];
  const [left, right] = [Math.round(from * width) / width, Math.round(to * width) / width];
  if (left === right) return [];
  const frames = reel.frames.map((frame) => {
    const [start, end] = [Math.round(left * frame.width), Math.round(right * frame.width)];
    return { ...frame, x: frame.x + start, width: Math.max(1, end - start) };
  });
  const part = { x: quad.x + quad.acrossX * left, acrossX: quad.acrossX * (right - left) };
  return [pieceOf({ ...reel, frames }, { ...quad, ...part }, depth)];
}

/** Adds a piece, shifted, with the list's colour and depth. */
export function drawPiece(pass: Pass, piece: Piece, dx: number, dy: number): void {
  const { reel } = piece;
  const region = reel.ends.length === 0 ? reel.frames[0] : currentFrame(pass, reel);
  const { acrossX, acrossY, downX, downY } = piece;
  pass.list.add(region, piece.x + dx, piece.y + dy, acrossX, acrossY, downX, downY);
}

export function frameAt({ ends }: Reel, timeMs: number): number {
  const into = timeMs % (ends.at(-1) ?? 1);
  let frame = 0;
  while (frame < ends.length && ends[frame] <= into) frame++;
  return frame;
}

function currentFrame(pass: Pass, reel: Reel): Region {
  const frame = frameAt(reel, pass.timeMs);
  const loopStart = pass.timeMs - (pass.timeMs % reel.ends[reel.ends.length - 1]);
  pass.changesAtMs = Math.min(pass.changesAtMs, loopStart + reel.ends[frame]);
  return reel.frames[frame];
}

/** Fills a box, under the flip flags of a gid. */
export function quadIn(box: Rect, flags = 0, hexagonal = false): Quad {
  const [flipX, flipY] = [flags & FLIP_X ? -1 : 1, flags & FLIP_Y ? -1 : 1];
  const { width, height } = box;
  if (flags & FLIP_DIAGONAL && !hexagonal) {
    // Width and height change places, and the bottom left corner stays.
    const x = flipX < 0 ? box.x + height : box.x;
    const y = box.y + height - (flipY < 0 ? 0 : width);
    return { x, y, acrossX: 0, acrossY: width * flipY, downX: height * flipX, downY: 0 };
  }
  const quad = {
    x: flipX < 0 ? box.x + width : box.x,
    y: flipY < 0 ? box.y + height : box.y,
    acrossX: width * flipX,
    acrossY: 0,
    downX: 0,
    downY: height * flipY,
  };
  if (!hexagonal) return quad;
  const degrees = (flags & FLIP_DIAGONAL ? 60 : 0) + (flags & ROTATE_HEX_120 ? 120 : 0);
  return turned(quad, degrees, { x: box.x + width / 2, y: box.y + height / 2 });
}

/** Clockwise on the screen. */
export function turned(quad: Quad, degrees: number, about: Point): Quad {
  if (degrees === 0) return quad;
  // Rounded, so that a quarter turn is exact.
  const [cos, sin] = [Math.cos, Math.sin].map(
    (part) => Math.round(part((degrees * Math.PI) / 180) * 1e12) / 1e12,
  );
  const [dx, dy] = [quad.x - about.x, quad.y - about.y];
  return {
    x: about.x + dx * cos - dy * sin,
    y: about.y + dx * sin + dy * cos,
    acrossX: quad.acrossX * cos - quad.acrossY * sin,
    acrossY: quad.acrossX * sin + quad.acrossY * cos,
    downX: quad.downX * cos - quad.downY * sin,
    downY: quad.downX * sin + quad.downY * cos,
  };
}
