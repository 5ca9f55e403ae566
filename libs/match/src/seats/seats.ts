import {
  CommanderController,
  PersonController,
  type Controller,
  type PersonInput,
} from '@isorama/bot-ai';
import type { Command, Level, Sim, UnitView } from '@isorama/packs';
import {
  Driver,
  pickName,
  type GameDescription,
  type Mind,
  type MindChange,
} from '@isorama/sim-core';
import { klona } from 'klona';
import type { CommanderPool } from '../commanders/pool';
import {
  ScriptRoster,
  type Inputs,
  type ScriptChange,
  type ScriptListeners,
} from '../scripts/roster';
import { controllerForUnit, type SeatContext } from './built-in';
import { commanderSubject, commanderTeam, type Subject } from './subject';

export interface SeatOptions extends ScriptListeners {
  /** Your own controller for a unit, in place of the built-in bot or of a game's own machine. */
  controllerFor?: (unit: UnitView) => Controller | undefined;
  /** Built-in roles that run a machine, such as `monster`, whose units `controllerFor` is offered too. */
  controls?: readonly string[];
  /** False for playing back recorded commands, which needs no controllers. */
  bots?: boolean;
  /** Workers for commanders to think on. The caller disposes of it. Default: they think inline. */
  commanderPool?: CommanderPool;
}

export interface SeatListeners {
  onMindChange(subject: Subject, change: MindChange): void;
  onMindStep(subject: Subject, change: MindChange): void;
  onOrder(subject: Subject, text: string): void;
}

export interface SeatsSnapshot {
  person: PersonInput | null;
  /** Each seat's memory; undefined for one that cannot be copied. */
  memories: Map<Subject, unknown>;
}

const thinkNothing = () => [];
const emptySeat = (): Controller => ({ think: thinkNothing, memory: null });
const NO_INPUT: PersonInput = { keys: [], buttons: [], aim: { x: 0, y: 0 } };

const maySeat = ({ type }: Command) => type === 'drive' || type === 'editLevel';

function disposeAll(seats: Map<Subject, Controller>): void {
  for (const seat of seats.values()) seat.dispose?.();
}

/** The controllers of all who play in a match: bots, commanders, scripts and a person. */
export class Seats {
  /** Whether some controllers have missed ticks, and so only recorded commands can be played. */
  incomplete: boolean;
  person: PersonController | null = null;
  /** Of all the controllers that have had a seat. */
  readonly minds = new Set<Mind>();

  private seats = new Map<Subject, Controller>();
  /** As of the last tick. */
  private player = 0;
  private readonly scripts: ScriptRoster;
  /** The roles whose units a controller may take over from their machines. */
  private readonly offered: ReadonlySet<string>;
  /** If some controller cannot be restored, all are kept as they were, in case the match returns. */
  private parked?: { tick: number; seats: Map<Subject, Controller> };

  constructor(
    private readonly sim: Sim,
    level: Level,
    private readonly options: SeatOptions,
    private readonly listeners: SeatListeners,
    private readonly game?: GameDescription,
  ) {
    const controlled = (options.controls ?? []).map((role) =>
      pickName('A role to control', role, sim.rules.roleNames),
    );
    const own = game?.roles.map(({ name }) => name) ?? [];
    this.offered = new Set(options.controllerFor ? [...controlled, ...own] : []);
    this.scripts = new ScriptRoster(level, options);
    this.incomplete = options.bots === false;
  }

  /** The controllers in charge, in seat order. */
  controllers(): [Subject, Controller][] {
    return [...this.seats].map(([subject, seat]) => [subject, this.inCharge(subject, seat)]);
  }

  controllerOf(subject: Subject): Controller | undefined {
    const seat = this.seats.get(subject);
    return seat && this.inCharge(subject, seat);
  }

  /** Adds this tick's commands from each of the living. */
  think(commands: Command[]): void {
    const { sim } = this;
    for (const [subject, seat] of this.seats) {
      const driver = subject > 0 ? sim.driverOf(subject) : Driver.Controller;
      if (driver < 0) continue;
      const controller = this.inCharge(subject, seat);
      const driven = controller.think !== thinkNothing;
      if (driver === (driven ? Driver.Sim : Driver.Guest))
        commands.push({ type: 'drive', unit: subject, driven });
      for (const command of controller.think(sim.observation)) commands.push(command);
    }
  }

  pending(): Promise<unknown> | undefined {
    const waits = [];
    for (const seat of this.seats.values()) {
      const wait = seat.pending?.(this.sim.observation);
      if (wait) waits.push(wait);
    }
    return waits.length > 0 ? Promise.all(waits) : undefined;
  }

