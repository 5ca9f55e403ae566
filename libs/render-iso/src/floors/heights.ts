import type { Point } from '@isorama/scene';

/** Where each floor shows on the screen. An elevation is a floor's number, or lies between two. */
export class Heights {
  static readonly FLAT = new Heights([{ number: 0, offset: { x: 0, y: 0 } }]);

  /** Lowest first. */
  readonly numbers: readonly number[];
  private readonly offsets: readonly Point[];

  constructor(floors: readonly { number: number; offset: Point }[]) {
    this.numbers = floors.map(({ number }) => number);
    this.offsets = floors.map(({ offset }) => offset);
  }

  /** The place in `numbers` of the floor at or next below an elevation, or else of the lowest. */
  indexOf(elevation: number): number {
    let index = this.numbers.length - 1;
    while (index > 0 && this.numbers[index] > elevation) index--;
    return index;
  }

  /** How far an elevation is on the way from the floor below it to the next, from 0 to 1. */
  shareOf(elevation: number, index = this.indexOf(elevation)): number {
    const { numbers } = this;
    if (index + 1 === numbers.length || elevation <= numbers[index]) return 0;
    return (elevation - numbers[index]) / (numbers[index + 1] - numbers[index]);
  }

  nearestTo(elevation: number): number {
    const index = this.indexOf(elevation);
    return this.numbers[index + Math.round(this.shareOf(elevation, index))];
  }

  /** World pixels from a place on the ground to where it shows at an elevation. */
  offsetAt(elevation = 0): Point {
    const index = this.indexOf(elevation);
    const share = this.shareOf(elevation, index);
    const from = this.offsets[index];
    if (share === 0) return from;
    const to = this.offsets[index + 1];
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  /** Takes a world point from the ground to an elevation. */
  raise({ x, y }: Point, elevation = 0): Point {
    const offset = this.offsetAt(elevation);
    return { x: x + offset.x, y: y + offset.y };
  }

  lower({ x, y }: Point, elevation = 0): Point {
    const offset = this.offsetAt(elevation);
    return { x: x - offset.x, y: y - offset.y };
  }
}
