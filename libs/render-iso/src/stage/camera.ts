import type { Grid, Ground, Point, Rect } from '@isorama/scene';
import { pointOn, type TilePoint } from '@isorama/sim-core/level';
import { Heights } from '../floors/heights';

const MOST_ZOOM = 64;

/** What a camera looks at. */
export interface Subject {
  readonly grid: Grid;
  readonly ground: Ground;
  readonly heights?: Heights;
  bounds(): Rect;
}

/**
 * Which part of the world a stage shows. Screen points are CSS pixels from the stage's top left
 * corner, and world points are pixels of the map's picture. A tile or a place on the ground may
 * have a `floor`, or a fraction between two, and is then at that height.
 */
export class Camera {
  #center: Point = { x: 0, y: 0 };
  #zoom = 1;
  #width = 0;
  #height = 0;
  #following: number | null = null;
  /** A fit that was asked for while the stage had no size. */
  #fitLater?: () => void;
  readonly #listeners = new Set<() => void>();

  constructor(
    private readonly subject: Subject,
    private readonly leastZoom = 1 / 2048,
  ) {}

  get center(): Point {
    return this.#center;
  }

  /** Screen pixels to a world pixel. */
  get zoom(): number {
    return this.#zoom;
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  /** The id of the unit that it keeps in the middle. */
  get following(): number | null {
    return this.#following;
  }

  set({ center = this.#center, zoom = this.#zoom }: { center?: Point; zoom?: number }): void {
    const within = Math.min(Math.max(zoom, this.leastZoom), MOST_ZOOM);
    if (![center.x, center.y, within].every(Number.isFinite)) return;
    this.#fitLater = undefined;
    if (center.x === this.#center.x && center.y === this.#center.y && within === this.#zoom) return;
    this.#center = { x: center.x, y: center.y };
    this.#zoom = within;
    this.#changed();
  }

  /** Drags the picture by this many screen pixels, and stops following. */
  panBy(dx: number, dy: number): void {
    const { x, y } = this.#center;
    this.follow(null);
    this.set({ center: { x: x - dx / this.#zoom, y: y - dy / this.#zoom } });
  }

  /** Keeps what is under `point` there, or the unit that it follows in the middle. */
  zoomAt(point: Point, factor: number): void {
    const zoom = Math.min(Math.max(this.#zoom * factor, this.leastZoom), MOST_ZOOM);
    const fixed = this.#following === null ? this.screenToWorld(point) : this.#center;
    const share = this.#zoom / zoom;
    const { x, y } = this.#center;
    const center = { x: fixed.x + (x - fixed.x) * share, y: fixed.y + (y - fixed.y) * share };
    this.set({ center, zoom });
  }

  /** Shows all of a world rectangle, and stops following. */
  fit(area: Rect = this.subject.bounds(), paddingPx = 24): void {
    this.follow(null);
    if (this.#width === 0 || this.#height === 0) {
      this.#fitLater = () => this.fit(area, paddingPx);
      return;
    }
    const room = (side: number) => Math.max(side - 2 * paddingPx, side / 2);
    const zoom = Math.min(room(this.#width) / area.width, room(this.#height) / area.height);
    this.set({
      center: { x: area.x + area.width / 2, y: area.y + area.height / 2 },
      zoom: Number.isFinite(zoom) ? zoom : this.#zoom,
    });
  }

  centerOn(tile: TilePoint): void {
    this.set({ center: this.tileToWorld(tile) });
  }

  /** As `centerOn`, for a place in a match. The two differ only on a staggered map. */
  centerOnGround(point: TilePoint): void {
    this.set({ center: this.groundToWorld(point) });
  }

  follow(unitId: number | null): void {
    if (unitId === this.#following) return;
    this.#following = unitId;
    this.#changed();
  }

  screenToWorld({ x, y }: Point): Point {
    return {
      x: this.#center.x + (x - this.#width / 2) / this.#zoom,
      y: this.#center.y + (y - this.#height / 2) / this.#zoom,
    };
  }

  worldToScreen({ x, y }: Point): Point {
    return {
      x: (x - this.#center.x) * this.#zoom + this.#width / 2,
      y: (y - this.#center.y) * this.#zoom + this.#height / 2,
    };
  }

  /** World pixels from a place on the ground to where it shows on a floor, or between two. */
  offsetOf(floor = 0): Point {
    return this.#heights.offsetAt(floor);
  }

  tileToWorld(tile: TilePoint): Point {
    return this.#heights.raise(this.subject.grid.tileToScreen(tile), tile.floor);
  }

  groundToWorld(point: TilePoint): Point {
    return this.#heights.raise(this.subject.ground.toScreen(point), point.floor);
  }

  screenToTile(point: Point, floor = 0): TilePoint {
    const world = this.#heights.lower(this.screenToWorld(point), floor);
    const { x, y } = this.subject.grid.screenToTile(world);
    return pointOn(x, y, floor);
  }

  tileToScreen(tile: TilePoint): Point {
    return this.worldToScreen(this.tileToWorld(tile));
  }

  screenToGround(point: Point, floor = 0): TilePoint {
    const world = this.#heights.lower(this.screenToWorld(point), floor);
    const { x, y } = this.subject.ground.fromScreen(world);
    return pointOn(x, y, floor);
  }

  groundToScreen(point: TilePoint): Point {
    return this.worldToScreen(this.groundToWorld(point));
  }

  /** In world pixels. */
  visibleRect(): Rect {
    const corner = this.screenToWorld({ x: 0, y: 0 });
    return { ...corner, width: this.#width / this.#zoom, height: this.#height / this.#zoom };
  }

  /** Returns a function that stops the calls. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** A stage calls this itself when its element changes size. */
  resize(width: number, height: number): void {
    if (width === this.#width && height === this.#height) return;
    this.#width = width;
    this.#height = height;
    this.#fitLater?.();
    this.#changed();
  }

  get #heights(): Heights {
    return this.subject.heights ?? Heights.FLAT;
  }

  #changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
