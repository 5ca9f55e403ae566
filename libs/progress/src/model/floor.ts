import { Area } from '@isorama/sim-core/area';
import {
  NAV_KINDS,
  pointOn,
  type CoreLevel,
  type LevelArea,
  type LevelGrid,
  type TilePoint,
} from '@isorama/sim-core/level';

export const [OPEN, SLOW, SOLID] = (['open', 'slow', 'solid'] as const).map((kind) =>
  NAV_KINDS.indexOf(kind),
);

/** The search for ground beside a point in a wall looks at this many cells. */
const MOST_TRIED = 400;
/** In cells. */
const INSET = 0.08;

/** One floor's grid, and the index of its first cell. */
export interface Storey extends Omit<LevelGrid, 'cells'> {
  floor: number;
  first: number;
}

type FloorDoor = Pick<TilePoint, 'floor'> & { cells: readonly TilePoint[] };

interface FloorLevel extends Pick<CoreLevel, 'floors' | 'stairs'> {
  grid: LevelGrid;
  doors?: readonly FloorDoor[];
}

/**
 * All the ground of a level, on every floor, with every door open and every gap solid. A cell goes by
 * its index, or −1 if it is on no grid.
 */
export class Floor {
  /** Floor 0 comes first. */
  readonly storeys: Storey[] = [];
  readonly kinds: Uint8Array;
  readonly doorCells = new Set<number>();
  /** The two cells of each flight of stairs that can be taken. */
  readonly flights: number[][];

  constructor({ grid, floors = [], stairs = [], doors = [] }: FloorLevel) {
    const grids = [{ floor: 0, grid }, ...floors];
    this.kinds = new Uint8Array(grids.reduce((sum, one) => sum + one.grid.cells.length, 0));
    let first = 0;
    for (const { floor, grid: own } of grids) {
      const { x, y, width, height, cells } = own;
      this.storeys.push({ floor, first, x, y, width, height });
      this.kinds.set(floors.length > 0 ? cells.map((kind) => Math.min(kind, SOLID)) : cells, first);
      first += cells.length;
    }
    for (const cell of doors.flatMap((door) => this.cellsOfDoor(door))) {
      this.kinds[cell] = OPEN;
      this.doorCells.add(cell);
    }
    this.flights = stairs
      .map(({ from, to }) => [this.cellAt(from), this.cellAt(to)])
      .filter((ends) => ends.every((cell) => this.kindOf(cell) === OPEN));
  }

  storeyOn(floor = 0): Storey | undefined {
    return floor === 0 ? this.storeys[0] : this.storeys.find((one) => one.floor === floor);
  }

  storeyOf(cell: number): Storey {
    let index = this.storeys.length - 1;
    while (index > 0 && this.storeys[index].first > cell) index--;
    return this.storeys[index];
  }

  cellAt(point: TilePoint): number {
    const storey = this.storeyOn(point.floor);
    if (!storey) return -1;
    const { x: left, y: top, width, height, first } = storey;
    const [x, y] = [Math.floor(point.x) - left, Math.floor(point.y) - top];
    return x >= 0 && y >= 0 && x < width && y < height ? first + y * width + x : -1;
  }

  cellsAt(points: readonly TilePoint[]): number[] {
    return points.map((point) => this.cellAt(point)).filter((cell) => cell >= 0);
  }

  cellsOfDoor({ cells, floor }: FloorDoor): number[] {
    return this.cellsAt(cells.map(({ x, y }) => ({ x, y, floor })));
  }

  centreOf(cell: number): TilePoint {
    const { x, y, width, first, floor } = this.storeyOf(cell);
    const place = cell - first;
    return pointOn(x + (place % width) + 0.5, y + Math.floor(place / width) + 0.5, floor);
  }

  kindOf(cell: number): number {
    return cell < 0 ? SOLID : this.kinds[cell];
  }

