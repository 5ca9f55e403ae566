import {
  createMindMemory,
  memoOf,
  MindRunner,
  packSensors,
  unpackSensors,
  type Mind,
  type MindMemory,
} from '@isorama/sim-core';
import { transitionsTaken } from '../minds/explain';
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
    const last = next.steps.at(-1);
    const repeats = last?.from === from && last.to === from && last.sensors === sensors;
    if (!repeats && transitionsTaken(mind, from, sensors).length > 0) {
      next.steps.push({ tick, from, to: ticked.state, sensors });
    }
    if (dueAt === tick && ticked.timer === undefined) {
      next.steps.push({ tick, from: ticked.state, to: next.memory.state, sensors: null });
    }
  }
  return next;
}
