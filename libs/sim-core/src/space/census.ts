import { MAX_TEAMS } from '../level';
import type { Units } from '../state/units';
import { Buckets } from './buckets';
import { Nearest } from './nearest';

/** A team this small is quicker to scan than to sort, and so is one that is asked about so rarely. */
const SCAN_SIZE = 32;
const SCAN_QUERIES = 6;
const BUCKET_SIDE = 256;

class Roster {
  slots = new Int32Array(0);
  count = 0;
  readonly buckets = new Buckets();
  /** Since its units last moved. */
  queries = 0;
}

/** Who is alive on each team, and who is near a point. Answers never depend on how they were found. */
export class Census {
  private readonly rosters = Array.from({ length: MAX_TEAMS }, () => new Roster());
  private readonly everyone = new Roster();
  private present: number[] = [];
  private stale = true;
  private readonly found = new Nearest();

  constructor(private readonly unitsNow: () => Units) {}

  /** Call after a birth, a death or a removal. */
  membersChanged(): void {
    this.stale = true;
  }

  unitsMoved(): void {
    for (const roster of this.rosters) roster.queries = 0;
  }

  /** The slots of all the living, in order. */
  living(): { slots: Int32Array; count: number } {
    this.refresh();
    return this.everyone;
  }

  sizeOf(team: number): number {
    this.refresh();
    return this.rosters[team].count;
  }

  foeCount(team: number): number {
    return this.living().count - this.sizeOf(team);
  }

  /** The slots of a team's living foes within `range` of a point, nearest first, then by id. */
  foesNear(team: number, x: number, y: number, range: number, limit = Infinity): number[] {
    this.gather(team, x, y, range, limit);
    return this.found.slots();
  }

  /** The slot of the nearest living foe within `range`, or −1. */
  nearestFoe(team: number, x: number, y: number, range: number): number {
    this.gather(team, x, y, range, 1);
    return this.found.first();
  }

  private gather(team: number, x: number, y: number, range: number, limit: number): void {
    this.refresh();
    const units = this.unitsNow();
    const { found } = this;
    found.reset(units.id, range, limit);
    for (const other of this.present) {
      if (other === team) continue;
      const roster = this.rosters[other];
      const { slots, count, buckets } = roster;
      if (count > SCAN_SIZE && ++roster.queries >= SCAN_QUERIES) {
        if (roster.queries === SCAN_QUERIES) buckets.fill(units, slots, count, BUCKET_SIDE);
        if (buckets.search(x, y, found)) continue;
      }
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
