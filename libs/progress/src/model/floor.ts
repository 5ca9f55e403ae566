import { Area } from '@isorama/sim-core/area';
import { NAV_KINDS, type LevelArea, type LevelGrid, type TilePoint } from '@isorama/sim-core/level';

export const [OPEN, SLOW, SOLID] = (['open', 'slow', 'solid'] as const).map((kind) =>
  NAV_KINDS.indexOf(kind),
);

/** The search for ground beside a point in a wall looks at this many cells. */
const MOST_TRIED = 400;
/** In cells. */
const INSET = 0.08;

/** A level's grid with every door open. A cell goes by its index, or −1 if it is off the grid. */
export class Floor {
  readonly kinds: Uint8Array;
  readonly doorCells = new Set<number>();

  constructor(
    readonly grid: LevelGrid,
    doors: readonly { cells: readonly TilePoint[] }[],
  ) {
    this.kinds = grid.cells.slice();
    for (const cell of doors.flatMap(({ cells }) => this.cellsAt(cells))) {
      this.kinds[cell] = OPEN;
      this.doorCells.add(cell);
    }
  }

  cellAt(point: TilePoint): number {
    const { x: left, y: top, width, height } = this.grid;
    const [x, y] = [Math.floor(point.x) - left, Math.floor(point.y) - top];
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  }

  cellsAt(points: readonly TilePoint[]): number[] {
    return points.map((point) => this.cellAt(point)).filter((cell) => cell >= 0);
  }

  centreOf(cell: number): TilePoint {
    const { x, y, width } = this.grid;
    return { x: x + (cell % width) + 0.5, y: y + Math.floor(cell / width) + 0.5 };
  }

  kindOf(cell: number): number {
    return cell < 0 ? SOLID : this.kinds[cell];
  }

  /** The cells that share an edge with the one under a point. */
  sidesOf({ x, y }: TilePoint): number[] {
    return this.cellsAt([
      { x: x + 1, y },
      { x, y: y + 1 },
      { x: x - 1, y },
      { x, y: y - 1 },
    ]);
  }

  /** Where a switch or an exit is used from: its shape, its cell, or beside that if it is a wall. */
  cellsOf(node: TilePoint & { area?: LevelArea }): number[] {
    if (node.area) return this.cellsIn(node.area);
    const cell = this.cellAt(node);
    return this.kindOf(cell) === SOLID ? this.sidesOf(node) : [cell];
  }

  /** The cells whose centres are in a shape, and those that it crosses between two centres. */
  cellsIn(shape: LevelArea): number[] {
    const area = new Area(shape, 1);
    const cells: number[] = [];
    const { x: left, y: top, width, height } = this.grid;
    const right = Math.min(left + width, shape.x + shape.width + 1);
    const bottom = Math.min(top + height, shape.y + shape.height + 1);
    for (let y = Math.max(top, Math.floor(shape.y) - 1) + 0.5; y < bottom; y++) {
      for (let x = Math.max(left, Math.floor(shape.x) - 1) + 0.5; x < right; x++) {
        const cell = this.cellAt({ x, y });
        if (this.kinds[cell] === SOLID) continue;
        const nearest = area.nearestPoint({ x, y });
        const [dx, dy] = [nearest.x - x, nearest.y - y];
        const gap = Math.max(Math.abs(dx), Math.abs(dy));
        if (gap >= 0.499) continue;
        const beyond = { x: x + Math.sign(dx), y: y + Math.sign(dy) };
        const isFringe =
          gap > 0 && area.contains(beyond) && this.kindOf(this.cellAt(beyond)) === OPEN;
        if (!isFringe) cells.push(cell);
      }
    }
    return cells;
  }

  /** For a shape too thin to hold the centre of any of its cells, a point a little way into it. */
  spotIn(shape: LevelArea, cells: readonly number[]): TilePoint | undefined {
    const area = new Area(shape, 1);
    const centres = cells.map((cell) => this.centreOf(cell));
    const centre = centres.at(centres.length >> 1);
    if (!centre || centres.some((one) => area.contains(one))) return undefined;
    const { x, y } = area.nearestPoint(centre);
    return { x: x + INSET * Math.sign(x - centre.x), y: y + INSET * Math.sign(y - centre.y) };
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
