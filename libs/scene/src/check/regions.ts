import {
  CELL_KINDS,
  gridsOf,
  pointOn,
  type CellKind,
  type LevelFloor,
  type LevelGrid,
  type LevelStairs,
} from '@isorama/sim-core/level';
import { floorPoint, type TilePoint } from '../geometry/grid';
import type { LevelGround } from '../walls/walls';

export interface Region {
  readonly cells: number;
  /** The centre of one of its cells. */
  readonly position: TilePoint;
}

const OPEN = CELL_KINDS.indexOf('open');
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The parts of a level that paths connect, stairs and all. */
export class Regions {
  readonly all: Region[] = [];
  /** The floors on which a flight ends that can be taken. */
  readonly landed = new Set<number>();
  readonly #floors: Map<number, FloorRegions>;
  readonly #wholes = new Map<Region, Region>();

  constructor(ground: LevelGround, stairs: readonly LevelStairs[] = []) {
    this.#floors = new Map(gridsOf(ground).map((one) => [one.floor, new FloorRegions(one)]));
    const joined = new Map<Region, Region[]>();
    for (const { from, to } of stairs) {
      if (this.navAt(from) !== 'open' || this.navAt(to) !== 'open') continue;
      const ends = [from, to].flatMap((end) => this.#on(end)?.touching(end) ?? []);
      for (const end of ends) joined.set(end, [...(joined.get(end) ?? []), ...ends]);
      this.landed.add(from.floor ?? 0).add(to.floor ?? 0);
    }
    for (const first of [...this.#floors.values()].flatMap(({ all }) => all)) {
      if (this.#wholes.has(first)) continue;
      if (!joined.has(first)) {
        this.all.push(first);
        continue;
      }
      const parts = new Set([first]);
      for (const part of parts) joined.get(part)?.forEach((other) => parts.add(other));
      const whole = { ...first, cells: [...parts].reduce((sum, { cells }) => sum + cells, 0) };
      for (const part of parts) this.#wholes.set(part, whole);
      this.all.push(whole);
    }
  }

  navAt(point: TilePoint): CellKind {
    return this.#on(point)?.navAt(point) ?? 'gap';
  }

  touching(point: TilePoint): Region[] {
    return (this.#on(point)?.touching(point) ?? []).map((part) => this.#wholes.get(part) ?? part);
  }

  inRing(center: TilePoint, inner: number, outer: number): Region | undefined {
    const part = this.#on(center)?.inRing(center, inner, outer);
    return part && (this.#wholes.get(part) ?? part);
  }

  #on({ floor = 0 }: TilePoint): FloorRegions | undefined {
    return this.#floors.get(floor);
  }
}

/** The parts of one floor that paths connect. No step cuts a corner, so only sides join cells. */
class FloorRegions {
  readonly all: Region[] = [];
  /** By cell, one more than its region's index; 0 where it is not open. */
  readonly #labels: Int32Array;
  private readonly grid: LevelGrid;
  readonly #outside: CellKind;

  constructor({ floor, grid }: LevelFloor) {
    this.grid = grid;
    this.#outside = floor === 0 ? 'solid' : 'gap';
    const { cells, width } = grid;
    const labels = (this.#labels = new Int32Array(cells.length));
    const queue = new Int32Array(cells.length);
    let length = 0;
    const reach = (place: number) => {
      if (labels[place] !== 0 || cells[place] !== OPEN) return;
      labels[place] = this.all.length + 1;
      queue[length++] = place;
    };
    for (let first = 0; first < cells.length; first++) {
      length = 0;
      reach(first);
      for (let next = 0; next < length; next++) {
        const place = queue[next];
        if (place % width > 0) reach(place - 1);
        if (place % width < width - 1) reach(place + 1);
        if (place >= width) reach(place - width);
        if (place + width < cells.length) reach(place + width);
      }
      if (length === 0) continue;
      const middle = queue[length >> 1];
      const [x, y] = [grid.x + (middle % width), grid.y + Math.floor(middle / width)];
      this.all.push({ cells: length, position: pointOn(x + 0.5, y + 0.5, floor) });
    }
  }

  navAt(point: TilePoint): CellKind {
    return CELL_KINDS[this.grid.cells[this.#placeOf(point)]] ?? this.#outside;
  }

  /** Its own region; from a slow cell, which a path may only start or end on, those beside it. */
  touching(point: TilePoint): Region[] {
    const nav = this.navAt(point);
    const steps = nav === 'slow' ? SIDES : nav === 'open' ? [[0, 0]] : [];
    return steps.flatMap(([dx, dy]) => {
      const label = this.#labels[this.#placeOf({ x: point.x + dx, y: point.y + dy })];
      return label ? [this.all[label - 1]] : [];
    });
  }

  /** The region of some open cell that lies between two distances of `center`. */
  inRing(center: TilePoint, inner: number, outer: number): Region | undefined {
    const { x: left, y: top, width, height } = this.grid;
    const first = floorPoint({ x: center.x - outer, y: center.y - outer });
    for (let y = Math.max(first.y, top); y <= center.y + outer && y < top + height; y++) {
      for (let x = Math.max(first.x, left); x <= center.x + outer && x < left + width; x++) {
        const label = this.#labels[(y - top) * width + x - left];
        if (!label) continue;
        // A cell reaches some 0.7 past its centre.
        const distance = Math.hypot(x + 0.5 - center.x, y + 0.5 - center.y);
        if (distance >= inner - Math.SQRT1_2 && distance <= outer + Math.SQRT1_2) {
          return this.all[label - 1];
        }
      }
    }
    return undefined;
  }

  #placeOf(point: TilePoint): number {
    const { x, y } = floorPoint({ x: point.x - this.grid.x, y: point.y - this.grid.y });
    const inside = x >= 0 && y >= 0 && x < this.grid.width && y < this.grid.height;
    return inside ? y * this.grid.width + x : -1;
  }
}
