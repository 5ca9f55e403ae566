import { klona } from 'klona';
import {
  CommanderController,
  PersonController,
  type Controller,
  type PersonInput,
} from '@isorama/bot-ai';
import {
  resolveConfig,
  Sim,
  type Command,
  type ConfigOverrides,
  type DirectorCommand,
  type Level,
  type MindChange,
  type MindOptions,
  type SimSetup,
  type SimSnapshot,
  type UnitView,
} from '@isorama/sim-core';
import type { CommanderPool } from './commanders/pool';
import { ScriptRoster, type ScriptChange, type ScriptLogEntry } from './scripts/roster';
import {
  commanderSubject,
  commanderTeam,
  controllerForUnit,
  type SeatContext,
  type Subject,
} from './seats';

export interface MatchSetup {
  level: Level;
  /** Default: 1. */
  seed?: string | number;
  /** Changes on top of the level's own preset and config. */
  config?: ConfigOverrides;
}

export interface MatchOptions extends MindOptions {
  /** Your own controller for a unit, in place of the built-in bot. */
  controllerFor?: (unit: UnitView) => Controller | undefined;
  /** False for playing back recorded commands, which needs no controllers. */
  bots?: boolean;
  /** Workers for commanders to think on. The caller disposes of it. Default: they think inline. */
  commanderPool?: CommanderPool;
  /** Hears what scripts log, and their errors; again, when a restore has to run them anew. */
  onScriptLog?: (entry: ScriptLogEntry) => void;
}

/** What comes from outside a match. A `person` input drives the player's unit until it is null. */
export type MatchInput =
  DirectorCommand | ScriptChange | { type: 'person'; input: PersonInput | null };

export interface MatchResult {
  ticks: number;
  hash: string;
  /** A team's index; null while undecided and after a draw. */
  winner: number | null;
  /** How many are alive. */
  units: number;
  teams: { kills: number; deaths: number }[];
}

/** A moment of a match, bots included. It survives `structuredClone`. */
export interface MatchSnapshot {
  sim: SimSnapshot;
  person: PersonInput | null;
  /** Each seat's memory; undefined for one that cannot be copied. */
  memories: Map<Subject, unknown>;
}

/** Inputs or commands, by the tick that they were applied on. */
export type ByTick<Item> = Map<number, Item[]>;

const NO_ONE: Controller = { think: () => [], memory: null };

function disposeAll(seats: Map<Subject, Controller>): void {
  for (const seat of seats.values()) seat.dispose?.();
}

/** A level, a sim and the controllers of all who play in it. */
export class Match {
  readonly setup: SimSetup;
  readonly sim: Sim;
  /** All that has been sent, so that the bots can be run again from the start. */
  readonly inputs: ByTick<MatchInput> = new Map();
  /** The changes of state and the orders of the last tick. */
  changes: (MindChange & { subject: Subject })[] = [];
  orders: { subject: Subject; text: string }[] = [];

  private seats = new Map<Subject, Controller>();
  private person: PersonController | null = null;
  private readonly start: MatchSnapshot;
  private readonly scripts: ScriptRoster;
  /** If some controller cannot be restored, all are kept as they were, in case the match returns. */
  private parked?: { tick: number; seats: Map<Subject, Controller> };
  /** Whether some controllers have missed ticks, and so only recorded commands can be played. */
  private incomplete: boolean;

  constructor(
    { level, seed = 1, config = {} }: MatchSetup,
    private readonly options: MatchOptions = {},
  ) {
    this.setup = {
      level,
      seed: String(seed),
      config: resolveConfig(level.preset, level.config, config),
    };
    this.sim = new Sim(this.setup, options);
    this.scripts = new ScriptRoster(level, options.onScriptLog);
    this.sim.watchMinds((subject, change) => this.changes.push({ subject, ...change }));
    this.start = this.snapshot();
    this.incomplete = options.bots === false;
    this.fillSeats();
  }

  get tick(): number {
    return this.sim.tick;
  }

  get over(): boolean {
    return this.sim.over;
  }

  /** Whether a person is driving the player's unit. */
  get takenOver(): boolean {
    return this.person !== null;
  }

  /** Applies at the start of the next tick. */
  send(input: MatchInput): void {
    const queued = this.inputs.get(this.tick) ?? [];
    this.inputs.set(this.tick, [...queued, input]);
  }

  /** Runs one tick, and gives the commands that it ran on. */
  step(): Command[] {
    if (this.over) return [];
    if (this.incomplete) this.recoverBots();
    const commands = this.gather();
    this.apply(commands);
    return commands;
  }

  /** Runs one tick on recorded commands. Bots that are present follow along, and are not obeyed. */
  stepWith(commands: readonly Command[]): void {
    this.gather();
    this.apply(commands);
  }

  /** Runs until the match is over, or has run `ticks` in all. */
  run(ticks: number): MatchResult {
    while (this.tick < ticks && !this.over) this.step();
    return this.result();
  }

  /** Like `run`, but waits for controllers that think elsewhere. The result is the same. */
  async runAsync(ticks: number): Promise<MatchResult> {
    while (this.tick < ticks && !this.over) {
      const waiting = this.pending();
      if (waiting) await waiting;
      this.step();
    }
    return this.result();
  }

  /** A promise, if the next tick needs something that a controller is still working on. */
  pending(): Promise<unknown> | undefined {
    const waits = [...this.seats.values()].flatMap(
      (seat) => seat.pending?.(this.sim.observation) ?? [],
    );
    return waits.length > 0 ? Promise.all(waits) : undefined;
  }

