import type { Frame, FrameProjectile } from '@isorama/packs/frame';
import type { FrameEffect } from '@isorama/sim-core/frame';
import type { TilePoint } from '@isorama/sim-core/level';
import { ART, type ArtSprite } from '../art';
import type { Neighbours } from '../map/neighbours';
import { GROUND_MARK_DEPTH, overlaps, type Pass } from '../pass';
import type { Projection } from '../projection';
import { fade, mix, rgba, WHITE, type Rgba } from '../sprites/color';
import { INKS } from '../sprites/inks';
import type { Hit } from '../sprites/sprite-list';
import { tintOf } from './colors';
import { ArtPen, FIGURE_LEAD } from './figures';
import { GroundPen } from './ground-pen';
import { barWidth, Crowd, drawBar, type Bars } from './units';

/** In art pixels: shots fly at chest height. */
const SHOT_HEIGHT = 44;
const TRAIL_TICKS = 9;
const HEAL = rgba(110, 240, 150);

/** Draws one frame of a match, `fraction` of the way from the tick before. */
export class MatchView {
  private readonly crowd: Crowd;
  private readonly pen: GroundPen;

  constructor(
    private readonly pass: Pass,
    private readonly projection: Projection,
    private readonly frame: Frame,
    private readonly fraction: number,
    pixel: number,
  ) {
    this.crowd = new Crowd(frame, fraction, projection);
    this.pen = new GroundPen(pass, projection, pixel);
  }

  /** All that takes part in the depth sort. */
  drawSorted(neighbours: Neighbours, selected: number | null): void {
    const { pass, frame } = this;
    pass.list.atDepth(GROUND_MARK_DEPTH);
    for (const effect of frame.effects) this.drawEffect(effect);
    this.drawRing(selected, WHITE);

    const art = ArtPen.for(pass, this.projection);
    if (!art) return;
    for (const building of frame.buildings) {
      const hit = { kind: 'building', id: building.id } as const;
      this.stand(art, ART.buildings[building.kind], building, tintOf(building.team), hit);
    }
    for (const pickup of frame.pickups) {
      this.stand(art, ART.pickups[pickup.kind], pickup, WHITE, { kind: 'pickup', id: pickup.id });
    }
    this.crowd.draw(pass, art, neighbours);
    for (const projectile of frame.projectiles) this.drawProjectile(projectile);
  }

  /** What nothing may hide. */
  drawAbove(bars: Bars, selected: number | null): void {
    const { pass, projection } = this;
    const { pixel } = this.pen;
    for (const effect of this.frame.effects) {
      if (effect.shape !== 'beam') continue;
      const lift = SHOT_HEIGHT * projection.artScale;
      this.pen.line(effect, effect.to, fade(glowOf(effect.team), 1 - effect.age), 2.5, lift);
    }
    for (const { x, y, kind, health, capture, captor } of this.frame.buildings) {
      if (bars === 'none') break;
      const centerX = projection.worldX(x, y);
      const top = projection.worldY(x, y) + ART.buildings[kind].base.offsetY * projection.artScale;
      const width = barWidth(projection, pixel) * 1.8;
      if (health < 1 || bars === 'all') drawBar(pass.list, centerX, top, width, pixel, health);
      if (capture <= 0) continue;
      drawBar(pass.list, centerX, top + 5 * pixel, width, pixel, capture, tintOf(captor));
    }
    this.crowd.drawBars(pass, bars, selected, pixel);
  }

  private stand(art: ArtPen, sprite: ArtSprite, at: TilePoint, tint: Rgba, hit: Hit): void {
    const { projection, pass } = this;
    const [x, y] = [projection.worldX(at.x, at.y), projection.worldY(at.x, at.y)];
    if (!overlaps(pass.view, boxOf(sprite, x, y, projection.artScale))) return;
    pass.list.atDepth(projection.depthAt(at.x, at.y));
    pass.list.hit = hit;
    art.draw(sprite, x, y, tint);
  }

  private drawRing(id: number | null, color: Rgba): void {
    const at = this.crowd.find(id);
    if (!at) return;
    const ring = this.pen.arc(at, (24 * this.projection.artScale) / this.projection.xAxis.x);
    this.pen.fan(at, ring, fade(color, 0.2));
    this.pen.polyline(ring, color, 2);
  }

  private drawEffect(effect: FrameEffect): void {
    const { pen } = this;
    if (effect.shape === 'beam' || !pen.sees(effect, effect.radius)) return;
    const color = effect.shape === 'heal' ? HEAL : glowOf(effect.team);
    const left = 1 - effect.age;
    let [from, sweep] = [0, Math.PI * 2];
    if (effect.shape === 'cone') {
      sweep = (effect.degrees * Math.PI) / 180;
      from = Math.atan2(effect.toward.y - effect.y, effect.toward.x - effect.x) - sweep / 2;
    }
    const rim = pen.arc(effect, effect.radius, from, sweep);
    const outline = effect.shape === 'cone' ? [effect, ...rim, effect] : rim;
    const wave = pen.arc(effect, effect.radius * (1 - left * left * 0.7), from, sweep);
    pen.fan(effect, rim, fade(color, 0.32 * left));
    pen.polyline(outline, fade(color, Math.min(1, left * 1.5)), 2);
    pen.polyline(wave, fade(WHITE, 0.7 * left), 3);
  }

  private drawProjectile({ x, y, from, step, team }: FrameProjectile): void {
    const { pen, projection } = this;
    const flownTicks = Math.hypot(x - from.x, y - from.y) / (Math.hypot(step.x, step.y) || 1);
    const back = (ticks: number) => {
      const within = Math.min(ticks, flownTicks);
      return { x: x - step.x * within, y: y - step.y * within };
    };
    const head = back(1 - this.fraction);
    const lift = SHOT_HEIGHT * projection.artScale;
    const size = Math.max(34 * projection.artScale, 10 * pen.pixel);
    this.pass.list.atDepth(projection.depthAt(head.x, head.y) + FIGURE_LEAD);
    const tail = back(1 - this.fraction + TRAIL_TICKS);
    pen.line(tail, head, glowOf(team), size / pen.pixel / 3, lift, INKS.trail);
    pen.dot(INKS.glow, head, glowOf(team), size, lift);
    pen.dot(INKS.disc, head, WHITE, size / 4, lift);
  }
}

function glowOf(team: number): Rgba {
  return mix(tintOf(team), WHITE, 64);
}

/** The world box of a sprite that stands on a point. */
export function boxOf({ base }: ArtSprite, x: number, y: number, scale: number) {
  const [width, height] = [base.width * scale, base.height * scale];
  return { x: x + base.offsetX * scale, y: y + base.offsetY * scale, width, height };
}
