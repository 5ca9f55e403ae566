import type { Look, Point, Rect } from '@isorama/scene';
import { POSES } from '@isorama/sim-core/frame';
import { spriteAt, type ArtClip, type ArtLook, type ArtRect } from '../art/art-look';
import { tintOf } from '../match/colors';
import { Bitmap } from '../sprites/bitmap';
import { multiply, WHITE, type Rgba } from '../sprites/color';
import { contextOf, pixelsOf, type Region } from '../sprites/texture';

/** One that does not loop rests this long on its last frame before it is shown again. */
const REST_MS = 600;

const canvases = new WeakMap<Region, Map<Rgba, OffscreenCanvas>>();

function canvasOf(region: Region, tint: Rgba): OffscreenCanvas {
  const known = canvases.get(region) ?? new Map<Rgba, OffscreenCanvas>();
  let canvas = known.get(tint);
  if (canvas) return canvas;
  const { width, height, pixels } = pixelsOf(region);
  const tinted = new Bitmap(
    width,
    height,
    pixels.map((pixel) => multiply(pixel, tint)),
  );
  canvas = new OffscreenCanvas(width, height);
  contextOf(canvas).putImageData(tinted.toImageData(), 0, 0);
  canvases.set(region, known.set(tint, canvas));
  return canvas;
}

/** What to show of a look. `direction` is an index into `DIRECTIONS`. */
export interface LookShot {
  action: string;
  direction: number;
  team: number;
  timeMs: number;
}

/** A look's frames as a match would show them, for a canvas. Lengths are its own pixels, from its foot. */
export class LookPictures {
  /** Around every frame, and its mirror image. */
  readonly bounds: Rect;

  constructor(
    readonly look: Look,
    private readonly art: ArtLook,
  ) {
    const actions = [
      art.rest,
      ...[...look.actions.keys()].flatMap((name) => [art.action(name) ?? []]),
    ];
    const sprites = new Set(actions.flat().flatMap((clip) => clip.sprites));
    let [side, top, bottom] = [1, -1, 0];
    for (const { x, y, width, height } of [...sprites].flatMap(({ base, mask }) =>
      [base ?? [], mask ?? []].flat(),
    )) {
      side = Math.max(side, -x, x + width);
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y + height)];
    }
    this.bounds = { x: -side, y: top, width: 2 * side, height: bottom - top };
  }

  /** Which frame shows, so that a caller can tell when to draw again. */
  frameOf(shot: LookShot): object {
    return this.spriteOf(shot);
  }

  /** With `asDrawn`, a direction that would be a mirror image is not. */
  draw(context: CanvasRenderingContext2D, foot: Point, shot: LookShot, asDrawn = false): void {
    const { base, mask } = this.spriteOf(shot);
    const add = (rect: ArtRect | undefined, tint: Rgba) =>
      rect &&
      context.drawImage(canvasOf(rect.region, tint), rect.x, rect.y, rect.width, rect.height);
    context.save();
    context.translate(foot.x, foot.y);
    if (this.clipOf(shot).mirrored && !asDrawn) context.scale(-1, 1);
    add(base, WHITE);
    add(mask, tintOf(shot.team));
    context.restore();
  }

  private clipOf({ action, direction }: LookShot): ArtClip {
    const { art } = this;
    return (art.action(action) ??
      art.poses[POSES.findIndex((pose) => pose === action)] ??
      art.rest)[direction];
  }

  private spriteOf(shot: LookShot) {
    const clip = this.clipOf(shot);
    return spriteAt(
      clip,
      clip.loops ? shot.timeMs : shot.timeMs % (clip.lengthMs + REST_MS),
      clip.loops,
    );
  }
}
