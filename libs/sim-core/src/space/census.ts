import { MAX_TEAMS } from '../level';
import type { Units } from '../state/units';
import { Buckets } from './buckets';
import { Nearest } from './nearest';
import type { WorldPoint } from './points';

/** A team this small is quicker to scan than to sort, and so is one that is asked about so rarely. */
const SCAN_SIZE = 32;
const SCAN_QUERIES = 12;
const BUCKET_SIDE = 256;
/** The nearest foe is looked for within this range first, which buckets can answer. */
const FIRST_RANGE = 4 * BUCKET_SIDE;

type Filter = (slot: number) => boolean;

interface Slots {
  slots: ArrayLike<number>;
  count: number;
}

class Roster {
  slots = new Int32Array(0);
  count = 0;
  readonly buckets = new Buckets();
  /** Since its units last moved. */
  queries = 0;

  /** Counts a query, and gives the buckets once they are worth filling. */
  indexed(units: Units): Buckets | undefined {
    if (this.count <= SCAN_SIZE || ++this.queries < SCAN_QUERIES) return undefined;
    if (this.queries === SCAN_QUERIES)
      this.buckets.fill(units, this.slots, this.count, BUCKET_SIDE);
    return this.buckets;
  }
}

/** Who is alive on each team, and who is near a point on any floor. Answers never depend on how they were found. */
export class Census {
  /** Rises whenever the living are not the same as they were. */
  version = 0;
  private readonly rosters = Array.from({ length: MAX_TEAMS }, () => new Roster());
  private readonly everyone = new Roster();
  private present: number[] = [];
  private stale = true;
  private readonly found = new Nearest();

  constructor(private readonly unitsNow: () => Units) {}

  /** Call after a birth, a death or a removal. */
  membersChanged(): void {
    this.stale = true;
    this.version++;
  }

  unitsMoved(): void {
    this.everyone.queries = 0;
    for (const team of this.present) this.rosters[team].queries = 0;
  }

  /** The slots of all the living, in order. */
  living(): { slots: Int32Array; count: number } {
    this.refresh();
    return this.everyone;
  }

  /** In order: the slots of all the living within `range` of a point, and perhaps of others. */
  livingAround({ x, y }: WorldPoint, range: number): Slots {
    this.refresh();
    const buckets = this.everyone.indexed(this.unitsNow());
    if (!buckets) return this.everyone;
    const slots: number[] = [];
    // The margin keeps rounding from losing a unit at the very edge.
    const found = { rangeSquared: range * range + 1, offer: (slot: number) => slots.push(slot) };
    if (!buckets.search(x, y, found)) return this.everyone;
    return { slots: slots.sort((a, b) => a - b), count: slots.length };
  }

  sizeOf(team: number): number {
    this.refresh();
    return this.rosters[team].count;
  }

  foeCount(team: number): number {
    return this.living().count - this.sizeOf(team);
  }

  /** The slots of a team's living foes within `range` of a point, nearest first, then by lot. */
  foesNear(
    team: number,
    x: number,
    y: number,
    range: number,
    limit = Infinity,
    accepts?: Filter,
  ): number[] {
    if (limit === 1 && range > FIRST_RANGE && this.foeCount(team) > SCAN_SIZE) {
      const near = this.nearestFoe(team, x, y, FIRST_RANGE, accepts);
      if (near >= 0) return [near];
    }
    this.gather(team, x, y, range, limit, accepts);
    return this.found.slots();
  }

  /** The slot of the nearest living foe within `range`, or −1. It passes over any that it does not `accept`. */
  nearestFoe(team: number, x: number, y: number, range: number, accepts?: Filter): number {
    this.gather(team, x, y, range, 1, accepts);
    return this.found.first();
  }

  private gather(
    team: number,
    x: number,
    y: number,
    range: number,
    limit: number,
    accepts?: Filter,
  ): void {
    this.refresh();
    const units = this.unitsNow();
    const { found } = this;
    found.reset(units, range, limit, accepts);
    for (const other of this.present) {
      if (other === team) continue;
      const roster = this.rosters[other];
      if (roster.indexed(units)?.search(x, y, found)) continue;
      const { slots, count } = roster;
      const { x: unitX, y: unitY } = units;
      let { rangeSquared } = found;
      for (let index = 0; index < count; index++) {
        const dx = unitX[slots[index]] - x;
        const dy = unitY[slots[index]] - y;
        if (dx * dx + dy * dy > rangeSquared) continue;
        found.offer(slots[index], dx * dx + dy * dy);
        ({ rangeSquared } = found);
      }
    }
  }

  private refresh(): void {
    if (!this.stale) return;
    this.stale = false;
    const { size, health, team } = this.unitsNow();
    const { rosters, everyone } = this;
    for (const roster of [everyone, ...rosters]) {
      if (roster.slots.length < size) roster.slots = new Int32Array(health.length);
      roster.count = 0;
      roster.queries = 0;
    }
    for (let slot = 0; slot < size; slot++) {
      if (health[slot] <= 0) continue;
      const roster = rosters[team[slot]];
      roster.slots[roster.count++] = slot;
      everyone.slots[everyone.count++] = slot;
    }
    this.present = [...rosters.keys()].filter((index) => rosters[index].count > 0);
  }
}
