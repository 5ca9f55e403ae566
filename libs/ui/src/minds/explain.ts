import { memoOf, unpackSensors, type Mind } from '@isorama/sim-core';
import { describeTransition, type ChartTransition } from '../statechart/describe';

// States are the numbers that a mind's memo gives them, and sensors are bits.

function snapshotOf(mind: Mind, state: number) {
  return mind.machine.resolveState({ value: memoOf(mind).values[state], context: {} });
}

/** The chart ids of a state and of the states around it. */
export function activeIds(mind: Mind, state: number): string[] {
  if (state < 0) return [];
  return snapshotOf(mind, state)._nodes.map(({ id }: { id: string }) => id);
}

/** The transitions that a tick takes from `state`, or that its delay does if `sensors` is null. */
export function transitionsTaken(
  mind: Mind,
  state: number,
  sensors: number | null,
): ChartTransition[] {
  const snapshot = snapshotOf(mind, state);
  if (snapshot.status === 'done') return [];
  const taken =
    sensors === null
      ? [...snapshot._nodes].flatMap((node) => node.after)
      : mind.machine.getTransitionData(snapshot, {
          type: 'tick',
          sensors: unpackSensors(mind, sensors),
        });
  return taken.map(describeTransition);
}

/** The sensors that a named guard reads, given these readings. */
function sensorsReadBy(mind: Mind, guard: string, bits: number): string[] {
  const read = new Set<string>();
  const sensors = new Proxy(unpackSensors(mind, bits), {
    get(readings, name: string) {
      read.add(name);
      return readings[name];
    },
  });
  const check: unknown = mind.machine.implementations.guards[guard];
  if (typeof check === 'function' && !('check' in check)) {
    check({ context: {}, event: { type: 'tick', sensors } });
  }
  return [...read];
}

/** Why a mind left `from`: the guard and the readings that passed it, or the delay that ran out. */
export function reasonFor(mind: Mind, from: number, sensors: number | null) {
  const transitions = transitionsTaken(mind, from, sensors);
  const values = unpackSensors(mind, sensors ?? 0);
  const read = transitions.flatMap(({ guard }) =>
    guard && sensors !== null ? sensorsReadBy(mind, guard, sensors) : [],
  );
  return {
    transitions,
    cause: transitions.map(({ guard, trigger }) => (guard ? `[${guard}]` : trigger)).join(', '),
    readings: read.map((sensor) => (values[sensor] ? sensor : `not ${sensor}`)),
  };
}

/** The ticks that the machine itself gives each named delay. */
export function delayTicksOf(mind: Mind): Record<string, number> {
  const delays = Object.entries(mind.machine.implementations.delays);
  return Object.fromEntries(delays.map(([name, ticks]) => [name, Number(ticks)]));
}

/**
 * A state's name without those of its parents: `onDuty.walking` gives `walking`. A parallel region
 * with no states of its own says nothing, and is left out.
 */
export function shortName(name: string): string {
  const regions = name.split(', ');
  const nested = regions.filter((path) => path.includes('.'));
  return (nested.length > 0 ? nested : regions).map((path) => path.split('.').at(-1)).join(', ');
}