  /** The cells that share an edge with the one under a point. */
  sidesOf({ x, y, floor }: TilePoint): number[] {
    return this.cellsAt([
      { x: x + 1, y, floor },
      { x, y: y + 1, floor },
      { x: x - 1, y, floor },
      { x, y: y - 1, floor },
    ]);
  }

  /** Where a switch or an exit is used from: its shape, its cell, or beside that if it is a wall. */
  cellsOf(node: TilePoint & { area?: LevelArea }): number[] {
    if (node.area) return this.cellsIn(node.area, node.floor);
    const cell = this.cellAt(node);
    return this.kindOf(cell) === SOLID ? this.sidesOf(node) : [cell];
  }

  /** The cells whose centres are in a shape, and those that it crosses between two centres. */
  cellsIn(shape: LevelArea, floor: number | undefined): number[] {
    const storey = this.storeyOn(floor);
    if (!storey) return [];
    const area = new Area(shape, 1, floor);
    const cells: number[] = [];
    const { x: left, y: top, width, height } = storey;
    const right = Math.min(left + width, shape.x + shape.width + 1);
    const bottom = Math.min(top + height, shape.y + shape.height + 1);
    for (let y = Math.max(top, Math.floor(shape.y) - 1) + 0.5; y < bottom; y++) {
      for (let x = Math.max(left, Math.floor(shape.x) - 1) + 0.5; x < right; x++) {
        const cell = this.cellAt({ x, y, floor });
        if (this.kinds[cell] === SOLID) continue;
        const nearest = area.nearestPoint({ x, y });
        const [dx, dy] = [nearest.x - x, nearest.y - y];
        const gap = Math.max(Math.abs(dx), Math.abs(dy));
        if (gap >= 0.499) continue;
        const beyond = { x: x + Math.sign(dx), y: y + Math.sign(dy), floor };
        const isFringe =
          gap > 0 && area.contains(beyond) && this.kindOf(this.cellAt(beyond)) === OPEN;
        if (!isFringe) cells.push(cell);
      }
    }
    return cells;
  }

  /** For a shape too thin to hold the centre of any of its cells, a point a little way into it. */
  spotIn(shape: LevelArea, cells: readonly number[]): TilePoint | undefined {
    const centres = cells.map((cell) => this.centreOf(cell));
    const centre = centres.at(centres.length >> 1);
    const area = new Area(shape, 1, centre?.floor);
    if (!centre || centres.some((one) => area.contains(one))) return undefined;
    const { x, y } = area.nearestPoint(centre);
    const [dx, dy] = [Math.sign(x - centre.x), Math.sign(y - centre.y)];
    return pointOn(x + INSET * dx, y + INSET * dy, centre.floor);
  }

  /** The cell under a point, and those within `range` of it that no wall or door parts from it. */
  cellsNear(point: TilePoint, range: number): number[] {
    const first = this.cellAt(point);
    const cells = new Set(this.kindOf(first) === SOLID ? [] : [first]);
    for (const cell of cells) {
      for (const side of this.sidesOf(this.centreOf(cell))) {
        const { x, y } = this.centreOf(side);
        const [dx, dy] = [x - point.x, y - point.y];
        const isClear = this.kinds[side] !== SOLID && !this.doorCells.has(side);
        if (isClear && dx * dx + dy * dy <= range * range) cells.add(side);
      }
    }
    return [...cells];
  }

  /** Where one who is put at a point stands: there, or on the nearest open cell with no door. */
  standingAt(point: TilePoint): number {
    const first = this.cellAt(point);
    if (this.kindOf(first) === OPEN) return first;
    const cells = new Set([first, ...this.sidesOf(point)].filter((cell) => cell >= 0));
    for (const cell of cells) {
      if (this.kinds[cell] === OPEN && !this.doorCells.has(cell)) return cell;
      if (cells.size < MOST_TRIED)
        this.sidesOf(this.centreOf(cell)).forEach((one) => cells.add(one));
    }
    return -1;
  }
}
