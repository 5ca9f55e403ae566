import type { Controller, PersonInput } from '@isorama/bot-ai';
import type { Game } from '@isorama/game';
import type { RunningGame } from '@isorama/game/running';
import {
  BUILT_IN,
  Sim,
  type Command,
  type Departure,
  type DirectorCommand,
  type GameCommand,
  type Level,
  type SimSetup,
  type SimSnapshot,
} from '@isorama/packs';
import type { ConfigOverrides, Mind, MindChange, MindOptions, Standing } from '@isorama/sim-core';
import { adoptGame, loadGame, type LoadedGame } from './code/load-game';
import { withSeededMath } from './code/math-random';
import type { ScriptChange } from './scripts/roster';
import { Seats, type SeatOptions, type SeatsSnapshot } from './seats/seats';
import type { Subject } from './seats/subject';

export interface MatchSetup {
  level: Level;
  /** Default: 1. */
  seed?: string | number;
  /** Changes on top of the level's own preset and config. */
  config?: ConfigOverrides;
}

export interface MatchOptions extends MindOptions, SeatOptions {
  /** A game that you have imported yourself, in place of the level's own. */
  game?: Game;
  /** Makes `Math.random` follow the seed while that game's code runs, as it does in a level's own. */
  seedsMathRandom?: boolean;
}

/** What comes from outside a match. A `person` input drives the player's unit until it is null. */
export type MatchInput =
  DirectorCommand | GameCommand | ScriptChange | { type: 'person'; input: PersonInput | null };

export interface MatchResult extends Standing {
  ticks: number;
  hash: string;
  /** There if the player has left by an Exit. `arriveIn` makes the next level of it. */
  exit?: Departure;
}

/** A moment of a match, bots included. It survives `structuredClone`. */
export interface MatchSnapshot extends SeatsSnapshot {
  sim: SimSnapshot;
}

/** Inputs or commands, by the tick that they were applied on. */
export type ByTick<Item> = Map<number, Item[]>;

/** A level, a sim and the controllers of all who play in it. */
export class Match {
  readonly setup: SimSetup;
  readonly sim: Sim;
  /** The project's own game, if it has one. */
  readonly game?: RunningGame;
  /** All that has been sent, so that the bots can be run again from the start. */
  readonly inputs: ByTick<MatchInput> = new Map();
  /** The changes of state and the orders of the last tick. */
  changes: (MindChange & { subject: Subject })[] = [];
  orders: { subject: Subject; text: string }[] = [];

  private readonly guarded: LoadedGame['run'];
  private readonly seats: Seats;
  private readonly start: MatchSnapshot;
  private onStep?: (subject: Subject, change: MindChange) => void;

  constructor(
    { level, seed = 1, config = {} }: MatchSetup,
    readonly options: MatchOptions = {},
  ) {
    const loaded = this.load(level, String(seed));
    const { rules = BUILT_IN, description } = loaded?.running ?? {};
    this.game = loaded?.running;
    this.guarded = loaded?.run ?? ((work) => work());
    this.setup = {
      level,
      seed: String(seed),
      config: rules.settings.resolve(level.preset, level.config, config),
    };
    const onMindChange = (subject: Subject, { mind, from, to, sensors, cause }: MindChange) =>
      this.changes.push({ subject, mind, from, to, sensors, cause });
    this.sim = this.guarded(() => new Sim(this.setup, { ...options, rules }));
    this.sim.watchMinds(onMindChange);
    this.seats = new Seats(
      this.sim,
      level,
      options,
      {
        onMindChange,
        onMindStep: (subject, change) => this.onStep?.(subject, change),
        onOrder: (subject, text) => this.orders.push({ subject, text }),
      },
      description,
    );
    this.start = this.snapshot();
    this.seats.fill();
  }

  get tick(): number {
    return this.sim.tick;
  }

  get over(): boolean {
    return this.sim.over;
  }

  /** Whether a person is driving the player's unit. */
  get takenOver(): boolean {
    return this.seats.person !== null;
  }

  /** Applies at the start of the next tick. */
  send(input: MatchInput): void {
    const queued = this.inputs.get(this.tick) ?? [];
    this.inputs.set(this.tick, [...queued, input]);
  }

  /** Lets go of whatever a person was holding down. They stay in control. */
  releaseKeys(): void {
    const held = this.seats.person?.memory;
    if (held && held.keys.length + held.buttons.length > 0)
      this.send({ type: 'person', input: { ...held, keys: [], buttons: [] } });
  }

