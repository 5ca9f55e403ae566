import { memoOf, unpackSensors, type Mind, type MindChange } from '@isorama/sim-core';
import { describeMachine, describeTransition, type ChartState } from './describe';

/** A mind as plain data: all that the debugger needs of it, with none of its code. */
export interface Chart {
  /** Its machine's. */
  id: string;
  root: ChartState;
  /** What each sensor means. The order gives each its bit, from the lowest. */
  sensors: Record<string, string>;
  /** Each state that it can be in, with the ids of the parts of the chart that are then active. */
  states: { name: string; active: string[] }[];
  /** The name of its first state. */
  start: string;
}

/** A step of a mind, and why it was taken. */
export interface MindStep {
  /** The machine's id. */
  mind: string;
  from: string;
  to: string;
  /** The guards that passed, or `after` and the delay that ran out. */
  reason: string;
  /** What it sensed; null when a delay ran out. */
  sensors: Record<string, boolean> | null;
  /** What those guards read, such as `foeInSight` and `not pastLeash`. */
  readings: string[];
  /** The ids of the chart's transitions that were taken. */
  taken: string[];
}

const known = new WeakMap<Mind, { chart: Chart; steps: Map<number, MindStep> }>();

function knownOf(mind: Mind) {
  let entry = known.get(mind);
  if (entry) return entry;
  const memo = memoOf(mind);
  const states = memo.names.map((name, state) => ({
    name,
    active: memo.snapshotOf(state)._nodes.map(({ id }) => id),
  }));
  const chart = {
    id: mind.machine.id,
    root: describeMachine(mind.machine),
    sensors: mind.sensors,
    states,
    start: memo.names[memo.start().state],
  };
  known.set(mind, (entry = { chart, steps: new Map() }));
  return entry;
}

export const chartOf = (mind: Mind): Chart => knownOf(mind).chart;

/** The same change gives the same object, so a crowd's history is small. */
export function stepOf(change: MindChange): MindStep {
  const { mind, from, to, sensors } = change;
  const { chart, steps } = knownOf(mind);
  const { length } = chart.states;
  const key = ((sensors ?? -1) * length + from) * length + to;
  let step = steps.get(key);
  if (!step) steps.set(key, (step = explain(change)));
  return step;
}

function explain({ mind, from, to, sensors: bits }: MindChange): MindStep {
  const memo = memoOf(mind);
  const sensors = bits === null ? null : unpackSensors(mind, bits);
  const taken = memo.transitionsFor(from, bits).map(describeTransition);
  return {
    mind: mind.machine.id,
    from: memo.names[from],
    to: memo.names[to],
    reason: memo.reasonFor(from, bits),
    sensors,
    readings: taken.flatMap(({ guard }) => (guard && sensors ? readBy(mind, guard, sensors) : [])),
    taken: taken.map(({ id }) => id),
  };
}

/** What a named guard reads, given these sensors. */
function readBy({ machine }: Mind, guard: string, values: Record<string, boolean>): string[] {
  const read = new Set<string>();
  const sensors = new Proxy(values, {
    get(_, name: string) {
      read.add(values[name] ? name : `not ${name}`);
      return values[name];
    },
  });
  const check: unknown = machine.implementations.guards[guard];
  if (typeof check === 'function' && !('check' in check)) {
    check({ context: {}, event: { type: 'tick', sensors } });
  }
  return [...read];
}
