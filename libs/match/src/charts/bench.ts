import { checkPlain, textOf } from '@isorama/game/running';
import {
  createMindMemory,
  memoOf,
  packSensors,
  sensorTrap,
  type Mind,
  type MindEvent,
  type MindMemo,
  type MindMemory,
} from '@isorama/sim-core';
import { stepOf, type MindStep } from './chart';

/** Ten minutes. A longer delay is waited out in several moves. */
const MOST_TICKS_A_MOVE = 36_000;
const MOST_STEPS_KEPT = 200;

/** One mind with no world around it, and what stands in for that world. */
export interface Bench {
  mind: Mind;
  /** The ticks of each delay that the machine leaves to whoever runs it. */
  delayTicks?: Readonly<Record<string, number>>;
  /** Runs each tick's work, for a machine whose code must be watched. */
  run?(work: () => void): void;
  onAction?(name: string, params: unknown, tick: number): void;
}

export type BenchMove =
  /** `input` is for a context that is a function. */
  | { type: 'start'; input?: unknown }
  /** A sensor that is left out reads as false. */
  | { type: 'tick'; ticks: number; sensors: Readonly<Record<string, unknown>> }
  /** No time passes. */
  | { type: 'signal'; event: MindEvent };

/** Where some moves have left a mind. Plain data. */
export interface BenchState {
  tick: number;
  memory: MindMemory;
  /** With a dot between levels: `onDuty.walking`. */
  state: string;
  /** As JSON. */
  context?: string;
  /** Soonest first. Each is named as on the chart: `after rest`, or the event that will come. */
  timers: { name: string; ticksLeft: number }[];
  /** The named actions of the last tick or signal that had any. */
  actions: readonly string[];
  /** The latest transitions, oldest first. */
  steps: (MindStep & { tick: number })[];
}

type Host = Parameters<MindMemo['expire']>[1];

/** The state after a move, which begins at `before` unless it is a start. `before` is not changed. */
export function moveBench(
  { mind, delayTicks = {}, run = (work) => work(), onAction }: Bench,
  before: BenchState | undefined,
  move: BenchMove,
): BenchState {
  const memo = memoOf(mind);
  const from = move.type === 'start' ? undefined : before;
  const memory = from ? structuredClone(from.memory) : createMindMemory();
  const steps = [...(from?.steps ?? [])];
  let { tick = 0, actions = [] } = from ?? {};
  let done: string[] = [];
  const isTicking = move.type === 'tick';

  const host: Host = {
    get tick() {
      return tick;
    },
    act(name, _, params) {
      done.push(name);
      onAction?.(name, params, tick);
    },
    ticksOf: (delay) => (Object.hasOwn(delayTicks, delay) ? delayTicks[delay] : undefined),
    log() {},
    stepped({ state: to, cause }, left, { type }) {
      if (cause.taken.length === 0) return;
      const sensors = type === 'tick' ? memory.sensors : null;
      const step = stepOf({ mind, from: left, to, cause, sensors });
      const last = steps.at(-1);
      // A transition that acts on every tick is listed once.
      const isRepeat = left === to && type === 'tick' && `${last?.taken}` === `${step.taken}`;
      if (!isRepeat) steps.push({ tick: tick + Number(isTicking), ...step });
    },
  };
  const send = (event: MindEvent) => {
    const left = memory.state;
    host.stepped(memo.send(memory, event, host), left, event);
  };
  const perform = (work: () => void) =>
    run(() => {
      done = [];
      work();
      checkPlain(memory.notes, () => `The machine "${memo.id}"`);
      if (done.length > 0) actions = done;
    });

  if (!from)
    perform(() => memo.start(memory, host, move.type === 'start' ? move.input : undefined));
  if (move.type === 'signal') perform(() => send(move.event));
  if (move.type === 'tick') {
    const event = tickEventOf(mind, move.sensors);
    memory.sensors = packSensors(mind, event.sensors);
    // As in the sim, a start or a signal is part of the tick that follows it.
    for (let left = Math.min(move.ticks, MOST_TICKS_A_MOVE); left > 0; left--, tick++) {
      perform(() => {
        send(event);
        memo.expire(memory, host);
      });
    }
  }

  const context = memory.notes?.context;
  return {
    ...{ tick, memory, actions, steps: steps.slice(-MOST_STEPS_KEPT) },
    state: memo.names[memory.state],
    context: context && textOf(context),
    timers: memo.timersOf(memory).map(({ event, dueAt }) => ({
      name: timerName(memo, memory.state, event.type),
      ticksLeft: Math.max(1, dueAt - tick + 1),
    })),
  };
}

function tickEventOf(mind: Mind, given: Readonly<Record<string, unknown>>) {
  const readings = Object.keys(mind.sensors).map((name) => [
    name,
    Object.hasOwn(given, name) ? given[name] : false,
  ]);
  const sensors = Object.setPrototypeOf(Object.fromEntries(readings), sensorTrap(mind));
  return { type: 'tick', sensors };
}

function timerName({ states }: MindMemo, state: number, type: string): string {
  const delayed = states[state].nodes.flatMap(({ after }) => after);
  const delay = delayed.find(({ eventType }) => eventType === type)?.delay;
  return delay === undefined ? type : `after ${String(delay)}`;
}
