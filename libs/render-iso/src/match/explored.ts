import { boundsOf, cornersOf } from '@isorama/scene';
import { Heights } from '../floors/heights';
import type { Pass } from '../pass';
import type { Projection } from '../projection';
import { Bitmap } from '../sprites/bitmap';
import { rgba } from '../sprites/color';
import { INKS } from '../sprites/inks';
import { Style } from '../sprites/sprite-list';
import { Texture, wholeOf, type Region } from '../sprites/texture';
import { rectOf, seenFrom } from '../sprites/views';

/** Which squares of the ground have been seen. All outside them is unseen. */
export interface Explored {
  /** The corner of the first square, in tiles. */
  x: number;
  y: number;
  /** The floor that they are on. */
  floor?: number;
  /** Tiles along a square's edge. */
  squareTiles: number;
  /** In squares. */
  width: number;
  height: number;
  /** Row by row; not 0 where seen. */
  seen: Uint8Array;
}

const SHADE = rgba(6, 9, 18, 105);

/** Dims the ground that has not been seen. */
export class ExploredShade {
  private explored?: Explored;
  private bitmap = new Bitmap(1, 1);
  private region?: Region;

  get shown(): boolean {
    return this.explored !== undefined;
  }

  set(explored: Explored | null): void {
    this.explored = explored ?? undefined;
    if (!explored) return;
    // An unseen border lets the shade fade in across the last squares.
    const [width, height] = [explored.width + 2, explored.height + 2];
    if (!this.region || this.bitmap.width !== width || this.bitmap.height !== height) {
      this.bitmap = new Bitmap(width, height);
      this.region = wholeOf(Texture.fromBitmap(this.bitmap));
    }
    const { pixels } = this.bitmap;
    pixels.fill(-1);
    for (let y = 0, square = 0; y < explored.height; y++) {
      for (let x = 0; x < explored.width; x++) {
        if (explored.seen[square++]) pixels[(y + 1) * width + x + 1] = 0;
      }
    }
    this.region.texture.version++;
  }

  draw({ list, view, stack }: Pass, projection: Projection): void {
    const { explored, region } = this;
    if (!explored || !region) return;
    const { xAxis, yAxis } = projection;
    const lift = (stack?.heights ?? Heights.FLAT).offsetAt(explored.floor);
    const cover = (ink: Region, left: number, top: number, right: number, bottom: number) => {
      const [width, height] = [right - left, bottom - top];
      if (width <= 0 || height <= 0) return;
      const [x, y] = [projection.worldX(left, top) + lift.x, projection.worldY(left, top) + lift.y];
      list.add(ink, x, y, xAxis.x * width, xAxis.y * width, yAxis.x * height, yAxis.y * height);
    };
    const [left, top] = [explored.x - explored.squareTiles, explored.y - explored.squareTiles];
    const right = left + region.width * explored.squareTiles;
    const bottom = top + region.height * explored.squareTiles;
    const corners = cornersOf(rectOf(seenFrom(view, lift.x, lift.y)));
    const shown = boundsOf(corners.map(projection.ground.fromScreen));
    const [farX, farY] = [shown.x + shown.width, shown.y + shown.height];

    list.pen(SHADE, Style.smooth);
    cover(region, left, top, right, bottom);
    cover(INKS.solid, shown.x, shown.y, farX, Math.min(top, farY));
    cover(INKS.solid, shown.x, Math.max(bottom, shown.y), farX, farY);
    cover(INKS.solid, shown.x, top, Math.min(left, farX), bottom);
    cover(INKS.solid, Math.max(right, shown.x), top, farX, bottom);
  }
}
