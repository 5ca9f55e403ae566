import { when as whenSensed } from '@isorama/sim-core';
import type { Data, Point } from './things';

// The events that a role's machine gets. Give them to xstate for typed guards and actions:
// `createMachine({ types: {} as { events: Tick<{ arrived: boolean }> | Noise } })`.

/** Comes on every tick. The role must then have these sensors, giving these types. */
export type Tick<Sensors> = { type: 'tick'; sensors: Readonly<Sensors> };

/** From `world.noise`, with the place that it came from. */
export type Noise = { type: 'noise' } & Point;

/** The unit has lost health. `by` is the id of its attacker, or 0. */
export type Hurt = { type: 'hurt'; by: number; amount: number };

/**
 * A guard for `tick` that passes when each sensor is truthy, or falsy, as given:
 * `when({ thief: true, hurt: false })`. The debugger gives those sensors as the reason.
 */
export const when = whenSensed as <Sensor extends string>(
  wanted: Record<Sensor, boolean>,
) => (args: { event: { type: string; sensors?: Record<NoInfer<Sensor>, unknown> } }) => boolean;

/** The context of a machine. */
export type ContextOf<Machine> = Machine extends {
  transition(snapshot: never, event: never, scope: never): { context: infer Context };
}
  ? unknown extends Context
    ? Data
    : Context
  : never;

type EventOf<Machine> = Machine extends {
  transition(snapshot: never, event: infer Event, scope: never): unknown;
}
  ? Event
  : never;

/** The sensors that a machine's `Tick` names. None, if its events have no types. */
export type SensorsOf<Machine> = [Extract<EventOf<Machine>, Tick<unknown>>] extends [never]
  ? unknown
  : Extract<EventOf<Machine>, Tick<unknown>>['sensors'];