  /** Runs one tick, and gives the commands that it ran on. */
  step(): Command[] {
    if (this.over) return [];
    if (this.seats.incomplete) this.recoverBots();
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

  /**
   * Like `run`, but waits for controllers that think elsewhere. The result is the same.
   * To record it, pass this match's `Timeline` as `stepper`.
   */
  async runAsync(ticks: number, stepper: { step(): unknown } = this): Promise<MatchResult> {
    while (this.tick < ticks && !this.over) {
      const waiting = this.pending();
      if (waiting) await waiting;
      stepper.step();
    }
    return this.result();
  }

  /** A promise, if the next tick needs something that a controller is still working on. */
  pending(): Promise<unknown> | undefined {
    return this.seats.pending();
  }

  result(): MatchResult {
    const { departure: exit } = this.sim.observation;
    return {
      ticks: this.tick,
      hash: this.sim.hash(),
      ...this.sim.standing(),
      ...(exit && { exit }),
    };
  }

  /** The controllers in charge, in seat order. */
  controllers(): [Subject, Controller][] {
    return this.seats.controllers();
  }

  controllerOf(subject: Subject): Controller | undefined {
    return this.seats.controllerOf(subject);
  }

  /** Hears of each transition that any machine takes, even one that leaves its state as it was. */
  watchSteps(listener: (subject: Subject, change: MindChange) => void): void {
    this.sim.watchSteps((this.onStep = listener));
  }

  /** The sim's minds, and those of all who have had a seat. */
  minds(): Mind[] {
    return [...this.sim.mindsByRole().values(), ...this.seats.minds];
  }

  snapshot(): MatchSnapshot {
    return { sim: this.sim.snapshot(), ...this.seats.snapshot() };
  }

  /**
   * Goes to a moment of this match, or of another with the same setup and inputs. If a controller
   * had no memory to copy, the next `step` first plays the match again up to here.
   */
  restore(snapshot: MatchSnapshot): void {
    const leftAt = this.tick;
    this.sim.restore(snapshot.sim);
    this.seats.restore(snapshot, leftAt, this.inputs);
  }

  /** Forgets all that was sent for this tick and later, so that the match can go another way. */
  forgetFuture(): void {
    for (const tick of this.inputs.keys()) if (tick >= this.tick) this.inputs.delete(tick);
    if (!this.seats.canUnpark) this.seats.dropParked();
  }

  dispose(): void {
    this.seats.dispose();
  }

  private load({ game: source }: Level, seed: string): LoadedGame | undefined {
    const { game, seedsMathRandom, onScriptLog, onScriptTurn: onTurn } = this.options;
    if (game && seedsMathRandom) return withSeededMath(adoptGame(game), seed);
    if (game || !source) return game && adoptGame(game);
    const onLog = (text: string) =>
      onScriptLog?.({ tick: this.sim?.tick ?? 0, level: 'info', text, unit: 0, name: 'Game' });
    return loadGame(source, seed, { onLog, onTurn });
  }

  private gather(): Command[] {
    this.changes = [];
    this.orders = [];
    const commands: Command[] = [];
    const inputs = this.inputs.get(this.tick);
    if (inputs) this.take(inputs, commands);
    this.seats.think(commands);
    return commands;
  }

  private take(inputs: readonly MatchInput[], commands: Command[]): void {
    // Only the last counts, or a key that two of them hold would seem to have been down already.
    const handover = inputs.findLast((input) => input.type === 'person');
    if (handover) this.seats.handOver(handover.input);
    for (const input of inputs) {
      if (input.type === 'scripts') this.seats.reload(input);
      else if (input.type !== 'person') commands.push(input);
    }
  }

  private apply(commands: readonly Command[]): void {
    if (this.game) this.guarded(() => this.sim.step(commands));
    else this.sim.step(commands);
    this.seats.update(commands);
  }

  /** Brings back the controllers that missed ticks: as they were left, or else by a second run. */
  private recoverBots(): void {
    const { tick, seats } = this;
    if (seats.canUnpark) seats.unpark();
    else this.restore(this.start);
    seats.dropParked();
    seats.incomplete = false;
    seats.fill();
    while (this.tick < tick && !this.over) this.apply(this.gather());
  }
}

/** A new match at the first tick of one that was set up so, and was sent these inputs. */
export function rematch(
  { level, seed, config }: SimSetup,
  inputs: ByTick<MatchInput>,
  options: MatchOptions,
): Match {
  const match = new Match(
    { level: { ...level, preset: undefined, config: {} }, seed, config },
    options,
  );
  for (const [tick, sent] of inputs) match.inputs.set(tick, sent);
  return match;
}
