import { stepOf } from '@isorama/match';
import {
  createMindMemory,
  memoOf,
  MindRunner,
  packSensors,
  unpackSensors,
  type Mind,
  type MindMemory,
} from '@isorama/sim-core';
import type { LoggedStep } from '../minds/transition-log';

/** One mind with no world around it. */
export interface BenchState {
  tick: number;
  memory: MindMemory;
  steps: LoggedStep[];
  /** The actions of the last tick that had any. */
  actions: readonly string[];
}

export function startBench(mind: Mind): BenchState {
  const { state, timer, actions } = memoOf(mind).start();
  const memory = { ...createMindMemory(), state, dueAt: timer?.ticks ?? 0 };
  return { tick: 0, memory, steps: [], actions };
}

/** Sends `ticks` tick events with the same readings, through the runner that bots use. */
export function advanceBench(
  mind: Mind,
  bench: BenchState,
  readings: Readonly<Record<string, boolean>>,
  ticks: number,
): BenchState {
  const runner = new MindRunner(mind);
  const next = { ...bench, memory: { ...bench.memory }, steps: [...bench.steps] };
  const sensors = packSensors(mind, readings);
  while (next.tick < bench.tick + ticks) {
    const tick = ++next.tick;
    const { state: from, dueAt } = next.memory;
    const actions = runner.advance(next.memory, tick, unpackSensors(mind, sensors));
    if (actions.length > 0) next.actions = actions;

    // The runner reports only changes of state, and the log shows every transition.
    const ticked = runner.memo.tick(from, sensors);
    const step = stepOf({ mind, from, to: ticked.state, sensors });
    const last = next.steps.at(-1);
    const repeats = step.from === step.to && last?.sensors === step.sensors;
    if (!repeats && step.taken.length > 0) next.steps.push({ tick, ...step });
    if (dueAt === tick && ticked.timer === undefined) {
      const expiry = { mind, from: ticked.state, to: next.memory.state, sensors: null };
      next.steps.push({ tick, ...stepOf(expiry) });
    }
  }
  return next;
}
