import type { Look } from '@isorama/packs/frame';
import { POSES, type Pose } from '@isorama/sim-core/frame';
import {
  spriteAt,
  type ArtClip,
  type ArtLook,
  type ArtRect,
  type ArtSprite,
} from '../art/art-look';
import type { Quad } from '../map/piece';
import type { Projection } from '../projection';
import { multiply, WHITE, type Rgba } from '../sprites/color';
import { Style, type SpriteList } from '../sprites/sprite-list';

/** A figure that is no part of a match, such as a dummy to try the depth order with. */
export interface Figure {
  /** In tiles. */
  x: number;
  y: number;
  floor?: number;
  /** A built-in look, or a name as in a frame's `looks`. */
  look: Look | (string & {});
  pose: Pose;
  /** Eighths of a turn, as in `FrameUnits`. */
  facing: number;
  team?: number;
}

/** Puts a figure just in front of a picture at its own depth, such as the back of its seat. */
export const FIGURE_LEAD = 1 / 256;
export const TICK_MS = 1000 / 60;

/** Rarer units are larger, in the order of `RARITIES`. */
export const RARITY_SIZES = [1, 1.08, 1.2, 1.4];

/** Where a facing points on the screen. An isometric map's axes are an eighth of a turn from the screen's. */
export const directionOf = ({ isometric }: Projection, facing: number) =>
  (facing + (isometric ? 1 : 0)) & 7;

/** Puts the sprites of looks in their places. It allocates nothing, so a crowd can use it. */
export class ArtPen {
  /** Where a step along each axis of the look's own pixels leads. */
  private acrossX = 1;
  private acrossY = 0;
  private downX = 0;
  private downY = 1;
  private style: number = Style.smooth;

  constructor(private readonly artScale: number) {}

  /** Sets how the next sprites lie: those of a clip, at a size, and turned by some more. */
  take(look: ArtLook, { drawn, mirrored }: ArtClip, size = 1, radians = 0): void {
    const scale = look.scaleOn(this.artScale) * size;
    // A flipped tile object that has directions must still face the way that it goes.
    const across =
      (drawn === '' ? look.scaleX : Math.abs(look.scaleX)) * (mirrored ? -scale : scale);
    const down = look.scaleY * scale;
    const turn = look.radians + radians;
    const cos = turn === 0 ? 1 : Math.cos(turn);
    const sin = turn === 0 ? 0 : Math.sin(turn);
    this.acrossX = across * cos;
    this.acrossY = across * sin;
    this.downX = 0 - down * sin;
    this.downY = down * cos;
    this.style = look.style;
  }

  /** Stands a sprite on a world point, at the list's depth. `shade` multiplies all of it. */
  draw(list: SpriteList, sprite: ArtSprite, x: number, y: number, tint: Rgba, shade = WHITE): void {
    list.style = this.style;
    list.color = shade;
    if (sprite.base) this.add(list, sprite.base, x, y);
    if (!sprite.mask) return;
    list.color = shade === WHITE ? tint : multiply(tint, shade);
    this.add(list, sprite.mask, x, y);
  }

  /** Adds one picture, with the list's colour and style. */
  add(list: SpriteList, rect: ArtRect, x: number, y: number): void {
    const { acrossX, acrossY, downX, downY } = this;
    const { width, height } = rect;
    const left = x + rect.x * acrossX + rect.y * downX;
    const top = y + rect.x * acrossY + rect.y * downY;
    list.add(
      rect.region,
      left,
      top,
      width * acrossX,
      width * acrossY,
      height * downX,
      height * downY,
    );
  }

  /** Where `add` would put a picture. */
  quadOf({ x: left, y: top, width, height }: ArtRect, x: number, y: number): Quad {
    const { acrossX, acrossY, downX, downY } = this;
    return {
      ...{ x: x + left * acrossX + top * downX, y: y + left * acrossY + top * downY },
      ...{ acrossX: width * acrossX, acrossY: width * acrossY },
      ...{ downX: height * downX, downY: height * downY },
    };
  }

  /** The middle of a sprite, from its feet. */
  middleOf({ base, mask }: ArtSprite): { x: number; y: number } {
    const rect = base ?? mask;
    if (!rect) return { x: 0, y: 0 };
    const { x, y, acrossX, acrossY, downX, downY } = this.quadOf(rect, 0, 0);
    return { x: x + (acrossX + downX) / 2, y: y + (acrossY + downY) / 2 };
  }

  /** In world pixels, the furthest that a look reaches from its feet, and how tall it stands. */
  reachOf(look: ArtLook): number {
    const scale = Math.max(Math.abs(look.scaleX), Math.abs(look.scaleY));
    return look.reach * scale * look.scaleOn(this.artScale);
  }

  heightOf(look: ArtLook): number {
    return look.height * Math.abs(look.scaleY) * look.scaleOn(this.artScale);
  }
}

/** A figure at rest in its pose. */
export function stillOf(look: ArtLook, pose: Pose, direction: number) {
  const clip = look.poses[POSES.indexOf(pose)][direction];
  return { clip, sprite: spriteAt(clip, clip.loops ? 0 : Infinity, false) };
}
