import type { Game, RoleType } from '@isorama/game';
import { InputError, type Mind } from '@isorama/sim-core';
import type { AnyStateMachine, ContextFrom } from 'xstate';
import { roleOf, subjectOf, type MachineOptions } from './subject';
import { TestedMachine } from './tested-machine';

/** Starts an xstate machine by itself, to be run as the sim would run it. */
export function testMachine<Machine extends AnyStateMachine>(
  machine: Machine | (Mind & { machine: Machine }),
  options?: MachineOptions,
): TestedMachine<ContextFrom<Machine>>;
/** Starts the machine of one of a game's roles. A game with one role need not name it. */
export function testMachine(
  game: Game,
  role?: string | RoleType,
  options?: MachineOptions,
): TestedMachine;
export function testMachine(given: object, second?: string | object, third?: MachineOptions) {
  const { machine = given, sensors = {} } = Object(given) as Partial<Mind>;
  if (Object.values(sensors).some((sensor) => typeof sensor === 'function'))
    throw new InputError("Give a role with its game: testMachine(game, 'guard').");
  if ('implementations' in Object(machine)) {
    const options = typeof second === 'object' ? second : third;
    return new TestedMachine(subjectOf(given as Mind | AnyStateMachine, options));
  }
  const role = roleOf(given, second, third);
  if (!role.machine) throw new InputError(`The role "${role.name}" has no machine.`);
  return new TestedMachine(role.machine);
}
