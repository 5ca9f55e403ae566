import { memoOf, type MindMemo, type StepListener } from './memo';
import type { MindMemory } from './memory';
import { packSensors, sensorBits, type Mind, type MindEvent } from './mind';
import type { Cause } from './step-tree';
import type { MindHost } from './turn';

/** A step of a mind. `sensors` holds the bits of the tick that caused it, or null for another event. */
export interface MindChange {
  mind: Mind;
  from: number;
  to: number;
  sensors: number | null;
  cause: Cause;
}

export interface RunnerOptions {
  /** Gives the ticks of each delay that the machine leaves to whoever runs it. */
  ticksOf?: (delay: string) => number;
  /** Hears of each change of state. */
  onChange?: (change: MindChange) => void;
  /** Hears of each event that took a transition, even one that left the state as it was. */
  onTransition?: (change: MindChange) => void;
}

/** Runs a mind for a bot, whose memory is an object. Each method gives the named actions to carry out. */
export class MindRunner<Sensor extends string> {
  readonly memo: MindMemo;
  private actions: string[] = [];
  private sensors = 0;
  /** For a lazy tick: how to read a sensor, and the bits of those that have been read. */
  private read?: (sensor: Sensor) => boolean;
  private known = 0;
  private lazyTick?: MindEvent;
  private readonly host: MindHost & StepListener & { tick: number };

  constructor(
    private readonly mind: Mind<Sensor>,
    { ticksOf, onChange, onTransition }: RunnerOptions = {},
  ) {
    this.memo = memoOf(mind);
    this.host = {
      tick: 0,
      act: (name) => void this.actions.push(name),
      ticksOf: (delay) => ticksOf?.(delay),
      log() {},
      stepped: ({ state: to, cause }, from, { type }) => {
        if (cause.taken.length === 0 || (to === from && !onTransition)) return;
        const change = { mind, from, to, cause, sensors: type === 'tick' ? this.sensors : null };
        onTransition?.(change);
        if (to !== from) onChange?.(change);
      },
    };
  }

  /** Enters the first state. `advance` does this for a mind that has not started. */
  start(memory: MindMemory, tick: number): string[] {
    this.begin(tick);
    this.memo.start(memory, this.host);
    return this.actions;
  }

  /** Sends one tick, and then ends each delay that is due. */
  advance(memory: MindMemory, tick: number, readings: Readonly<Record<Sensor, boolean>>): string[] {
    this.sensors = memory.sensors = packSensors(this.mind, readings);
    this.deliver(memory, tick, this.memo.tickEvent(memory.sensors), memory.sensors);
    this.memo.expire(memory, this.host);
    return this.actions;
  }

  /**
   * As `advance`, for sensors that are slow to read. Each is read when a guard first asks for it, if
   * one does. The others count as off in `memory.sensors`.
   */
  advanceLazily(memory: MindMemory, tick: number, read: (sensor: Sensor) => boolean): string[] {
    this.read = read;
    this.sensors = this.known = 0;
    this.deliver(memory, tick, (this.lazyTick ??= this.makeLazyTick()));
    memory.sensors = this.sensors;
    this.memo.expire(memory, this.host);
    return this.actions;
  }

  /** Sends any one event. */
  send(memory: MindMemory, tick: number, event: MindEvent): string[] {
    this.deliver(memory, tick, event);
    return this.actions;
  }

  private deliver(memory: MindMemory, tick: number, event: MindEvent, bits?: number): void {
    const { memo, host } = this;
    this.begin(tick);
    if (memory.state < 0) memo.start(memory, host);
    const from = memory.state;
    host.stepped(memo.send(memory, event, host, bits), from, event);
  }

  private makeLazyTick(): MindEvent {
    const sensors = {};
    for (const [name, bit] of Object.entries<number>(sensorBits(this.mind))) {
      const get = () => {
        if (!(this.known & bit) && this.read?.(name as Sensor)) this.sensors |= bit;
        this.known |= bit;
        return (this.sensors & bit) !== 0;
      };
      Object.defineProperty(sensors, name, { get, enumerable: true });
    }
    return { type: 'tick', sensors };
  }

  private begin(tick: number): void {
    this.actions = [];
    this.host.tick = tick;
  }
}
