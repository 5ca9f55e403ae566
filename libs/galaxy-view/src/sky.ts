import type { Point, Rect } from '@isorama/scene';
import { ramp, type GalaxyCamera } from './camera';
import { middleOf, sideOf, type Chart } from './chart';
import { Dots } from './dots';

export type Pen = CanvasRenderingContext2D;

export const SPACE_COLOR = '#070a14';
/** As `r g b`, from hot to cool. */
const STAR_TINTS = ['150 190 255', '200 220 255', '255 250 240', '255 228 170', '255 180 130'];
const DOT_TINTS = STAR_TINTS.map((tint) => tint.split(' ').map(Number));
const CLOUD_TINTS = ['255 205 150', '225 130 170', '120 110 235', '60 130 235'];
const CLOUD = { sidePx: 512, puffs: 900 };
/** Below this radius, a star is a plain dot. */
const DOT_PX = 1.9;
const GLOW_RADII = 4;
/** Specks far behind, which show that the view moves where no star is in it. */
const DUST = { count: 220, drift: 0.3 };

/** Painted once, so it stays off the GPU, where a reset would wipe it. */
function square(sidePx: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width: sidePx, height: sidePx });
  return canvas.getContext('2d', { willReadFrequently: true }) as Pen;
}

function glow(stops: [at: number, tint: string, alpha: number][]): HTMLCanvasElement {
  const pen = square(96);
  const gradient = pen.createRadialGradient(48, 48, 0, 48, 48, 48);
  for (const [at, tint, alpha] of stops) gradient.addColorStop(at, `rgb(${tint} / ${alpha})`);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, 96, 96);
  return pen.canvas;
}

/** A star keeps its colour and size wherever it is moved to, as they come from its name. */
function lookOf(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash + name.charCodeAt(at), 0x9e3779b1);
  return hash >>> 24;
}

/** The stars of a galaxy, and the glow of their crowd behind them. */
export class Sky {
  readonly dots = new Dots();
  private readonly stars = STAR_TINTS.map((tint) =>
    glow([
      [0, '255 255 255', 1],
      [0.15, '255 255 255', 1],
      [0.26, tint, 0.75],
      [0.45, tint, 0.18],
      [1, tint, 0],
    ]),
  );
  private readonly puffs = CLOUD_TINTS.map((tint) =>
    glow([
      [0, tint, 1],
      [0.45, tint, 0.35],
      [1, tint, 0],
    ]),
  );
  private readonly dust = { x: 0, y: 0 };
  private lastCenter?: Point;
  private cloud?: { chart: Chart; canvas: HTMLCanvasElement; area: Rect };

  /** With `keep`, an earlier cloud will do, as it does during a drag. */
  drawCloud(pen: Pen, camera: GalaxyCamera, chart: Chart, keep: boolean): void {
    if (!this.cloud || (this.cloud.chart !== chart && !keep)) this.cloud = this.gather(chart);
    const { x, y, width } = camera.boxOnScreen(this.cloud.area);
    pen.globalAlpha = ramp(Math.log2(width / CLOUD.sidePx), 7, 1.5);
    if (pen.globalAlpha > 0) pen.drawImage(this.cloud.canvas, x, y, width, width);
    this.drawDust(pen, camera, 1 - pen.globalAlpha);
  }

  /** A small one goes among the `dots`, for the caller to draw at the end. */
  drawStar(pen: Pen, name: string, x: number, y: number, radiusPx: number): void {
    const look = lookOf(name);
    const size = look / 255;
    const radius = radiusPx * (0.65 + 0.75 * size * size * size);
    const tint = look % STAR_TINTS.length;
    if (radius < DOT_PX) return this.dots.add(x, y, DOT_TINTS[tint], 0.25 + 1.6 * radius * radius);
    const reach = radius * GLOW_RADII;
    pen.drawImage(this.stars[tint], x - reach, y - reach, 2 * reach, 2 * reach);
  }

  private drawDust(pen: Pen, camera: GalaxyCamera, opacity: number): void {
    const { center, zoom, width, height } = camera;
    const last = this.lastCenter ?? center;
    this.lastCenter = center;
    this.dust.x += (last.x - center.x) * zoom * DUST.drift;
    this.dust.y += (last.y - center.y) * zoom * DUST.drift;
    const wrap = (at: number, side: number) => ((at % side) + side) % side;
    pen.fillStyle = '#9db2dc';
    for (let index = 0; opacity > 0 && index < DUST.count; index++) {
      const [across, down, near] = [12.99, 78.23, 37.72].map((seed) =>
        wrap(Math.sin(index * seed) * 1e4, 1),
      );
      const x = wrap(across * width + this.dust.x * near, width);
      pen.globalAlpha = opacity * (0.15 + 0.4 * near);
      pen.fillRect(x, wrap(down * height + this.dust.y * near, height), 1 + near / 2, 1 + near / 2);
    }
  }

  private gather(chart: Chart) {
    const { boxes, bounds } = chart;
    const middle = middleOf(bounds);
    const side = 1.5 * sideOf(bounds) || 1;
    const area = { x: middle.x - side / 2, y: middle.y - side / 2, width: side, height: side };
    const pen = square(CLOUD.sidePx);
    pen.globalCompositeOperation = 'lighter';
    const step = Math.ceil(boxes.length / CLOUD.puffs);
    const strength = Math.min(0.08, 19 / (boxes.length / step));
    for (let index = 0; index < boxes.length; index += step) {
      const star = middleOf(boxes[index]);
      const [x, y] = [(star.x - area.x) / side, (star.y - area.y) / side];
      const chance = (index * 0.618) % 1;
      const out = 3 * Math.hypot(x - 0.5, y - 0.5) + 0.3 * (chance - 0.5);
      const puff = this.puffs[Math.floor(ramp(out, 0, 0.85) * (this.puffs.length - 0.01))];
      const reach = 0.03 + 0.05 * ((index * 0.381 + chance) % 1) ** 2 + 0.02 * (1 - out);
      const [left, top, size] = [x - reach, y - reach, 2 * reach].map((n) => n * CLOUD.sidePx);
      pen.globalAlpha = strength;
      pen.drawImage(puff, left, top, size, size);
    }
    return { chart, canvas: pen.canvas, area };
  }
}
