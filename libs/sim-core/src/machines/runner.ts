import { memoOf, type Delay, type MindMemo, type Step } from './memo';
import { packSensors, type Mind } from './mind';

/** A change of state. `sensors` holds the bits that caused it, or null if a delay ran out. */
export interface MindChange {
  mind: Mind;
  from: number;
  to: number;
  sensors: number | null;
}

/** All that one running mind remembers. Plain data. */
export interface MindMemory {
  /** −1 until its first tick. */
  state: number;
  /** The tick at which its delay runs out, or 0. */
  dueAt: number;
  sensors: number;
}

export const createMindMemory = (): MindMemory => ({ state: -1, dueAt: 0, sensors: 0 });

/** The tick at which a step's timer runs out. A delay lasts at least one tick. */
export const dueAfter = (tick: number, ticks: number): number => tick + Math.max(1, ticks);

/** Runs a mind for a bot, whose memory is an object. The sim runs its own over typed arrays. */
export class MindRunner<Sensor extends string> {
  readonly memo: MindMemo;

  constructor(
    private readonly mind: Mind<Sensor>,
    private readonly options: {
      /** Overrides the ticks that the machine gives a delay. */
      ticksOf?: (delay: Delay) => number;
      onChange?: (change: MindChange) => void;
    } = {},
  ) {
    this.memo = memoOf(mind);
  }

  /** Sends one tick, and then ends a delay that is due. Returns the actions to carry out. */
  advance(memory: MindMemory, tick: number, readings: Readonly<Record<Sensor, boolean>>): string[] {
    const actions: string[] = [];
    const take = (step: Step, sensors: number | null) => {
      if (memory.state >= 0 && step.state !== memory.state) {
        this.options.onChange?.({ mind: this.mind, from: memory.state, to: step.state, sensors });
      }
      memory.state = step.state;
      actions.push(...step.actions);
      if (step.timer === null) memory.dueAt = 0;
      else if (step.timer)
        memory.dueAt = dueAfter(tick, this.options.ticksOf?.(step.timer) ?? step.timer.ticks);
    };

    if (memory.state < 0) take(this.memo.start(), null);
    memory.sensors = packSensors(this.mind, readings);
    take(this.memo.tick(memory.state, memory.sensors), memory.sensors);
    if (memory.dueAt > 0 && tick >= memory.dueAt) {
      memory.dueAt = 0;
      take(this.memo.expire(memory.state), null);
    }
    return actions;
  }
}
