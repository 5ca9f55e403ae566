import type { AnyStateMachine } from 'xstate';

/** The one event that a mind receives, once a tick. Its guards read the sensors. */
export interface TickEvent<Sensor extends string = string> {
  type: 'tick';
  sensors: Readonly<Record<Sensor, boolean>>;
}

/**
 * An AI: an xstate machine with no context. Named guards read sensors, named actions are carried
 * out by whoever runs it, and delays count ticks.
 */
export interface Mind<Sensor extends string = string> {
  machine: AnyStateMachine;
  /** What each sensor means. The order gives each its bit, from the lowest. */
  sensors: Readonly<Record<Sensor, string>>;
}

/** A guard that passes when the sensors read as given: `when({ armed: true, hurt: false })`. */
export function when<Sensor extends string>(wanted: Partial<Record<Sensor, boolean>>) {
  const readings = Object.entries(wanted) as [Sensor, boolean][];
  return ({ event }: { event: TickEvent<Sensor> }): boolean =>
    readings.every(([sensor, value]) => event.sensors[sensor] === value);
}

/** Declares a machine's actions by name. Their work is supplied by whoever runs the mind. */
export function actionsNamed<Action extends string>(
  ...names: Action[]
): Record<Action, () => void> {
  return Object.fromEntries(names.map((name) => [name, () => {}])) as Record<Action, () => void>;
}

/** Each sensor's bit. */
export function sensorBits<Sensor extends string>(mind: Mind<Sensor>): Record<Sensor, number> {
  const entries = Object.keys(mind.sensors).map((sensor, index) => [sensor, 1 << index]);
  return Object.fromEntries(entries);
}

export function packSensors<Sensor extends string>(
  mind: Mind<Sensor>,
  readings: Readonly<Record<Sensor, boolean>>,
): number {
  let bits = 0;
  let bit = 1;
  for (const sensor in mind.sensors) {
    if (readings[sensor]) bits |= bit;
    bit <<= 1;
  }
  return bits;
}

export function unpackSensors<Sensor extends string>(
  mind: Pick<Mind<Sensor>, 'sensors'>,
  bits: number,
): Record<Sensor, boolean> {
  const entries = Object.keys(mind.sensors).map((sensor, index) => [
    sensor,
    ((bits >> index) & 1) === 1,
  ]);
  return Object.fromEntries(entries);
}