  /** After a tick: lets go of the units whose corpses went in it, and seats any newcomers. */
  update(commands: readonly Command[]): void {
    const { events, player } = this.sim.observation;
    let mayHaveNew = player !== this.player || commands.some(maySeat);
    this.player = player;
    for (const { type, unit } of events) {
      mayHaveNew ||= type === 'born';
      if (type !== 'gone') continue;
      this.seats.get(unit)?.dispose?.();
      this.seats.delete(unit);
    }
    if (mayHaveNew) this.fill();
  }

  /** Seats newcomers. */
  fill(): void {
    if (this.incomplete) return;
    const { observation } = this.sim;
    for (const { team } of observation.commanders) this.seat(commanderSubject(team));
    for (const id of observation.drivenIds()) this.seat(id);
    if (this.sim.isAlive(observation.player)) this.seat(observation.player);
    if (this.offered.size === 0) return;
    const newcomers =
      observation.tick === 0
        ? observation.units()
        : observation.events.flatMap(
            ({ type, unit }) => (type === 'born' && observation.unit(unit)) || [],
          );
    for (const { id, role } of newcomers) if (this.offered.has(role)) this.seat(id);
  }

  handOver(input: PersonInput | null, before = this.person?.memory ?? NO_INPUT): void {
    const bindingsOf = (role: string) => this.game?.roles.find(({ name }) => name === role)?.keys;
    this.person = input && new PersonController(input, { before, bindingsOf });
  }

  reload(change: ScriptChange): void {
    const restarted = this.scripts.update(change, this.sim.observation);
    for (const id of this.incomplete ? [] : restarted) {
      this.seats.get(id)?.dispose?.();
      this.seats.set(id, this.create(id));
    }
  }

  snapshot(): SeatsSnapshot {
    const memories = new Map([...this.seats].map(([subject, seat]) => [subject, seat.memory]));
    return { person: this.person?.memory ?? null, memories: klona(memories) };
  }

  /** Call once the sim has gone from the tick `leftAt` to the snapshot's. */
  restore({ person, memories }: SeatsSnapshot, leftAt: number, inputs: Inputs): void {
    if ([...this.seats.values()].some((seat) => seat.memory === undefined)) {
      this.dropParked();
      this.parked = { tick: leftAt, seats: this.seats };
    } else {
      disposeAll(this.seats);
    }
    this.scripts.rewind(inputs, this.sim.tick);
    this.handOver(person, person ?? undefined);
    this.seats = new Map();
    this.player = 0;
    this.incomplete =
      [...memories.values()].includes(undefined) ||
      (this.options.bots === false && memories.size === 0);
    for (const [subject, memory] of memories) {
      const seat = memory === undefined ? this.standIn(subject) : this.create(subject);
      if (memory !== undefined) seat.memory = klona(memory);
      this.seats.set(subject, seat);
    }
  }

  /** Whether there are parked controllers that were left at this very tick. */
  get canUnpark(): boolean {
    return this.parked?.tick === this.sim.tick;
  }

  unpark(): void {
    if (!this.parked) return;
    disposeAll(this.seats);
    this.seats = this.parked.seats;
    this.parked = undefined;
  }

  dropParked(): void {
    if (this.parked) disposeAll(this.parked.seats);
    this.parked = undefined;
  }

  dispose(): void {
    this.dropParked();
    disposeAll(this.seats);
  }

  private inCharge(subject: Subject, seat: Controller): Controller {
    return (subject === this.sim.observation.player && this.person) || seat;
  }

  private seat(subject: Subject): void {
    if (this.seats.has(subject)) return;
    const controller = this.create(subject);
    const mind = controller.mind?.().memo.mind;
    if (mind) this.minds.add(mind);
    this.seats.set(subject, controller);
  }

  private create(subject: Subject): Controller {
    const { options, listeners } = this;
    const { observation } = this.sim;
    const context: SeatContext = {
      scripts: this.scripts,
      observation,
      personTeam: () => (this.person ? observation.unit(observation.player)?.team : undefined),
      onMindChange: (change) => listeners.onMindChange(subject, change),
      onMindStep: (change) => listeners.onMindStep(subject, change),
      onOrder: (text) => listeners.onOrder(subject, text),
    };
    if (subject < 0) {
      const team = commanderTeam(subject);
      const thinker = options.commanderPool?.thinkerFor(team);
      return new CommanderController(team, { ...context, thinker });
    }
    const unit = observation.unit(subject);
    if (!unit) return emptySeat();
    const isMachine = this.sim.driverOf(subject) !== Driver.Controller && this.sim.isAlive(subject);
    const own =
      !isMachine || this.offered.has(unit.role) ? options.controllerFor?.(unit) : undefined;
    return own ?? (isMachine ? undefined : controllerForUnit(unit, context)) ?? emptySeat();
  }

  /** Holds the seat of a controller that cannot be restored, and lets the parked one report. */
  private standIn(subject: Subject): Controller {
    const parked = this.parked?.seats.get(subject);
    return { think: () => [], memory: null, report: parked?.report?.bind(parked) };
  }
}