  result(): MatchResult {
    return { ticks: this.tick, hash: this.sim.hash(), ...this.sim.standing() };
  }

  /** The controllers in charge, in seat order. */
  controllers(): [Subject, Controller][] {
    const { player } = this.sim.observation;
    return [...this.seats].map(([subject, seat]) => [
      subject,
      (subject === player && this.person) || seat,
    ]);
  }

  snapshot(): MatchSnapshot {
    const memories = new Map([...this.seats].map(([subject, seat]) => [subject, seat.memory]));
    return {
      sim: this.sim.snapshot(),
      person: this.person?.memory ?? null,
      memories: klona(memories),
    };
  }

  /**
   * Goes to a moment of this match, or of another with the same setup and inputs. If a controller
   * had no memory to copy, the next `step` first plays the match again up to here.
   */
  restore({ sim, person, memories }: MatchSnapshot): void {
    if ([...this.seats.values()].some((seat) => seat.memory === undefined)) {
      this.dropParked();
      this.parked = { tick: this.tick, seats: this.seats };
    } else {
      disposeAll(this.seats);
    }

    this.sim.restore(sim);
    this.scripts.rewind(this.inputs, this.tick);
    this.person = person && new PersonController(person);
    this.seats = new Map();
    this.incomplete =
      [...memories.values()].includes(undefined) ||
      (this.options.bots === false && memories.size === 0);
    for (const [subject, memory] of memories) {
      const seat = memory === undefined ? this.standIn(subject) : this.createSeat(subject);
      if (memory !== undefined) seat.memory = klona(memory);
      this.seats.set(subject, seat);
    }
  }

  /** Forgets all that was sent for this tick and later, so that the match can go another way. */
  forgetFuture(): void {
    for (const tick of this.inputs.keys()) if (tick >= this.tick) this.inputs.delete(tick);
    if (this.parked?.tick !== this.tick) this.dropParked();
  }

  dispose(): void {
    this.dropParked();
    disposeAll(this.seats);
  }

  private gather(): Command[] {
    const { observation } = this.sim;
    this.changes = [];
    this.orders = [];
    const commands: Command[] = [];
    for (const input of this.inputs.get(this.tick) ?? []) {
      if (input.type === 'person') this.person = input.input && new PersonController(input.input);
      else if (input.type === 'scripts') this.reload(input);
      else commands.push(input);
    }
    for (const [subject, seat] of this.controllers()) {
      const isAlive = subject < 0 || (observation.unit(subject)?.health ?? 0) > 0;
      if (isAlive) for (const command of seat.think(observation)) commands.push(command);
    }
    return commands;
  }

  private apply(commands: readonly Command[]): void {
    this.sim.step(commands);
    this.fillSeats();
  }

  /** Seats newcomers, and lets go of units whose corpses are gone. */
  private fillSeats(): void {
    const { observation } = this.sim;
    for (const [subject, seat] of this.seats) {
      if (subject < 0 || observation.unit(subject)) continue;
      seat.dispose?.();
      this.seats.delete(subject);
    }
    if (this.incomplete) return;
    for (const { team } of observation.commanders) {
      const subject = commanderSubject(team);
      if (!this.seats.has(subject)) this.seats.set(subject, this.createSeat(subject));
    }
    for (const id of observation.drivenIds())
      if (!this.seats.has(id)) this.seats.set(id, this.createSeat(id));
  }

  private createSeat(subject: Subject): Controller {
    const { observation } = this.sim;
    const context: SeatContext = {
      scripts: this.scripts,
      observation,
      personTeam: () => (this.person ? observation.unit(observation.player)?.team : undefined),
      onMindChange: (change) => this.changes.push({ subject, ...change }),
      onOrder: (text) => this.orders.push({ subject, text }),
    };
    if (subject < 0) {
      const team = commanderTeam(subject);
      const thinker = this.options.commanderPool?.thinkerFor(team);
      return new CommanderController(team, { ...context, thinker });
    }
    const unit = observation.unit(subject);
    return (
      (unit && (this.options.controllerFor?.(unit) ?? controllerForUnit(unit, context))) ?? {
        ...NO_ONE,
      }
    );
  }

  /** Holds the seat of a controller that cannot be restored, and lets the parked one report. */
  private standIn(subject: Subject): Controller {
    const parked = this.parked?.seats.get(subject);
    return { ...NO_ONE, report: parked?.report?.bind(parked) };
  }

  private reload(change: ScriptChange): void {
    const restarted = this.scripts.update(change, this.sim.observation);
    for (const id of this.incomplete ? [] : restarted) {
      this.seats.get(id)?.dispose?.();
      this.seats.set(id, this.createSeat(id));
    }
  }

  /** Brings back the controllers that missed ticks: as they were left, or else by a second run. */
  private recoverBots(): void {
    const { tick, parked } = this;
    if (parked?.tick === tick) {
      disposeAll(this.seats);
      this.seats = parked.seats;
      this.parked = undefined;
    } else {
      this.restore(this.start);
      this.dropParked();
    }
    this.incomplete = false;
    this.fillSeats();
    while (this.tick < tick && !this.over) this.apply(this.gather());
  }

  private dropParked(): void {
    if (this.parked) disposeAll(this.parked.seats);
    this.parked = undefined;
  }
}
