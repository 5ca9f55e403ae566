import {
  describeMachine,
  isUsualDelay,
  memoOf,
  unpackSensors,
  type Cause,
  type ChartState,
  type Mind,
  type MindChange,
} from '@isorama/sim-core';

/** A mind as plain data: all that the debugger needs of it, with none of its code. */
export interface Chart {
  /** Its mind's. */
  id: string;
  root: ChartState;
  /** What each sensor means. The order gives each its bit, from the lowest. */
  sensors: Record<string, string>;
  /** Each state that it can be in, with the ids of the parts of the chart that are then active. */
  states: { name: string; active: string[] }[];
  /** The name of its first state. */
  start: string;
  /** The ticks of the delays that its machine sets itself, or null for one that it works out. */
  ownDelays?: Record<string, number | null>;
}

/** A step of a mind, and why it was taken. */
export interface MindStep {
  /** Its chart's id. */
  mind: string;
  from: string;
  to: string;
  /** The guards that passed, the event that came, or `after` and the delay that ran out. */
  reason: string;
  /** Which sensors read as true; null unless a tick caused it. */
  sensors: Record<string, boolean> | null;
  /** What those guards read, such as `foeInSight` and `not pastLeash`. */
  readings: string[];
  /** The ids of the chart's transitions that were taken. */
  taken: string[];
}

const charts = new WeakMap<Mind, Chart>();

export function chartOf(mind: Mind): Chart {
  let chart = charts.get(mind);
  if (chart) return chart;
  const memo = memoOf(mind);
  chart = {
    id: memo.id,
    root: describeMachine(mind.machine),
    sensors: mind.sensors,
    states: memo.states.map(({ name, nodes }) => ({ name, active: nodes.map(({ id }) => id) })),
    start: memo.names[memo.initial],
    ownDelays: Object.fromEntries(
      Object.entries(mind.machine.implementations.delays).flatMap(([name, delay]) =>
        isUsualDelay(delay) ? [] : [[name, typeof delay === 'number' ? delay : null]],
      ),
    ),
  };
  charts.set(mind, chart);
  return chart;
}

/** The ticks that the machine itself gives each named delay, but for those that it works out as it runs. */
export function delayTicksOf(mind: Mind): Record<string, number> {
  const delays = Object.entries(mind.machine.implementations.delays);
  const known = delays.flatMap(([name, delay]) => {
    const ticks: unknown = isUsualDelay(delay) ? (delay as () => number)() : delay;
    return typeof ticks === 'number' ? [[name, ticks]] : [];
  });
  return Object.fromEntries(known);
}

/** By sensor bits. A cause belongs to one step of one mind. */
const steps = new WeakMap<Cause, Map<number | null, MindStep>>();

/** The same change gives the same object, so a crowd's history is small. */
export function stepOf(change: MindChange): MindStep {
  let known = steps.get(change.cause);
  if (!known) steps.set(change.cause, (known = new Map<number | null, MindStep>()));
  let step = known.get(change.sensors);
  if (!step) known.set(change.sensors, (step = explain(change)));
  return step;
}

function explain({ mind, from, to, sensors: bits, cause }: MindChange): MindStep {
  const { id, names } = memoOf(mind);
  const sensors = bits === null ? null : unpackSensors(mind, bits);
  return {
    mind: id,
    from: names[from],
    to: names[to],
    reason: cause.reason,
    sensors,
    readings: sensors ? cause.reads.map((name) => (sensors[name] ? name : `not ${name}`)) : [],
    taken: cause.taken,
  };
}
