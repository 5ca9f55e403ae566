import type { GameView } from '@isorama/game/running';
import { RARITIES, type Frame, type FrameShip } from '@isorama/packs';
import { scaled } from '@isorama/sim-core';
import type { z } from 'zod';
import { mindViewOf, type Inspection, type UnitNames } from '../seats/inspect';
import type { Subject } from '../seats/subject';
import { SHIP_PIXELS, type FilmIndex, type ReelLists, type reelSchema } from './format';
import { RecordsReader } from './records';
import { TableReader } from './table';
import { LEGEND, readUnits, type UnitColumn } from './units';

/** Shows any tick of one reel. */
export class ReelReader {
  private readonly units: TableReader;
  private readonly lists = new Map<string, RecordsReader<unknown>>();
  private known: { rows: string; names: UnitNames } = { rows: '', names: new Map() };

  constructor(
    { units, lists }: z.infer<typeof reelSchema>,
    private readonly index: FilmIndex,
  ) {
    this.units = new TableReader(units);
    for (const [name, data] of Object.entries(lists)) this.lists.set(name, new RecordsReader(data));
  }

  /** A list's records at a tick: all of them, or the one with this id. */
  list<Name extends keyof ReelLists>(name: Name, tick: number, id?: number): ReelLists[Name][] {
    const records = this.lists.get(name)?.at(tick, (other) => (id ?? other) === other);
    return (records ?? []) as ReelLists[Name][];
  }

  frame(tick: number): Frame {
    const [{ looks, animations } = { looks: [], animations: [] }] = this.list('art', tick);
    const [match] = this.list('match', tick);
    const { tileUnits, teams, player, over, winner, ending = null, logic = '{}' } = match;
    const [fixtures, pulses] = [this.list('fixtures', tick), this.list('pulses', tick)];
    return {
      ...{ tick, tileUnits, teams, player, over, winner, ending },
      ...(JSON.parse(logic) as Partial<Pick<Frame, 'items' | 'exit'>>),
      ...(fixtures.length > 0 && { fixtures }),
      ...(pulses.length > 0 && { pulses }),
      roles: this.index.legend.role,
      looks: [...LEGEND.look, ...looks],
      animations: ['', ...animations],
      units: readUnits(this.units, tick, this.index.legend),
      projectiles: this.list('projectiles', tick),
      effects: this.list('effects', tick),
      pickups: this.list('pickups', tick),
      buildings: this.list('buildings', tick),
      ships: this.index.systems && this.ships(tick),
    };
  }

  /** It is the same object for as long as the same units are there. */
  names(tick: number): UnitNames {
    const rows = this.lists.get('names')?.rowsAt(tick).join() ?? '';
    if (rows === this.known.rows) return this.known.names;
    const names = new Map(this.list('names', tick).map(({ id, name }) => [id, name]));
    this.known = { rows, names };
    return names;
  }

  /** How many units are in each state, by machine. */
  stateCounts(tick: number): Record<string, Record<string, number>> {
    const { units, index } = this;
    const charts = index.legend.role.map((role) => this.chartOf(index.chartOfRole[role]));
    const [roles, states] = [units.column('role'), units.column('state')];
    const counts: Record<string, Record<string, number>> = {};
    for (const row of units.rowsAt(tick)) {
      const chart = charts[roles.at(row, tick)];
      const state = states.at(row, tick);
      if (!chart || state < 0) continue;
      counts[chart.id] ??= Object.fromEntries(chart.states.map(({ name }) => [name, 0]));
      counts[chart.id][chart.states[state].name]++;
    }
    return counts;
  }

  game(tick: number): GameView | undefined {
    const [game] = this.list('game', tick);
    return game && { ...game, nodes: this.list('nodes', tick), shapes: this.list('shapes', tick) };
  }

  /** `frame` is this reel's. */
  inspect(frame: Frame, subject: Subject): Inspection | undefined {
    const { tick, tileUnits, units, roles } = frame;
    const [controlled] = this.list('minds', tick, subject);
    const ownChart = controlled && this.chartOf(controlled.chart);
    const ownMind = ownChart && mindViewOf(ownChart, controlled, tick);
    const place = units.id.indexOf(subject);
    const [node] = this.list('nodes', tick, subject);
    if (node) return { subject, way: [], node, state: node.state || undefined };
    if (place < 0) return ownMind && { subject, way: [], mind: ownMind };

    const row = this.units.rowsAt(tick)[place];
    const read = (name: UnitColumn) => this.units.column(name).at(row, tick);
    const chart = this.chartOf(this.index.chartOfRole[this.index.legend.role[read('role')]]);
    const memory = { state: read('state'), sensors: read('sensors'), dueAt: read('dueAt') };
    const role = roles[units.role[place]];
    const unit = {
      id: subject,
      role,
      baseRole: this.index.game?.roles.find(({ name }) => name === role)?.base ?? role,
      team: units.team[place],
      rarity: RARITIES[units.rarity[place]],
      x: units.x[place] * tileUnits,
      y: units.y[place] * tileUnits,
      floor: units.floor?.[place] ?? 0,
      health: units.health[place] * read('maxHealth'),
      maxHealth: read('maxHealth'),
      speed: read('speed'),
      target: read('target'),
    };
    const [gear] = this.list('gear', tick, subject);
    const [{ state, context, readings } = {}] = this.list('notes', tick, subject) as Partial<
      ReelLists['notes']
    >[];
    const mind =
      chart && memory.state >= 0
        ? { ...mindViewOf(chart, memory, tick), context, readings }
        : ownMind;
    const items = subject === frame.player ? frame.items : undefined;
    return { subject, unit, gear, way: [], mind, state, ...(items && { items }) };
  }

  private ships(tick: number): FrameShip[] {
    const before = this.list('ships', tick - 1);
    return this.list('ships', tick).map((ship, index) => ({
      ...ship,
      ...scaled(ship, SHIP_PIXELS),
      last: scaled(before[index] ?? ship, SHIP_PIXELS),
    }));
  }

  private chartOf(id: string | undefined) {
    return this.index.charts.find((chart) => chart.id === id);
  }
}
