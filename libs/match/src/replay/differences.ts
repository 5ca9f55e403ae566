import { InputError, ROLES, RULES_VERSION, type MindOptions } from '@isorama/sim-core';
import type { Replay } from './replay';

type Machines = MindOptions['machines'];

/** A sound replay that these rules, settings or machines do not play as it was. Its film still shows. */
export class ReplayDiffers extends InputError {
  constructor(
    name: string,
    readonly differences: string[],
  ) {
    super(
      `${name} differs from its recording, and cannot be played again: ${differences.join('; ')}.`,
    );
  }
}

export function machineIdsOf(machines: Machines = {}): Replay['machines'] {
  return Object.fromEntries(
    ROLES.flatMap((role) => (machines[role] ? [[role, machines[role].id]] : [])),
  );
}

/** Why this Isorama, with these machines, would not play a replay as it was. Each is a clause. */
export function differencesOf(replay: Replay, machines?: Machines): string[] {
  const { rules, file } = replay;
  const present = machineIdsOf(machines);
  const nameOf = (id: string | undefined) => (id ? `the machine "${id}"` : 'the built-in machine');
  return [
    ...(rules === RULES_VERSION
      ? []
      : [`it has rules version ${rules}, and this Isorama has version ${RULES_VERSION}`]),
    ...(file?.changes ?? []),
    ...ROLES.filter((role) => replay.machines[role] !== present[role]).map(
      (role) =>
        `each ${role} ran ${nameOf(replay.machines[role])}, and here runs ${nameOf(present[role])}`,
    ),
  ];
}
