import { Cell, type Bounds, type CellBlock } from './cell';

const MAX_CELLS = 1 << 26;
const MAX_SIDE = 1 << 20;
const MAX_COORDINATE = 1 << 29;
const MAX_COST = 255;
export const MAX_UNIT_SIZE = 16;

export function checkWhole(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${value}.`);
  }
}

export function checkNotNegative(name: string, value: number): void {
  if (!(value >= 0)) throw new RangeError(`${name} must be 0 or more, not ${value}.`);
}

export function checkCellPosition(x: number, y: number): void {
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    throw new RangeError(`A cell's position must be two whole numbers, not (${x}, ${y}).`);
  }
}

/** A cell's index in a rectangle that is stored row by row, or -1 if it lies outside. */
export function indexWithin(
  x: number,
  y: number,
  left: number,
  top: number,
  width: number,
  height: number,
): number {
  if ((x | 0) !== x || (y | 0) !== y) {
    checkCellPosition(x, y);
    return -1;
  }
  const column = x - left;
  const row = y - top;
  return column >= 0 && row >= 0 && column < width && row < height ? row * width + column : -1;
}

export function checkPosition(x: number, y: number): void {
  if (!Number.isFinite(x) || !Number.isFinite(y)) {
    throw new RangeError(`A position must be two finite numbers, not (${x}, ${y}).`);
  }
}

export function checkCell(cell: number): void {
  if ((cell & 3) !== cell) {
    throw new RangeError(
      `A cell must be Cell.Open, Cell.Slow, Cell.Solid or Cell.Gap, not ${cell}.`,
    );
  }
}

export function checkCost(cost: number): void {
  if (!(cost >= 1 && cost <= MAX_COST)) {
    throw new RangeError(`A cell's cost must be from 1 to ${MAX_COST}, not ${cost}.`);
  }
}

export function checkBounds({ x, y, width, height }: Bounds): void {
  checkWhole('x', x, -MAX_COORDINATE, MAX_COORDINATE);
  checkWhole('y', y, -MAX_COORDINATE, MAX_COORDINATE);
  checkWhole('width', width, 0, MAX_SIDE);
  checkWhole('height', height, 0, MAX_SIDE);
  if (width * height > MAX_CELLS) {
    throw new RangeError(`A grid holds at most ${MAX_CELLS} cells, not ${width}×${height}.`);
  }
}

export function checkBlock(block: CellBlock): void {
  checkBounds(block);
  const { width, height, cells, costs } = block;
  if (!(cells instanceof Uint8Array)) throw new TypeError('cells must be a Uint8Array.');
  for (const values of costs ? [cells, costs] : [cells]) {
    if (values.length !== width * height) {
      throw new RangeError(
        `A ${width}×${height} block needs ${width * height} values, not ${values.length}.`,
      );
    }
  }
  if (hasUnknownCell(cells)) cells.forEach((cell) => checkCell(cell));
  costs?.forEach(checkCost);
}

/** Four cells at a time. A byte is above `Cell.Gap` if it has any but the two lowest bits. */
function hasUnknownCell(cells: Uint8Array): boolean {
  const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
  const whole = cells.length & ~3;
  let faults = +cells.subarray(whole).some((cell) => cell > Cell.Gap);
  for (let at = 0; at < whole; at += 4) {
    const four = view.getInt32(at, true);
    faults |= four & ~0x03030303;
  }
  return faults !== 0;
}
