import { Cell, type Bounds, type CellBlock } from './cell';
import { checkBlock, checkBounds, checkCell, checkCost, indexWithin } from './checks';
import { WalkMap } from './walk-map';

export interface NavGridOptions {
  /** The lowest coordinates. Both default to 0. */
  x?: number;
  y?: number;
  /** The content, row by row. It is copied. By default every cell is open. */
  cells?: Uint8Array;
  /** Each cell's cost, row by row. It is copied. By default every cost is 1. */
  costs?: Float32Array;
}

/** A rectangle of open, slow and solid cells. It can be edited and resized at any time. */
export class NavGrid {
  #x = 0;
  #y = 0;
  #width = 0;
  #height = 0;
  #version = 0;
  #gapVersion = 0;
  #cells: Uint8Array;
  #costs: Float32Array | undefined;
  #costlyCells = 0;
  #walkMaps: WalkMap[] = [];

  constructor(width: number, height: number, options: NavGridOptions = {}) {
    const { x = 0, y = 0, cells, costs } = options;
    const bounds = { x, y, width, height };
    checkBounds(bounds);
    this.#cells = new Uint8Array(width * height);
    if (cells || costs) checkBlock({ ...bounds, cells: cells ?? this.#cells, costs });
    if (cells) this.#cells.set(cells);
    this.#adopt(bounds, costs && new Float32Array(costs));
  }

  get x(): number {
    return this.#x;
  }

  get y(): number {
    return this.#y;
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  /** Rises with each change of content or bounds. */
  get version(): number {
    return this.#version;
  }

  /** @internal Rises when gaps may have come or gone, which a door never causes. */
  get gapVersion(): number {
    return this.#gapVersion;
  }

  /** The live content, row by row, for reading in bulk. `resize` replaces the array. */
  get cells(): Readonly<Uint8Array> {
    return this.#cells;
  }

  /** The live costs, row by row, or undefined while every cost is 1. */
  get costs(): Readonly<Float32Array> | undefined {
    return this.#costlyCells > 0 ? this.#costs : undefined;
  }

  /** Everything outside the grid is solid. */
  get(x: number, y: number): Cell {
    const index = this.#indexOf(x, y);
    return index < 0 ? Cell.Solid : (this.#cells[index] as Cell);
  }

  set(x: number, y: number, cell: Cell): void {
    checkCell(cell);
    this.#put(this.#indexInside(x, y), cell);
  }

  getCost(x: number, y: number): number {
    const index = this.#indexOf(x, y);
    return index < 0 || !this.#costs ? 1 : this.#costs[index];
  }

  /** A step into this cell costs its length times `cost`, which is from 1 to 255. */
  setCost(x: number, y: number, cost: number): void {
    checkCost(cost);
    this.#putCost(this.#indexInside(x, y), cost);
  }

  /** Overwrites a rectangle that lies inside the grid. Costs stay unless the block has some. */
  write(block: CellBlock): void {
    checkBlock(block);
    const { x, y, width, height, cells, costs } = block;
    if (cells.length === 0) return;
    const first = this.#indexInside(x, y);
    this.#indexInside(x + width - 1, y + height - 1);
    for (let row = 0, from = 0; row < height; row++) {
      for (let to = first + row * this.#width, end = to + width; to < end; to++, from++) {
        this.#put(to, cells[from]);
        if (costs) this.#putCost(to, costs[from]);
      }
    }
  }

  /** A copy of the whole grid. `new NavGrid(copy.width, copy.height, copy)` restores it. */
  read(): CellBlock {
    const { x, y, width, height, costs } = this;
    const block = { x, y, width, height, cells: this.#cells.slice() };
    return costs ? { ...block, costs: costs.slice() } : block;
  }

  /** Grows or drops any side. What overlaps keeps its coordinates, and new cells are `fill`. */
  resize(bounds: Bounds, fill: Cell = Cell.Open): void {
    checkBounds(bounds);
    checkCell(fill);
    const area = bounds.width * bounds.height;
    const { costs } = this;
    this.#cells = copyOverlap(this.#cells, this, new Uint8Array(area).fill(fill), bounds);
    this.#adopt(bounds, costs && copyOverlap(costs, this, new Float32Array(area).fill(1), bounds));
    this.#version++;
  }

  /** @internal Where a unit of this size can stand. Built on first use, and kept up to date. */
  walkMap(size: number): WalkMap {
    for (const map of this.#walkMaps) {
      if (map.size === size) return map.catchUp();
    }
    const map = new WalkMap(this, size);
    this.#walkMaps.push(map);
    return map;
  }

  #adopt({ x, y, width, height }: Bounds, costs: Float32Array | undefined): void {
    // `| 0` keeps these small integers to the engine, whatever arithmetic produced them.
    this.#x = x | 0;
    this.#y = y | 0;
    this.#width = width | 0;
    this.#height = height | 0;
    this.#costs = costs;
    this.#costlyCells = costs?.reduce((count, cost) => count + Number(cost !== 1), 0) ?? 0;
    this.#walkMaps = [];
    this.#gapVersion++;
  }

  #put(index: number, cell: number): void {
    if (this.#cells[index] === cell) return;
    if (cell === Cell.Gap || this.#cells[index] === Cell.Gap) this.#gapVersion++;
    this.#cells[index] = cell;
    this.#version++;
    for (let i = this.#walkMaps.length - 1; i >= 0; i--) {
      if (!this.#walkMaps[i].noteEdit(index)) this.#walkMaps.splice(i, 1);
    }
  }

  #putCost(index: number, cost: number): void {
    const old = this.#costs?.[index] ?? 1;
    if (old === Math.fround(cost)) return;
    this.#costs ??= new Float32Array(this.#cells.length).fill(1);
    this.#costs[index] = cost;
    this.#costlyCells += Number(this.#costs[index] !== 1) - Number(old !== 1);
    this.#version++;
  }

  /** -1 outside the grid. */
  #indexOf(x: number, y: number): number {
    return indexWithin(x, y, this.#x, this.#y, this.#width, this.#height);
  }

  #indexInside(x: number, y: number): number {
    const index = this.#indexOf(x, y);
    if (index >= 0) return index;
    throw new RangeError(
      `Cell (${x}, ${y}) is outside the ${this.width}×${this.height} grid at ` +
        `(${this.x}, ${this.y}). Call resize to grow it.`,
    );
  }
}

function copyOverlap<Values extends Uint8Array | Float32Array>(
  source: Readonly<Uint8Array | Float32Array>,
  from: Bounds,
  target: Values,
  to: Bounds,
): Values {
  const left = Math.max(from.x, to.x);
  const width = Math.min(from.x + from.width, to.x + to.width) - left;
  const bottom = Math.min(from.y + from.height, to.y + to.height);
  for (let y = Math.max(from.y, to.y); width > 0 && y < bottom; y++) {
    const start = (y - from.y) * from.width + left - from.x;
    target.set(source.subarray(start, start + width), (y - to.y) * to.width + left - to.x);
  }
  return target;
}
