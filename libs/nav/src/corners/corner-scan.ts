import type { WalkMap } from '../grid/walk-map';
import { placeAt, xOf, yOf } from './places';

/** A bit for each quarter of the compass. Quarter `q` holds the headings `4q` to `4q + 3`. */
export const ALL_QUARTERS = 15;

/**
 * Finds the corners that a free cell is *linked* to: those to which every shortest walk is free and
 * passes no other corner. That is symmetric, and some shortest path is always made of such links.
 */
export class CornerScan {
  /** The first `length` are the places of the corners that the last scan found. */
  readonly found: number[] = [];
  length = 0;
  /** How many straight lines it has scanned in all. */
  work = 0;
  readonly #map: WalkMap;

  constructor(map: WalkMap) {
    this.#map = map;
  }

  run(place: number, quarters: number): void {
    const x = xOf(place);
    const y = yOf(place);
    this.length = 0;
    if (quarters & 1) this.#scanQuarter(x, y, 1, 1);
    if (quarters & 2) this.#scanQuarter(x, y, -1, 1);
    if (quarters & 4) this.#scanQuarter(x, y, -1, -1);
    if (quarters & 8) this.#scanQuarter(x, y, 1, -1);
  }

  /** Goes along a diagonal. A straight line from it counts only if it is the shortest so far. */
  #scanQuarter(fromX: number, fromY: number, dx: number, dy: number): void {
    const map = this.#map;
    const { rows, columns } = map;
    let x = fromX;
    let y = fromY;
    let across = rows.stepsToStop(y, x, dx);
    let down = columns.stepsToStop(x, y, dy);
    if (dx === dy) this.#keepIfCorner(x + across * dx, y);
    else this.#keepIfCorner(x, y + down * dy);

    // Only a stop right beside a cell can bar the next step from it.
    for (let hemmedIn = true; !hemmedIn || map.canStep(x, y, dx, dy);) {
      y += dy;
      const toRowStop = rows.stepsToStop(y, x, dx) - 1;
      x += dx;
      if (toRowStop < across) {
        across = toRowStop;
        this.#keepIfCorner(x + across * dx, y);
        if (across === 0) break;
      }
      const toColumnStop = columns.stepsToStop(x, y, dy);
      if (toColumnStop < down) {
        down = toColumnStop;
        this.#keepIfCorner(x, y + down * dy);
      }
      hemmedIn = toRowStop === 1 || toColumnStop === 1;
    }
    this.work += 2 + 2 * (x - fromX) * dx;
  }

  #keepIfCorner(x: number, y: number): void {
    if (!this.#map.rows.isCorner(y, x)) return;
    this.found[this.length++] = placeAt(x, y);
  }
}
