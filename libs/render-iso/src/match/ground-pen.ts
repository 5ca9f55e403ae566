import type { TilePoint } from '@isorama/sim-core/level';
import { Heights } from '../floors/heights';
import type { Pass } from '../pass';
import type { Projection } from '../projection';
import type { Rgba } from '../sprites/color';
import { INKS } from '../sprites/inks';
import { Style } from '../sprites/sprite-list';
import type { Region } from '../sprites/texture';

const TURN = Math.PI * 2;

/** Draws lines and fills that lie on the ground. Places are in tiles, and widths in screen pixels. */
export class GroundPen {
  private readonly heights: Heights;

  constructor(
    private readonly pass: Pass,
    private readonly projection: Projection,
    /** World pixels for each screen pixel. */
    readonly pixel: number,
  ) {
    this.heights = pass.stack?.heights ?? Heights.FLAT;
  }

  /** Where a place shows in the world. Its floor may be a fraction. */
  worldX({ x, y, floor }: TilePoint): number {
    return this.projection.worldX(x, y) + this.heights.offsetAt(floor).x;
  }

  worldY({ x, y, floor }: TilePoint): number {
    return this.projection.worldY(x, y) + this.heights.offsetAt(floor).y;
  }

  /** What is drawn next lies on the floor of this place, and shows as long as the place does. */
  moveTo({ x, y, floor = 0 }: TilePoint): void {
    const { stack } = this.pass;
    stack?.mark(stack.floorOf(floor, x, y), x, y);
  }

  /** Whether the floor of a place is in the picture there. */
  shows({ x, y, floor = 0 }: TilePoint): boolean {
    return (this.pass.stack?.opacityOf(floor, x, y) ?? 1) > 0.5;
  }

  /** `lift` raises it off the ground by that many world pixels. */
  line(from: TilePoint, to: TilePoint, color: Rgba, width: number, lift = 0, ink = INKS.stroke) {
    const x = this.worldX(from);
    const y = this.worldY(from) - lift;
    const dx = this.worldX(to) - x;
    const dy = this.worldY(to) - lift - y;
    const length = Math.hypot(dx, dy);
    if (length === 0) return;
    // The ink's soft edges take up a quarter of its width.
    const across = (width * this.pixel * 4) / 3 / length;
    const [sideX, sideY] = [-dy * across, dx * across];
    this.pass.list.pen(color, Style.smooth);
    this.pass.list.add(ink, x - sideX / 2, y - sideY / 2, dx, dy, sideX, sideY);
  }

  polyline(points: readonly TilePoint[], color: Rgba, width: number): void {
    for (let i = 1; i < points.length; i++) this.line(points[i - 1], points[i], color, width);
  }

  /** A round ink that faces the viewer. `size` is in world pixels. */
  dot(ink: Region, at: TilePoint, color: Rgba, size: number, lift = 0): void {
    const x = this.worldX(at) - size / 2;
    const y = this.worldY(at) - size / 2 - lift;
    this.pass.list.pen(color, Style.smooth);
    this.pass.list.add(ink, x, y, size, 0, 0, size);
  }

  /** Points along a circle, close enough to look round at this zoom. Angles are in tile axes. */
  arc(center: TilePoint, radius: number, from = 0, sweep = TURN, steps = this.stepsFor(radius)) {
    const count = Math.max(1, Math.ceil((steps * sweep) / TURN));
    return Array.from({ length: count + 1 }, (_, step): TilePoint => {
      const angle = from + (sweep * step) / count;
      const { x, y, floor } = center;
      return { x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius, floor };
    });
  }

  /** Fills the space between a point and a line of points. */
  fan(center: TilePoint, rim: readonly TilePoint[], color: Rgba): void {
    for (let i = 1; i < rim.length; i++) this.triangle(center, rim[i - 1], rim[i], color);
  }

  band(center: TilePoint, inner: number, outer: number, fill: Rgba, edge: Rgba): void {
    const [within, around] = [inner, outer].map((radius) =>
      this.arc(center, radius, 0, TURN, this.stepsFor(outer)),
    );
    for (let i = 1; i < around.length; i++) {
      this.triangle(within[i - 1], around[i - 1], around[i], fill);
      this.triangle(within[i - 1], around[i], within[i], fill);
    }
    this.polyline(within, edge, 1.5);
    this.polyline(around, edge, 1.5);
  }

  /** Whether a circle may show. */
  sees(at: TilePoint, radius: number): boolean {
    const { projection } = this;
    const { left, top, right, bottom } = this.pass.view;
    const reach = radius * (Math.abs(projection.xAxis.x) + Math.abs(projection.yAxis.y)) * 1.5;
    const [x, y] = [this.worldX(at), this.worldY(at)];
    return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
  }

  private stepsFor(radius: number): number {
    const screenRadius = (radius * this.projection.xAxis.x) / this.pixel;
    return Math.min(Math.max(Math.ceil(Math.sqrt(screenRadius) * 5), 12), 128);
  }

  private triangle(a: TilePoint, b: TilePoint, c: TilePoint, color: Rgba): void {
    const [x, y] = [this.worldX(a), this.worldY(a)];
    this.pass.list.pen(color, Style.triangle | Style.smooth);
    this.pass.list.add(
      INKS.solid,
      x,
      y,
      this.worldX(b) - x,
      this.worldY(b) - y,
      this.worldX(c) - x,
      this.worldY(c) - y,
    );
  }
}
