import type { Look } from '@isorama/packs/frame';
import type { Pose } from '@isorama/sim-core/frame';
import { ART, type ArtAnimation, type ArtRect, type ArtSprite } from '../art';
import type { Pass } from '../pass';
import type { Projection } from '../projection';
import { multiply, WHITE, type Rgba } from '../sprites/color';
import { Style, type SpriteList } from '../sprites/sprite-list';
import type { Region, Texture } from '../sprites/texture';

/** A figure that is no part of a match, such as a dummy to try the depth order with. */
export interface Figure {
  /** In tiles. */
  x: number;
  y: number;
  look: Look;
  pose: Pose;
  /** Eighths of a turn, as in `FrameUnits`. */
  facing: number;
  team?: number;
}

/** Puts a figure just in front of a picture at its own depth, such as the back of its seat. */
export const FIGURE_LEAD = 1 / 256;

/** Draws the built-in art. One is made for each pass. */
export class ArtPen {
  private readonly list: SpriteList;
  /** Reused for each rectangle, so that a crowd allocates nothing. */
  private readonly region: Region;

  private constructor(
    pass: Pass,
    atlas: Texture,
    private readonly projection: Projection,
  ) {
    this.list = pass.list;
    this.region = { texture: atlas, x: 0, y: 0, width: 0, height: 0 };
  }

  /** Undefined until the art has loaded. */
  static for(pass: Pass, projection: Projection): ArtPen | undefined {
    const atlas = pass.images.atlas();
    return atlas && new ArtPen(pass, atlas, projection);
  }

  /** Stands a sprite on a world point, at the list's depth. `shade` multiplies all of it. */
  draw(sprite: ArtSprite, x: number, y: number, tint: Rgba, size = 1, shade = WHITE): void {
    const scale = this.projection.artScale * size;
    this.list.style = Style.smooth;
    this.list.color = shade;
    this.add(sprite.base, x, y, scale);
    if (!sprite.mask) return;
    this.list.color = shade === WHITE ? tint : multiply(tint, shade);
    this.add(sprite.mask, x, y, scale);
  }

  /** Draws a sprite that fills a tile, and must meet its neighbours without a seam. */
  tile(sprite: ArtSprite, x: number, y: number, size: number, shade: Rgba): void {
    this.list.pen(shade, Style.smooth | Style.seamless);
    this.add(sprite.base, x, y, size);
  }

  private add(rect: ArtRect, x: number, y: number, scale: number): void {
    const { region } = this;
    region.x = rect.x;
    region.y = rect.y;
    region.width = rect.width;
    region.height = rect.height;
    const [width, height] = [rect.width * scale, rect.height * scale];
    this.list.add(region, x + rect.offsetX * scale, y + rect.offsetY * scale, width, 0, 0, height);
  }
}

/** The picture of an animation, `ticks` after it began. */
export function frameOf(
  { facings, ticksPerFrame, loop }: ArtAnimation,
  projection: Projection,
  facing: number,
  ticks: number,
): ArtSprite {
  // The art is drawn for an isometric map, whose axes are an eighth of a turn from the screen's.
  const frames = facings[(facing + (projection.isometric ? 0 : 7)) & 7];
  const frame = Math.max(0, Math.floor(ticks / ticksPerFrame));
  return frames[loop ? frame % frames.length : Math.min(frame, frames.length - 1)];
}

/** A figure at rest in its pose. */
export function stillOf(projection: Projection, look: Look, pose: Pose, facing: number): ArtSprite {
  const animation = ART.units[look][pose];
  return frameOf(animation, projection, facing, animation.loop ? 0 : Infinity);
}

/** Rarer units are larger, in the order of `RARITIES`. */
export const RARITY_SIZES = [1, 1.08, 1.2, 1.4];
