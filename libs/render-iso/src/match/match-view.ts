import type { Frame, FrameProjectile } from '@isorama/packs/frame';
import { DIRECTIONS } from '@isorama/scene';
import type { FrameEffect } from '@isorama/sim-core/frame';
import type { TilePoint } from '@isorama/sim-core/level';
import { SOUTH, spriteAt, type ArtLook } from '../art/art-look';
import type { Looks } from '../art/looks';
import type { Stander } from '../floors/sightlines';
import type { Neighbours } from '../map/neighbours';
import type { Pass } from '../pass';
import type { Projection } from '../projection';
import { fade, mix, rgba, WHITE, type Rgba } from '../sprites/color';
import { GROUND_MARK_DEPTH } from '../sprites/depths';
import { INKS } from '../sprites/inks';
import type { Hit } from '../sprites/sprite-list';
import { overlaps } from '../sprites/views';
import { tintOf } from './colors';
import { CrowdLooks } from './crowd-looks';
import { ArtPen, FIGURE_LEAD, TICK_MS } from './figures';
import { GroundPen } from './ground-pen';
import { tintOfItem } from './item-colors';
import { barWidth, Crowd, drawBar, LOAD_REACH, type Bars } from './units';

/** In art pixels: shots fly at chest height. */
const SHOT_HEIGHT = 44;
const TRAIL_TICKS = 9;
const EIGHTH = Math.PI / 4;
const HEAL = rgba(110, 240, 150);

/** What stands on the ground, in its own look or else in its kind's. */
type Thing = TilePoint & { kind: string; look?: string };

/** Draws one frame of a match, `fraction` of the way from the tick before. */
export class MatchView {
  private readonly crowd: Crowd;
  private readonly pen: GroundPen;
  private readonly art: ArtPen;
  private readonly crowdLooks: CrowdLooks;
  private readonly timeMs: number;

  constructor(
    private readonly pass: Pass,
    private readonly projection: Projection,
    private readonly looks: Looks,
    private readonly frame: Frame,
    private readonly fraction: number,
    pixel: number,
  ) {
    this.crowd = new Crowd(frame, fraction, projection);
    this.pen = new GroundPen(pass, projection, pixel);
    this.art = new ArtPen(projection.artScale);
    this.crowdLooks = new CrowdLooks(frame, looks, frame.tick - 1 + fraction);
    this.timeMs = Math.max(0, frame.tick - 1 + fraction) * TICK_MS;
  }

  watch(id: number | null): Stander | undefined {
    return this.crowd.watch(id, this.art, this.crowdLooks);
  }

  /** All that takes part in the depth sort. */
  drawSorted(neighbours: Neighbours, selected: number | null): void {
    const { pass, frame } = this;
    pass.list.atDepth(GROUND_MARK_DEPTH);
    for (const effect of frame.effects) this.drawEffect(effect);
    this.drawRing(selected, WHITE);

    for (const building of frame.buildings) {
      const hit = { kind: 'building', id: building.id } as const;
      this.stand(building, tintOf(building.team), hit);
    }
    for (const pickup of frame.pickups) {
      this.stand(pickup, pickup.item ? tintOfItem(pickup.item) : WHITE, {
        kind: 'pickup',
        id: pickup.id,
      });
    }
    this.crowd.draw(pass, this.art, this.crowdLooks, neighbours);
    for (const projectile of frame.projectiles) this.drawProjectile(projectile);
  }

  /** What nothing may hide. */
  drawAbove(bars: Bars, selected: number | null): void {
    const { pass, projection, pen } = this;
    const { pixel } = pen;
    for (const effect of this.frame.effects) {
      if (effect.shape !== 'beam' || !(pen.shows(effect) || pen.shows(effect.to))) continue;
      const lift = SHOT_HEIGHT * projection.artScale;
      pen.line(effect, effect.to, fade(glowOf(effect.team), 1 - effect.age), 2.5, lift);
    }
    for (const building of bars === 'none' ? [] : this.frame.buildings) {
      const { health, capture, captor } = building;
      const look = this.lookOf(building);
      if (!look || !pen.shows(building)) continue;
      const centerX = pen.worldX(building);
      const top = pen.worldY(building) - this.art.heightOf(look);
      const width = barWidth(projection, pixel) * 1.8;
      if (health < 1 || bars === 'all') drawBar(pass.list, centerX, top, width, pixel, health);
      if (capture <= 0) continue;
      drawBar(pass.list, centerX, top + 5 * pixel, width, pixel, capture, tintOf(captor));
    }
    this.crowd.drawBars(pass, this.art, this.crowdLooks, bars, selected, pixel);
  }

