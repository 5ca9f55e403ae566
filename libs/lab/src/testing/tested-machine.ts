import { moveBench, withMathRandom, type BenchMove, type BenchState } from '@isorama/match';
import {
  createRandom,
  didYouMean,
  InputError,
  memoOf,
  messageOf,
  quote,
  type Random,
} from '@isorama/sim-core';
import { klona } from 'klona';
import { faultOf, isWithin, vetMove, type Move } from './moves';
import type { Readings, Subject } from './subject';

/** An action that a machine asked for. */
export interface ActionCall {
  name: string;
  params?: unknown;
  /** How many ticks had run before. */
  tick: number;
}

/** One machine with no world around it. Its role's sensors and actions are never run. */
export class TestedMachine<Context = Record<string, unknown>> {
  /** Every action that it has asked for since it started, in order. */
  calls: ActionCall[] = [];
  /** What it asked for on the last tick of the last call on which it asked for any. */
  actions: readonly string[] = [];
  /** What each sensor reads. */
  sensors: Readings = {};
  /** All that a story shows of it. */
  bench!: BenchState;
  private random!: Random;

  constructor(readonly subject: Subject) {
    this.set(subject.firstReadings()).restart();
  }

  /** With a dot between levels, and a comma between parallel regions. */
  get state(): string {
    return this.bench.state;
  }

  get context(): Context {
    return klona(this.bench.memory.notes?.context ?? {}) as Context;
  }

  /** How many ticks have run. */
  get tick(): number {
    return this.bench.tick;
  }

  /** How many more ticks must run for its next delay to end. Undefined if none is running. */
  get ticksLeft(): number | undefined {
    return this.bench.timers.at(0)?.ticksLeft;
  }

  /** Whether it is in a state, or in one within it. @throws if it has no such state. */
  isIn(state: string): boolean {
    const { states } = memoOf(this.subject.mind);
    const known = [...new Set(states.flatMap(({ paths }) => paths.filter(Boolean)))];
    for (const part of state.split(', ')) this.mustHave('state', part, known);
    const active = states[this.bench.memory.state].paths.join(', ');
    return isWithin(active, state);
  }

  /** Gives sensors their values, from the next tick on. */
  set(sensors: Readings): this {
    const known = Object.keys(this.subject.mind.sensors);
    for (const name of Object.keys(sensors)) this.mustHave('sensor', name, known);
    this.sensors = { ...this.sensors, ...sensors };
    return this;
  }

  /** Sends a signal at once, as the sim does just before a tick. No time passes. */
  send(signal: string, data: Record<string, unknown> = {}): this {
    const { mind } = this.subject;
    const isPattern = (type: string) => type.endsWith('*') && memoOf(mind).listensTo(signal);
    if (!mind.signals?.some(isPattern)) this.mustHave('signal', signal, mind.signals ?? []);
    return this.move({ type: 'signal', event: { ...klona(data), type: signal } });
  }

  /** Runs some ticks. On each it gets `tick`, and then each delay that has run out. */
  advance(ticks = 1): this {
    if (!Number.isSafeInteger(ticks) || ticks < 0)
      throw new InputError(
        `A number of ticks must be whole and not negative, not ${quote(ticks)}.`,
      );
    const end = this.tick + ticks;
    let actions: readonly string[] = [];
    // One move of a bench has a limit.
    while (this.tick < end) {
      this.move({ type: 'tick', ticks: end - this.tick, sensors: this.sensors });
      if (this.actions.length > 0) actions = this.actions;
    }
    this.actions = actions;
    return this;
  }

  /** Runs until the delay that is next has ended. */
  waitOutDelay(): this {
    const { ticksLeft, state } = this;
    if (ticksLeft === undefined) throw new InputError(`No delay is running in ${state}.`);
    return this.advance(ticksLeft);
  }

  /** Enters its first state again. The sensors stay as they are. */
  restart(): this {
    return this.move({ type: 'start' });
  }

  /** Plays the moves of a telling case. @throws at the first that does not end as it says. */
  play(moves: readonly Move[], first = 1): this {
    for (const [index, move] of moves.entries()) {
      try {
        vetMove(move);
        this.make(move);
        const fault = faultOf(move, this as TestedMachine);
        if (fault) throw new Error(fault);
      } catch (error) {
        const place = `Move ${first + index}, at tick ${this.tick}`;
        throw new Error(`${place}: ${messageOf(error)}`, { cause: error });
      }
    }
    return this;
  }

  /** Does what a control of the bench asks for. */
  move(move: BenchMove): this {
    const { mind, delayTicks, seed, input } = this.subject;
    if (move.type === 'start') [this.calls, this.random] = [[], createRandom(seed)];
    if (move.type === 'tick') this.sensors = move.sensors;
    const before = this.calls.length;
    this.bench = moveBench(
      {
        ...{ mind, delayTicks },
        run: (work) => withMathRandom(this.random, work),
        onAction: (name, params, tick) =>
          void this.calls.push({ name, tick, ...(params !== undefined && { params }) }),
      },
      this.bench,
      move.type === 'start' ? { type: 'start', input: input() } : move,
    );
    this.actions = this.calls.length > before ? this.bench.actions : [];
    return this;
  }

  private make({ sensors, signal, data, ticks }: Move): void {
    this.set(sensors ?? {});
    if (signal !== undefined) {
      const { actions } = this.send(signal, data);
      if (ticks && this.advance(ticks).actions.length === 0) this.actions = actions;
    } else if (ticks !== undefined || sensors) this.advance(ticks);
    else this.waitOutDelay();
  }

  private mustHave(kind: string, name: string, known: readonly string[]): void {
    if (known.includes(name)) return;
    const choices = known.length > 0 ? `It has: ${known.join(', ')}.` : 'It has none.';
    const { id } = memoOf(this.subject.mind);
    throw new InputError(
      `The machine "${id}" has no ${kind} "${name}". ${choices}${didYouMean(name, known)}`,
    );
  }
}
