import type { AnyStateMachine } from 'xstate';
import { InputError } from '../input-error';
import { didYouMean } from '../spelling';

/** What a mind receives once a tick. Its guards read the sensors. */
export interface TickEvent<Sensor extends string = string> {
  type: 'tick';
  sensors: Readonly<Record<Sensor, boolean>>;
}

/** Any event that a mind receives: a tick, a signal, or one that it raised itself. */
export interface MindEvent {
  type: string;
  [detail: string]: unknown;
}

/** An AI: an xstate machine, and what it can sense. Its delays count ticks. */
export interface Mind<Sensor extends string = string> {
  machine: AnyStateMachine;
  /** What each sensor means. The order gives each its bit, from the lowest. */
  sensors: Readonly<Record<Sensor, string>>;
  /** The name of its chart. Default: its machine's id. */
  id?: string;
  /** The events that it may be sent, besides `tick`. */
  signals?: readonly string[];
}

export const idOfMind = (mind: Mind): string => mind.id ?? mind.machine.id;

/**
 * A guard that passes when the sensors read as given: `when({ armed: true, hurt: false })`. It can
 * depend on nothing else, so the sim remembers its answers.
 */
export function when<Sensor extends string>(wanted: Partial<Record<Sensor, boolean>>) {
  const names = Object.keys(wanted) as Sensor[];
  const values = Object.values(wanted);
  const guard = ({ event }: { event: TickEvent<Sensor> }): boolean => {
    for (let at = 0; at < names.length; at++)
      if (Boolean(event.sensors[names[at]]) !== values[at]) return false;
    return true;
  };
  return Object.assign(guard, { readsOnly: names, wanted }) as typeof guard;
}

/** The sensors of a guard that `when` made. Undefined for any other. */
export const readsOnly = (guard: object): string[] | undefined =>
  (guard as { readsOnly?: string[] }).readsOnly;

/** Declares a machine's actions by name. Their work is supplied by whoever runs the mind. */
export function actionsNamed<Action extends string>(
  ...names: Action[]
): Record<Action, () => void> {
  return Object.fromEntries(names.map((name) => [name, () => {}])) as Record<Action, () => void>;
}

/** Declares delays that whoever runs the mind takes from the settings. These ticks are for a mind alone. */
export function delaysNamed<Delay extends string>(
  usual: Record<Delay, number>,
): Record<Delay, () => number> {
  const delays = Object.entries<number>(usual).map(([name, ticks]) => [
    name,
    Object.assign(() => ticks, { isUsual: true }),
  ]);
  return Object.fromEntries(delays);
}

export const isUsualDelay = (delay: unknown): boolean =>
  typeof delay === 'function' && 'isUsual' in delay;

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

/** What is wrong with reading a sensor that a mind lacks, as a clause. */
export function noSuchSensor({ sensors }: Mind, name: string): string {
  const names = Object.keys(sensors);
  const known = names.length > 0 ? `its sensors are: ${names.join(', ')}` : 'it has no sensors';
  return `reads the sensor "${name}", but ${known}.${didYouMean(name, names)}`;
}

/** A prototype for a tick's sensors, with which reading one that does not exist is an error. */
export function sensorTrap(mind: Mind): object {
  return new Proxy(
    {},
    {
      get(plain, name) {
        if (typeof name === 'symbol' || name in plain || name === 'toJSON')
          return Reflect.get(plain, name);
        throw new InputError(`The machine "${idOfMind(mind)}" ${noSuchSensor(mind, name)}`);
      },
    },
  );
}
