import type { Frame } from '@isorama/packs/frame';
import { POSES } from '@isorama/sim-core/frame';
import { pointOn, type TilePoint } from '@isorama/sim-core/level';
import type { ArtLook } from '../art/art-look';
import type { Stander } from '../floors/sightlines';
import type { Neighbours } from '../map/neighbours';
import type { Pass } from '../pass';
import type { Projection } from '../projection';
import { fade, rgba, WHITE, type Rgba } from '../sprites/color';
import { INKS } from '../sprites/inks';
import { Style, type SpriteList } from '../sprites/sprite-list';
import { tintOf } from './colors';
import type { CrowdLooks } from './crowd-looks';
import { directionOf, FIGURE_LEAD, RARITY_SIZES, type ArtPen } from './figures';

/**
 * Which units have health and mana bars. Unless `none`, the selected unit has them, and so has a player who is
 * hurt or has mana.
 */
export type Bars = 'hurt' | 'all' | 'none';

const FALL = POSES.indexOf('fall');
/** In art pixels: a look starts to load once something in it is this near to the view. */
export const LOAD_REACH = 400;
const LARGEST = Math.max(...RARITY_SIZES);
/** A corpse whose look cannot fall is shaded with this. */
const FADED = rgba(150, 150, 150, 110);
const JUMP_HEIGHT = 45;
/** With fewer device pixels than this to an art pixel, a figure is a smudge and a dot reads better. */
const LEAST_FIGURE_SCALE = 0.09;
const LEAST_BAR_SCALE = 0.2;
const DOT_PIXELS = 5;
/** A body lies under those who walk over it. */
const CORPSE_SINK = 0.4;

const BAR_BACK = rgba(10, 12, 16, 210);
const MANA = rgba(84, 150, 255);
const HEALTH = [rgba(235, 76, 66), rgba(240, 190, 60), rgba(96, 210, 110)];

/** A frame's units, part of the way from the last tick to this one. */
export class Crowd {
  constructor(
    private readonly frame: Frame,
    private readonly fraction: number,
    private readonly projection: Projection,
  ) {}

  tileX(index: number): number {
    const { x, lastX } = this.frame.units;
    return lastX[index] + (x[index] - lastX[index]) * this.fraction;
  }

  tileY(index: number): number {
    const { y, lastY } = this.frame.units;
    return lastY[index] + (y[index] - lastY[index]) * this.fraction;
  }

  /** Its floor, or on stairs a fraction. */
  elevation(index: number): number {
    const { floor, elevation, lastElevation = elevation } = this.frame.units;
    if (!elevation || !lastElevation) return floor?.[index] ?? 0;
    return lastElevation[index] + (elevation[index] - lastElevation[index]) * this.fraction;
  }

  /** Where a unit is, in tiles, if it is in the frame. Its `floor` is its elevation. */
  find(id: number | null): TilePoint | undefined {
    const index = this.indexOf(id);
    return index < 0
      ? undefined
      : pointOn(this.tileX(index), this.tileY(index), this.elevation(index));
  }

  /** A unit as something to keep in sight. */
  watch(id: number | null, pen: ArtPen, looks: CrowdLooks): Stander | undefined {
    const index = this.indexOf(id);
    if (index < 0) return undefined;
    const height = this.heightOf(index, pen, looks.lookOf(index));
    return { x: this.tileX(index), y: this.tileY(index), elevation: this.elevation(index), height };
  }

