import type { Axis } from '../geometry/trace';
import type { Rect } from '../model/plane';
import type { Ruling } from './judge';
import type { Thing } from './thing';

// A cell's bits. Laying a tile only adds some, so the strictest layer wins.
export const SLOW = 1;
export const SOLID = 2;
/** Something to stand on lies here. */
export const GROUND = 4;
/** A thin wall lies between this cell and the next along an axis. */
export const CUT = { x: 8, y: 16 } as const;
/** That wall lies nearer to the next cell than to this one. */
export const FAR = { x: 32, y: 64 } as const;
/** Set with `SOLID`, once all is laid, where there is only the drop to the floor below. */
export const GAP = 128;

/** Why a cell is as it is. */
export interface Cause {
  readonly thing: Thing;
  readonly ruling: Ruling;
}

/** The nav cells while things are laid on them. Cells are given by their places in `cells`. */
export class DraftGrid {
  readonly cells: Uint8Array;
  /** By cell, what made it slow, solid or a bridge. Kept only when someone will ask. */
  readonly causes?: (Cause | undefined)[];
  readonly #cutCauses = new Map<number, Cause>();
  hasCuts = false;

  constructor(
    readonly area: Rect,
    explains: boolean,
  ) {
    this.cells = new Uint8Array(area.width * area.height);
    if (explains) this.causes = new Array(this.cells.length);
  }

  /** -1 outside the area. */
  placeOf(x: number, y: number): number {
    const { area } = this;
    const [column, row] = [x - area.x, y - area.y];
    const inside = column >= 0 && row >= 0 && column < area.width && row < area.height;
    return inside ? row * area.width + column : -1;
  }

  stepOf(axis: Axis): number {
    return axis === 'x' ? 1 : this.area.width;
  }

  add(place: number, bits: number, cause: Cause | undefined): void {
    if (place < 0) return;
    const decides = bits & SOLID || (bits & SLOW && !(this.cells[place] & SOLID));
    if (this.causes && decides) this.causes[place] = cause;
    this.cells[place] |= bits;
  }

  /** Makes a cell open ground, whatever was laid on it before. */
  clear(x: number, y: number, cause: Cause): void {
    const place = this.placeOf(x, y);
    if (place < 0) return;
    this.cells[place] = GROUND;
    if (x > this.area.x) this.cells[place - 1] &= ~(CUT.x | FAR.x);
    if (y > this.area.y) this.cells[place - this.area.width] &= ~(CUT.y | FAR.y);
    if (this.causes) this.causes[place] = cause;
  }

  /** Notes a thin wall between a cell and the next along `axis`. `settleCuts` picks which is solid. */
  cut(x: number, y: number, axis: Axis, far: boolean, cause: Cause): void {
    const place = this.placeOf(x, y);
    const next = this.placeOf(x + Number(axis === 'x'), y + Number(axis === 'y'));
    if (place < 0 || next < 0) return;
    this.cells[place] |= CUT[axis] | (far ? FAR[axis] : 0);
    this.hasCuts = true;
    if (this.causes) this.#cutCauses.set(2 * place + Number(axis === 'y'), cause);
  }

  causeOfCut(place: number, axis: Axis): Cause | undefined {
    return this.#cutCauses.get(2 * place + Number(axis === 'y'));
  }
}
