import { TILE_HEIGHT, TILE_WIDTH, unproject } from './camera';
import { brighten, lerp, mix, rgb, type Rgb } from './color';
import { groundShadow, shade, shortShadow } from './light';
import type { Model, Part, Vec } from './model';
import { Picture } from './picture';
import { GROUND, SAMPLES, trace, type Hits } from './trace';

export interface Sprite {
  base: Picture;
  /** The tinted parts, in grey. */
  mask: Picture;
}

export interface SpriteOptions {
  /** Gives it a dark line to lift it off any ground, and a short shadow, so that crowds stay clear. */
  token?: boolean;
  /** Neighbours that are not drawn, but whose shadows on the ground join its own. */
  neighbours?: Model;
  /** Chooses what is drawn, to split a model into layers or tiles. The shadow has no `part`. */
  keep?: (point: Vec, part?: Part) => boolean;
}

const SHADOW = rgb(0x141a2e);
const OUTLINE = 0.6;
const RAYS = SAMPLES ** 2;

/** Paint that covers a share of one pixel. */
class Coat {
  color: Rgb = SHADOW;
  cover = 0;

  add(color: Rgb, cover: number): void {
    if (cover <= 0) return;
    this.cover += cover;
    this.color = mix(this.color, color, cover / this.cover);
  }
}

/** Draws a model in the one light, with its shadow. */
export function drawSprite(model: Model, options: SpriteOptions = {}): Sprite {
  const { token = false, neighbours = [], keep = () => true } = options;
  const scene = [...model, ...neighbours];
  const hits = trace(model);
  const { left, top, width, height } = hits;
  const base = new Picture(width, height, left, top);
  const mask = new Picture(width, height, left, top);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const plain = new Coat();
      const tinted = new Coat();
      for (const { index, point, share } of surfacesAt(hits, x, y)) {
        const part = index === GROUND ? undefined : model[index];
        if (!keep(point, part)) continue;
        if (part) {
          (part.material.tint ? tinted : plain).add(shade(model, part, point), share);
        } else {
          const line = token ? OUTLINE * coverAround(hits, x, y) : 0;
          const shadow = token ? shortShadow(scene, point) : groundShadow(scene, point);
          plain.add(SHADOW, share * lerp(shadow, 1, line));
        }
      }
      // The mask is drawn over the base, so the base must cover more to end up with its share.
      if (tinted.cover > 0.99) base.set(x, y, brighten(SHADOW, 2), 1);
      else base.set(x, y, plain.color, plain.cover / (1 - tinted.cover));
      mask.set(x, y, tinted.color, tinted.cover);
    }
  }
  return { base: base.trimmed(), mask: mask.trimmed() };
}

/** The shadow of a floor overhead, on one whole tile. No two tiles of it share a pixel. */
export function drawShade(): Picture {
  const picture = new Picture(TILE_WIDTH, TILE_HEIGHT, -TILE_WIDTH / 2, -TILE_HEIGHT / 2);
  for (let row = 0; row < TILE_HEIGHT; row++) {
    for (let column = 0; column < TILE_WIDTH; column++) {
      const [x, y] = unproject(picture.left + column + 0.5, picture.top + row + 0.5);
      if (Math.max(Math.abs(x), Math.abs(y)) < 0.5) picture.set(column, row, SHADOW, 0.3);
    }
  }
  return picture;
}

/** The parts that a pixel shows. Each is shaded once, at the mean of the rays that met it. */
function surfacesAt(hits: Hits, x: number, y: number) {
  const sums: { index: number; rays: number; x: number; y: number; depth: number }[] = [];
  for (let row = y * SAMPLES; row < (y + 1) * SAMPLES; row++) {
    for (let column = x * SAMPLES; column < (x + 1) * SAMPLES; column++) {
      const at = row * hits.width * SAMPLES + column;
      const index = hits.part[at];
      let sum = sums.find((each) => each.index === index);
      if (!sum) sums.push((sum = { index, rays: 0, x: 0, y: 0, depth: 0 }));
      sum.rays++;
      sum.x += hits.left + (column + 0.5) / SAMPLES;
      sum.y += hits.top + (row + 0.5) / SAMPLES;
      sum.depth += hits.depth[at];
    }
  }
  return sums.map(({ index, rays, x, y, depth }) => ({
    index,
    point: unproject(x / rays, y / rays, depth / rays),
    share: rays / RAYS,
  }));
}

/** From 0 to 1, how close a pixel is to the model's silhouette. */
function coverAround(hits: Hits, x: number, y: number): number {
  let covered = 0;
  for (let row = (y - 1) * SAMPLES; row < (y + 2) * SAMPLES; row += 2) {
    for (let column = (x - 1) * SAMPLES; column < (x + 2) * SAMPLES; column += 2) {
      if (hits.part[row * hits.width * SAMPLES + column] !== GROUND) covered++;
    }
  }
  return Math.min(1, covered / 8);
}
