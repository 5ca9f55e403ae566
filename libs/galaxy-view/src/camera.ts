import { Camera } from '@isorama/render-iso';
import { createGrid, createGround, type Point, type Rect } from '@isorama/scene';
import { interpolateZoom } from 'd3-interpolate';
import { distanceTo, middleOf, sideOf, type Chart } from './chart';

export interface Viewpoint {
  center: Point;
  zoom: number;
}

const PIXELS = { orientation: 'orthogonal', height: 0, tileWidth: 1, tileHeight: 1 } as const;
const LEAST_ZOOM = 1e-9;
/** Shares of the screen that a system fills: as the overview starts to fade, and once it is gone. */
const FILL = { outside: 0.5, inside: 0.7, entered: 0.92 };
/** The wheel aims at a star this near the pointer. A pixel's miss would grow a thousandfold. */
const MAGNET_PX = 18;
const STAR_PX = 60;
const FLIGHT_MS = { least: 350, most: 1500 };
/** The side of the world that an empty one shows. */
const EMPTY_PX = 200_000;

/** 0 at `from`, 1 at `to`, and held there beyond them. */
export const ramp = (value: number, from: number, to: number) =>
  Math.max(0, Math.min(1, (value - from) / (to - from)));

/** One camera for the whole way, from all of a world down to a scene's pixels. */
export class GalaxyCamera extends Camera {
  private flight?: { along(time: number): Viewpoint; beganMs: number; lastsMs: number };

  constructor(private readonly chart: () => Chart) {
    super(
      { grid: createGrid(PIXELS), ground: createGround(PIXELS), bounds: () => chart().bounds },
      LEAST_ZOOM,
    );
  }

  get flying(): boolean {
    return this.flight !== undefined;
  }

  get viewpoint(): Viewpoint {
    return { center: this.center, zoom: this.zoom };
  }

  /** Shows all of the world, from far enough to be inside none of it. */
  whole(): Viewpoint {
    const { bounds, boxes } = this.chart();
    if (boxes.length === 0) return { center: { x: 0, y: 0 }, zoom: this.width / EMPTY_PX };
    const fullest = boxes.reduce((most, box) => Math.max(most, this.fillAtZoomOne(box)), 0);
    const zoom = Math.min(0.88 / this.fillAtZoomOne(bounds), (0.98 * FILL.outside) / fullest);
    return { center: middleOf(bounds), zoom };
  }

  into(box: Rect): Viewpoint {
    return { center: middleOf(box), zoom: FILL.entered / this.fillAtZoomOne(box) };
  }

  /** How far into a system it is: 0 in the overview, and 1 where only the scene shows. */
  depthIn(box: Rect): number {
    const offPx = distanceTo(box, this.center) * this.zoom;
    const nearness = ramp(offPx / Math.min(this.width, this.height), 0.7, 0.3);
    const fill = this.fillAtZoomOne(box) * this.zoom;
    return Math.min(nearness, ramp(fill, FILL.outside, FILL.inside));
  }

  boxOnScreen(box: Rect): Rect {
    const { zoom } = this;
    return { ...this.worldToScreen(box), width: box.width * zoom, height: box.height * zoom };
  }

  /** It moves at each `advance`, until it arrives or the user takes over. */
  flyTo({ center, zoom }: Viewpoint): void {
    const span = ({ x, y }: Point, zoom: number): [number, number, number] => [
      x,
      y,
      this.width / zoom,
    ];
    const path = interpolateZoom(span(this.center, this.zoom), span(center, zoom));
    const along = (time: number) => {
      if (time >= 1) return { center, zoom };
      const [x, y, width] = path(time * time * (3 - 2 * time));
      return { center: { x, y }, zoom: this.width / width };
    };
    const ms = Math.max(FLIGHT_MS.least, Math.min(Math.abs(path.duration) / 4, FLIGHT_MS.most));
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.flight = { along, beganMs: performance.now(), lastsMs: isCalm ? 1 : ms };
  }

  advance(): void {
    if (!this.flight) return;
    const { along, beganMs, lastsMs } = this.flight;
    const time = (performance.now() - beganMs) / lastsMs;
    if (time >= 1) this.flight = undefined;
    this.set(along(time));
  }

  override panBy(dx: number, dy: number): void {
    this.flight = undefined;
    super.panBy(dx, dy);
  }

  override zoomAt(point: Point, factor: number): void {
    this.flight = undefined;
    const { boxes, isGalaxy } = this.chart();
    const near = this.chart().nearest(this.screenToWorld(point), MAGNET_PX / this.zoom);
    const star = near !== undefined && sideOf(boxes[near]) * this.zoom < STAR_PX && boxes[near];
    const aim = star && isGalaxy && factor > 1 ? this.worldToScreen(middleOf(star)) : point;
    // There is a long way to go between the stars, and little to see.
    const wanted = isGalaxy && (star || near === undefined) ? factor ** 1.6 : factor;
    super.zoomAt(aim, factor < 1 ? Math.max(wanted, this.leastFactor()) : wanted);
  }

  private leastFactor(): number {
    return Math.min(1, this.whole().zoom / 4 / this.zoom);
  }

  private fillAtZoomOne({ width, height }: Rect): number {
    return Math.max(Math.max(width, 1) / this.width, height / this.height);
  }
}
