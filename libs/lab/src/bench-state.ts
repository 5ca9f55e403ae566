import { stepOf } from '@isorama/match';
import { createMindMemory, MindRunner, type Mind, type MindMemory } from '@isorama/sim-core';
import type { LoggedStep } from '@isorama/ui';

/** One mind with no world around it. */
export interface BenchState {
  tick: number;
  memory: MindMemory;
  steps: LoggedStep[];
  /** The actions of the last tick that had any. */
  actions: readonly string[];
}

export function startBench(mind: Mind): BenchState {
  const memory = createMindMemory();
  return { tick: 0, memory, steps: [], actions: new MindRunner(mind).start(memory, 0) };
}

/** A copy of a bench, and a runner that logs its steps there. It is the runner that bots use. */
function resume(mind: Mind, bench: BenchState) {
  const next = { ...bench, memory: structuredClone(bench.memory), steps: [...bench.steps] };
  const runner = new MindRunner(mind, {
    onTransition(change) {
      const step = stepOf(change);
      const last = next.steps.at(-1);
      const repeats = step.from === step.to && step.sensors && last?.sensors === step.sensors;
      if (!repeats) next.steps.push({ tick: next.tick, ...step });
    },
  });
  const note = (actions: string[]) => actions.length > 0 && (next.actions = actions);
  return { next, runner, note };
}

/** Sends `ticks` tick events with the same readings. */
export function advanceBench(
  mind: Mind,
  bench: BenchState,
  readings: Readonly<Record<string, boolean>>,
  ticks: number,
): BenchState {
  const { next, runner, note } = resume(mind, bench);
  while (next.tick < bench.tick + ticks) note(runner.advance(next.memory, ++next.tick, readings));
  return next;
}

/** Sends one of the mind's signals. No time passes. */
export function signalBench(mind: Mind, bench: BenchState, type: string): BenchState {
  const { next, runner, note } = resume(mind, bench);
  note(runner.send(next.memory, next.tick, { type }));
  return next;
}
