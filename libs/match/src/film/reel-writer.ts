import { scaled, type TilePoint } from '@isorama/sim-core';
import type { Match } from '../match';
import { inspect, namesOf, reportsOf, type UnitNames } from '../seats/inspect';
import { SHIP_PIXELS, type ReelLists } from './format';
import { pack, type Part } from './packing';
import { RecordsWriter } from './records';
import { TableWriter } from './table';
import { LEGEND, writeUnits } from './units';

/** Gear and reports take time and room, so they are noted only this often, and with each order. */
const GLANCE_TICKS = 12;
const LOG_LINES = 50;
/** The context and state of so many units are noted. Of any more, a film has only their machines' states. */
const MOST_NOTED = 100;

const byIndex = (_: unknown, index: number) => index;
/** An effect has no id, and does not move. */
const byPoint = ({ x, y }: TilePoint) => Math.round(97 * x + 9973 * y) % 4096;
const byId = ({ id }: { id: number }) => id;
const bySubject = ({ subject }: { subject: number }) => subject;

/** The units that may have more to show than a state: those of a game's roles, or of a machine that was given. */
function rememberers({ sim, game, options }: Match): number[] {
  const roles = [
    ...(game?.description.roles.map(({ name }) => name) ?? []),
    ...Object.keys(options.machines ?? {}),
  ];
  if (roles.length === 0) return [];
  const { id, role } = sim.observation.troops();
  const isWanted = sim.rules.roleNames.map((name) => roles.includes(name));
  return [...id.filter((_, index) => isWanted[role[index]])];
}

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
    const { tileUnits, teams, player, over, winner, ending, items, exit } = frame;
    writeUnits(this.units, tick, frame.units, sim.unitDetails());
    const art = {
      looks: frame.looks.slice(LEGEND.look.length),
      animations: frame.animations.slice(1),
    };
    this.write('art', art.looks.length + art.animations.length > 0 ? [art] : [], byIndex);
    const standing = { tileUnits, teams, player, over, winner, ending, takenOver };
    // A number under a name such as `health` would be taken for one that changes smoothly.
    this.write('match', [{ ...standing, logic: JSON.stringify({ items, exit }) }], byIndex);
    this.write('fixtures', frame.fixtures ?? [], byIndex);
    this.write('pulses', frame.pulses ?? [], ({ link }) => link);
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
      if (!running) return [];
      const { state, sensors, dueAt } = running.memory;
      return { subject, chart: running.memo.id, state, sensors, dueAt };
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

    const notes = rememberers(match)
      .slice(0, MOST_NOTED)
      .map((subject) => {
        const { state, mind } = inspect(match, subject) ?? {};
        return { subject, state, context: mind?.context, readings: mind?.readings };
      });
    this.write('notes', notes, bySubject);
    if (!match.game) return;
    const { nodes, shapes, ...game } = match.game.view();
    this.write('game', [game], byIndex);
    this.write('nodes', nodes, byId);
    this.write('shapes', shapes, byIndex);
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