  /** Undefined while it loads, and while it is out of view. */
  private lookOf(thing: Thing): ArtLook | undefined {
    const { projection, pass, looks, pen } = this;
    const { kind, look: own } = thing;
    const name = own ?? kind;
    const look = looks.known(name);
    const reach = look ? this.art.reachOf(look) : LOAD_REACH * projection.artScale;
    const [left, top] = [pen.worldX(thing) - reach, pen.worldY(thing) - reach];
    if (!overlaps(pass.view, { x: left, y: top, width: 2 * reach, height: 2 * reach }))
      return undefined;
    return look ?? looks.get(name, kind);
  }

  private stand(thing: Thing, tint: Rgba, hit: Hit): void {
    const { projection, pass, art, pen } = this;
    const { x, y } = thing;
    const look = this.lookOf(thing);
    if (!look || ('id' in hit && pass.hiddenFigures?.has(hit.id))) return;
    const clip = look.rest[SOUTH];
    const sprite = spriteAt(clip, this.timeMs, clip.loops);
    pen.moveTo(thing);
    pass.list.atDepth(projection.depthAt(x, y));
    pass.list.hit = hit;
    art.take(look, clip);
    art.draw(pass.list, sprite, pen.worldX(thing), pen.worldY(thing), tint);
  }

  private drawRing(id: number | null, color: Rgba): void {
    const at = this.crowd.find(id);
    if (!at) return;
    this.pen.moveTo(at);
    const ring = this.pen.arc(at, (24 * this.projection.artScale) / this.projection.xAxis.x);
    this.pen.fan(at, ring, fade(color, 0.2));
    this.pen.polyline(ring, color, 2);
  }

  private drawEffect(effect: FrameEffect): void {
    const { pen } = this;
    if (effect.shape === 'beam' || !pen.sees(effect, effect.radius)) return;
    pen.moveTo(effect);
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

  private drawProjectile(shot: FrameProjectile): void {
    const { x, y, floor = 0, elevation = floor, from, step, team, look: own } = shot;
    const { pen, projection } = this;
    const flownTicks = Math.hypot(x - from.x, y - from.y) / (Math.hypot(step.x, step.y) || 1);
    const climb = elevation === floor ? 0 : (elevation - (from.floor ?? 0)) / (flownTicks || 1);
    const back = (ticks: number) => {
      const within = Math.min(ticks, flownTicks);
      return { x: x - step.x * within, y: y - step.y * within, floor: elevation - climb * within };
    };
    const head = back(1 - this.fraction);
    const lift = SHOT_HEIGHT * projection.artScale;
    const size = Math.max(34 * projection.artScale, 10 * pen.pixel);
    pen.moveTo(head);
    this.pass.list.atDepth(projection.depthAt(head.x, head.y) + FIGURE_LEAD);
    const name = own ?? this.looks.shownFor('projectile');
    const look = name === 'projectile' ? undefined : this.looks.get(name);
    if (look)
      return this.drawMissile(
        look,
        head,
        { ...step, floor: climb },
        flownTicks * TICK_MS,
        tintOf(team),
      );
    const tail = back(1 - this.fraction + TRAIL_TICKS);
    pen.line(tail, head, glowOf(team), size / pen.pixel / 3, lift, INKS.trail);
    pen.dot(INKS.glow, head, glowOf(team), size, lift);
    pen.dot(INKS.disc, head, WHITE, size / 4, lift);
  }

  /** A picture that has a direction is turned the rest of the way to that of its flight. */
  private drawMissile(look: ArtLook, at: TilePoint, step: TilePoint, ms: number, tint: Rgba): void {
    const { projection, pass, art, pen } = this;
    const [x, y] = [pen.worldX(at), pen.worldY(at)];
    const next = { x: at.x + step.x, y: at.y + step.y, floor: (at.floor ?? 0) + (step.floor ?? 0) };
    const heading = Math.atan2(pen.worldY(next) - y, pen.worldX(next) - x);
    const clip = (look.action('fly') ?? look.rest)[Math.round(heading / EIGHTH) & 7];
    const drawn = clip.drawn === '' ? undefined : DIRECTIONS.indexOf(clip.drawn) * EIGHTH;
    const turn = drawn === undefined ? 0 : heading - (clip.mirrored ? Math.PI - drawn : drawn);
    const sprite = spriteAt(clip, ms, clip.loops);
    art.take(look, clip, 1, turn);
    // Unless its look says where it is held, that is by its middle.
    const middle = look.hasFoot ? { x: 0, y: 0 } : art.middleOf(clip.sprites[0]);
    pass.list.hit = undefined;
    art.draw(
      pass.list,
      sprite,
      x - middle.x,
      y - middle.y - SHOT_HEIGHT * projection.artScale,
      tint,
    );
  }
}

function glowOf(team: number): Rgba {
  return mix(tintOf(team), WHITE, 64);
}
