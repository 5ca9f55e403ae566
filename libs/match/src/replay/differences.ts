import { InputError, RULES_VERSION, type MindOptions } from '@isorama/sim-core';
import type { MatchOptions } from '../match';
import type { Replay } from './replay';

type Machines = MindOptions['machines'];

/** What a replay does not hold, or is not trusted with. */
export interface PlaybackCode extends Pick<MatchOptions, 'machines' | 'game'> {
  /** Runs the copy of a project's game that the replay holds. That is to trust whoever made the file. */
  allowCode?: boolean;
}

function gameDifferences(
  { game: recorded, level }: Replay,
  { game, allowCode }: PlaybackCode,
): string[] {
  if (game || (level.game ? allowCode : !recorded)) return [];
  return [
    level.game
      ? 'it needs its project’s game, whose code is run only when that is allowed'
      : 'it was played with a game that it does not hold',
  ];
}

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
    Object.entries(machines).flatMap(([role, machine]) => (machine ? [[role, machine.id]] : [])),
  );
}

/** Why this Isorama, with this code, would not play a replay as it was. Each is a clause. */
export function differencesOf(replay: Replay, code: PlaybackCode = {}): string[] {
  const { rules, file } = replay;
  const present = machineIdsOf(code.machines);
  const nameOf = (id: string | undefined) => (id ? `the machine "${id}"` : 'the built-in machine');
  return [
    ...(rules === RULES_VERSION
      ? []
      : [`it has rules version ${rules}, and this Isorama has version ${RULES_VERSION}`]),
    ...(file?.changes ?? []),
    ...gameDifferences(replay, code),
    ...Object.keys({ ...replay.machines, ...present })
      .filter((role) => replay.machines[role] !== present[role])
      .map(
        (role) =>
          `each ${role} ran ${nameOf(replay.machines[role])}, and here runs ${nameOf(present[role])}`,
      ),
  ];
}
