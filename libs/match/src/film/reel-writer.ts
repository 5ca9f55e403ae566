import { scaled, type TilePoint } from '@isorama/sim-core';
import type { Match } from '../match';
import { namesOf, reportsOf, type UnitNames } from '../seats/inspect';
import { SHIP_PIXELS, type ReelLists } from './format';
import { pack, type Part } from './packing';
import { RecordsWriter } from './records';
import { TableWriter } from './table';
import { writeUnits } from './units';

/** Gear and reports take time and room, so they are noted only this often, and with each order. */
const GLANCE_TICKS = 12;
const LOG_LINES = 50;

const byIndex = (_: unknown, index: number) => index;
/** An effect has no id, and does not move. */
const byPoint = ({ x, y }: TilePoint) => Math.round(97 * x + 9973 * y) % 4096;
const byId = ({ id }: { id: number }) => id;
const bySubject = ({ subject }: { subject: number }) => subject;

/** Films a stretch of a match, from the tick at which it now stands. */
export class ReelWriter {
  readonly from: number;
  private readonly units = new TableWriter();
  private readonly lists = new Map<keyof ReelLists, RecordsWriter>();
  private names?: UnitNames;
  private glancedAt = -1;

  constructor(private readonly match: Match) {
    this.from = match.tick;
    this.shoot();
    this.glance();
  }

  /** About how many keys it holds. */
  get size(): number {
    let size = this.units.keyCount;
    for (const list of this.lists.values()) size += list.size;
    return size;
  }

  shoot(): void {
    const { match } = this;
    const { sim, tick, takenOver } = match;
    const frame = sim.frame();
    const { tileUnits, teams, player, over, winner } = frame;
    writeUnits(this.units, tick, frame.units, sim.unitDetails());
    this.write('match', [{ tileUnits, teams, player, over, winner, takenOver }], byIndex);
    this.write('projectiles', frame.projectiles, byId);
    this.write('effects', frame.effects, byPoint);
    this.write('pickups', frame.pickups, byId);
    this.write('buildings', frame.buildings, byId);
    const ships = frame.ships?.map((ship) => ({
      ...ship,
      ...scaled(ship, 1 / SHIP_PIXELS),
      last: undefined,
    }));
    this.write('ships', ships ?? [], byId);

    const minds = match.controllers().flatMap(([subject, controller]) => {
      const running = controller.mind?.();
      return running ? { subject, chart: running.memo.mind.machine.id, ...running.memory } : [];
    });
    this.write('minds', minds, bySubject);

    const names = namesOf(match, this.names);
    if (names !== this.names)
      this.write(
        'names',
        [...names].map(([id, name]) => ({ id, name })),
        byId,
      );
    this.names = names;
    if (tick % GLANCE_TICKS === 0 || match.orders.length > 0) this.glance();
  }

  finish(): Part {
    this.glance();
    const lists = [...this.lists].map(([name, list]) => [name, list.finish()]);
    return pack({ units: this.units.finish(), lists: Object.fromEntries(lists) });
  }

  private glance(): void {
    const { match } = this;
    if (this.glancedAt === match.tick) return;
    this.glancedAt = match.tick;
    const { observation } = match.sim;
    const gear = observation.drivenIds().flatMap((subject) => {
      const own = observation.gear(subject);
      return own ? { subject, ...own } : [];
    });
    this.write('gear', gear, bySubject);
    const reports = reportsOf(match, undefined).map((report) => ({
      ...report,
      explored: undefined,
      log: report.log?.slice(-LOG_LINES),
    }));
    this.write('reports', reports, bySubject);
  }

  private write<Name extends keyof ReelLists>(
    name: Name,
    records: readonly ReelLists[Name][],
    idOf: (record: ReelLists[Name], index: number) => number,
  ): void {
    let list = this.lists.get(name);
    if (!list) this.lists.set(name, (list = new RecordsWriter()));
    list.write(this.match.tick, records, idOf);
  }
}
