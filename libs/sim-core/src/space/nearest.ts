import type { Units } from '../state/units';

/** The nearest few of the units that it is offered. Ties go by lot. */
export class Nearest {
  /** No unit farther than this can be among them. It shrinks once there are enough. */
  rangeSquared = 0;
  private limit = 0;
  private count = 0;
  private units!: Pick<Units, 'lot' | 'id'>;
  private accepts?: (slot: number) => boolean;
  /** With a limit these are kept in order; without one they are sorted when read. */
  private readonly kept: number[] = [];
  private readonly squares: number[] = [];

  reset(units: Units, range: number, limit: number, accepts?: (slot: number) => boolean): void {
    this.units = units;
    this.accepts = accepts;
    this.rangeSquared = range * range;
    this.limit = limit;
    this.count = 0;
  }

  offer(slot: number, squared: number): void {
    if (this.accepts && !this.accepts(slot)) return;
    const { kept, squares, limit } = this;
    let at = this.count;
    for (; at > 0 && limit !== Infinity; at--) {
      const order = squares[at - 1] - squared || this.drawLots(kept[at - 1], slot);
      if (order < 0) break;
      kept[at] = kept[at - 1];
      squares[at] = squares[at - 1];
    }
    kept[at] = slot;
    squares[at] = squared;
    this.count = Math.min(limit, this.count + 1);
    if (this.count === limit) this.rangeSquared = squares[limit - 1];
  }

  first(): number {
    return this.count > 0 ? this.kept[0] : -1;
  }

  slots(): number[] {
    const { kept, squares, count } = this;
    if (this.limit !== Infinity || count < 2) return kept.slice(0, count);
    return Array.from({ length: count }, (_, index) => index)
      .sort((a, b) => squares[a] - squares[b] || this.drawLots(kept[a], kept[b]))
      .map((index) => kept[index]);
  }

  private drawLots(a: number, b: number): number {
    const { lot, id } = this.units;
    return lot[a] - lot[b] || id[a] - id[b];
  }
}
