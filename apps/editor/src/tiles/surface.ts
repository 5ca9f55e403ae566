import {
  cornersOf,
  type Rect,
  type Region,
  type Scene,
  type ScreenPoint,
  type TileLayer,
} from '@isorama/scene';
import {
  inRect,
  latticeOf,
  overlap,
  rectAround,
  type Cell,
  type CellRect,
  type Lattice,
} from '../geometry/lattice';
import { rectCells } from '../geometry/shapes';
import { stampOf, type Stamp } from '../geometry/stamp';

/** A tile layer as the painting tools see it. Without a layer, it is an empty one. */
export class Surface {
  readonly lattice: Lattice;
  /** The box around the cells that may be painted. Undefined is all of an infinite map. */
  readonly limits: CellRect | undefined;
  readonly #offset: ScreenPoint;

  constructor(
    readonly scene: Scene,
    readonly layer: TileLayer | undefined,
    private readonly selected?: Region,
    /** Where it lies if it has no layer. */
    offset: ScreenPoint = { x: 0, y: 0 },
  ) {
    const { width, height } = layer ?? scene.map;
    const whole = scene.map.infinite ? undefined : { x: 0, y: 0, width, height };
    this.limits = whole && selected ? overlap(whole, selected.bounds) : (whole ?? selected?.bounds);
    this.lattice = latticeOf(scene.map);
    const state = layer && scene.layerState(layer);
    this.#offset = state ? { x: state.offsetX, y: state.offsetY } : offset;
  }

  holds(cell: Cell): boolean {
    return (!this.limits || inRect(this.limits, cell)) && (this.selected?.has(cell) ?? true);
  }

  clip(rect: CellRect): CellRect {
    return this.limits ? overlap(this.limits, rect) : rect;
  }

  gidAt({ x, y }: Cell): number {
    return this.layer?.cells.get(x, y) ?? 0;
  }

  cellAt({ x, y }: ScreenPoint): Cell {
    return this.scene.grid.cellAt({ x: x - this.#offset.x, y: y - this.#offset.y });
  }

  /** The cells that may show in a box of the map's picture. */
  cellsIn(box: Rect): CellRect {
    const corner = { x: box.x - this.#offset.x, y: box.y - this.#offset.y };
    return this.clip(this.scene.grid.cellBounds({ ...box, ...corner }));
  }

  /** The cells that a drag between two places spans. */
  rectBetween(from: ScreenPoint, to: ScreenPoint): CellRect {
    return this.clip(rectAround([this.cellAt(from), this.cellAt(to)]));
  }

  outlineOf({ x, y }: Cell): ScreenPoint[] {
    return this.scene.grid.cellOutline(x, y).map((corner) => this.#shifted(corner));
  }

  centreOf({ x, y }: Cell): ScreenPoint {
    return this.#shifted(this.scene.grid.tileToScreen({ x: x + 0.5, y: y + 0.5 }));
  }

  /** The border of a rectangle. On a staggered map it is the box around the zigzag. */
  borderOf(rect: CellRect): ScreenPoint[] {
    const { grid } = this.scene;
    const corners = cornersOf(grid.linear ? rect : grid.screenBounds(rect));
    return corners.map((corner) => this.#shifted(grid.linear ? grid.tileToScreen(corner) : corner));
  }

  /** A place in axial coordinates, with fractions. */
  axialAt(at: ScreenPoint): Cell {
    const { origin, u, v } = this.#axes();
    const [x, y] = [at.x - origin.x, at.y - origin.y];
    const area = u.x * v.y - u.y * v.x;
    return { x: (x * v.y - y * v.x) / area + 0.5, y: (y * u.x - x * u.y) / area + 0.5 };
  }

  /** How far a step of axial cells goes on screen. */
  stepToScreen(step: Cell): ScreenPoint {
    const [from, to] = [this.axialToScreen({ x: 0, y: 0 }), this.axialToScreen(step)];
    return { x: to.x - from.x, y: to.y - from.y };
  }

  axialToScreen({ x, y }: Cell): ScreenPoint {
    const { origin, u, v } = this.#axes();
    return {
      x: origin.x + (x - 0.5) * u.x + (y - 0.5) * v.x,
      y: origin.y + (x - 0.5) * u.y + (y - 0.5) * v.y,
    };
  }

  /** The tiles of a rectangle as a stamp, unless it is empty. */
  capture(rect: CellRect): Stamp | undefined {
    const tiles = rectCells(rect)
      .map((cell) => ({ ...this.lattice.toAxial(cell), gid: this.gidAt(cell) }))
      .filter(({ gid }) => gid !== 0);
    return tiles.length > 0 ? stampOf(tiles) : undefined;
  }

  /** The centre of axial cell 0,0 on screen, and a step along each axis. */
  #axes() {
    const centre = (x: number, y: number) => this.centreOf(this.lattice.fromAxial({ x, y }));
    const origin = centre(0, 0);
    const step = ({ x, y }: ScreenPoint) => ({ x: x - origin.x, y: y - origin.y });
    return { origin, u: step(centre(1, 0)), v: step(centre(0, 1)) };
  }

  #shifted({ x, y }: ScreenPoint): ScreenPoint {
    return { x: x + this.#offset.x, y: y + this.#offset.y };
  }
}