  draw(
    { list, view, hiddenFigures, stack }: Pass,
    pen: ArtPen,
    looks: CrowdLooks,
    neighbours: Neighbours,
  ): void {
    const { projection } = this;
    const { units } = this.frame;
    const loadReach = Math.max(LOAD_REACH * projection.artScale, DOT_PIXELS / view.scale);
    const jump = units.lift ? JUMP_HEIGHT * projection.artScale : 0;
    const reaches = new Float64Array(looks.count);
    const asDots = projection.artScale * view.scale < LEAST_FIGURE_SCALE;
    list.pen(WHITE, Style.smooth);

    for (let i = 0; i < units.count; i++) {
      const tileX = this.tileX(i);
      const tileY = this.tileY(i);
      const groundY = projection.worldY(tileX, tileY);
      let x = projection.worldX(tileX, tileY);
      let y = groundY;
      if (stack) {
        const offset = stack.heights.offsetAt(this.elevation(i));
        x += offset.x;
        y += offset.y;
      }
      const reach = reaches[units.look[i]] || loadReach;
      if (x < view.left - reach || x > view.right + reach) continue;
      if (y < view.top - reach || y > view.bottom + reach) continue;
      if (hiddenFigures?.has(units.id[i])) continue;

      const fallen = units.pose[i] === FALL;
      const depth = groundY / projection.depthPixels - (fallen ? CORPSE_SINK : 0);
      const tint = tintOf(units.team[i], units.rarity[i]);
      const settled = stack
        ? stack.stand(this.elevation(i), tileX, tileY, depth, neighbours)
        : neighbours.settle(tileX, tileY, depth);
      list.atDepth(settled + FIGURE_LEAD);
      if (list.hits) list.hit = { kind: 'unit', id: units.id[i] };
      if (asDots) {
        const size = (DOT_PIXELS * RARITY_SIZES[units.rarity[i]]) / view.scale;
        list.color = fallen ? fade(tint, 0.3) : tint;
        list.add(INKS.disc, x - size / 2, y - size / 2, size, 0, 0, size);
        continue;
      }
      const look = looks.lookOf(i);
      if (!look) continue;
      reaches[units.look[i]] ||= pen.reachOf(look) * LARGEST + jump;
      const sprite = looks.spriteOf(i, look, directionOf(projection, units.facing[i]));
      const shade = fallen && !look.canFall && !looks.isAnimated ? FADED : WHITE;
      pen.take(look, looks.clip, RARITY_SIZES[units.rarity[i]]);
      pen.draw(list, sprite, x, y - this.liftOf(i), tint, shade);
    }
  }

  drawBars(
    { list, view, stack }: Pass,
    pen: ArtPen,
    looks: CrowdLooks,
    bars: Bars,
    selected: number | null,
    pixel: number,
  ): void {
    const { projection } = this;
    const { units, player } = this.frame;
    const near = projection.artScale / pixel >= LEAST_BAR_SCALE;
    const width = barWidth(projection, pixel);
    for (let i = 0; i < units.count && bars !== 'none'; i++) {
      const hasVitals = units.health[i] < 1 || units.mana[i] >= 0;
      const chosen = units.id[i] === selected || (units.id[i] === player && hasVitals);
      if (!chosen && !(near && (bars === 'all' || units.health[i] < 1))) continue;
      if (units.pose[i] === FALL) continue;
      const tileX = this.tileX(i);
      const tileY = this.tileY(i);
      let x = projection.worldX(tileX, tileY);
      let feet = projection.worldY(tileX, tileY);
      if (stack) {
        if (stack.opacityOf(this.elevation(i), tileX, tileY) <= 0.5) continue;
        const offset = stack.heights.offsetAt(this.elevation(i));
        x += offset.x;
        feet += offset.y;
      }
      const height = this.heightOf(i, pen, looks.knownLookOf(i));
      const y = feet - this.liftOf(i) - height - 10 * pixel;
      if (x < view.left - width || x > view.right + width) continue;
      if (feet < view.top || y > view.bottom + pixel) continue;
      drawBar(list, x, y, width, pixel, units.health[i]);
      if (units.mana[i] >= 0) drawBar(list, x, y + 4 * pixel, width, pixel, units.mana[i], MANA);
    }
  }

  private indexOf(id: number | null): number {
    const { units } = this.frame;
    return id === null ? -1 : units.id.subarray(0, units.count).indexOf(id);
  }

  private heightOf(index: number, pen: ArtPen, look: ArtLook | null | undefined): number {
    return look ? pen.heightOf(look) * RARITY_SIZES[this.frame.units.rarity[index]] : 0;
  }

  private liftOf(index: number): number {
    return (this.frame.units.lift?.[index] ?? 0) * JUMP_HEIGHT * this.projection.artScale;
  }
}

export function barWidth({ artScale }: Projection, pixel: number): number {
  return Math.min(Math.max(48 * artScale, 18 * pixel), 64 * pixel);
}

/** With no colour, it goes from green to red as it empties. */
export function drawBar(
  list: SpriteList,
  centerX: number,
  top: number,
  width: number,
  pixel: number,
  share: number,
  color: Rgba = HEALTH[share > 0.6 ? 2 : share > 0.3 ? 1 : 0],
): void {
  const left = centerX - width / 2;
  list.pen(BAR_BACK);
  list.add(INKS.solid, left - pixel, top - pixel, width + 2 * pixel, 0, 0, 5 * pixel);
  list.color = color;
  list.add(INKS.solid, left, top, width * Math.min(Math.max(share, 0), 1), 0, 0, 3 * pixel);
}
