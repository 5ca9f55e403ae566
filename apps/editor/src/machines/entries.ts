import type { RoleMachine } from '@isorama/match/role-machines';
import type { GameSource } from '@isorama/sim-core/level';
import type { BuiltInMachines, ExaminedGame } from './machines';

export const GROUPS = ['This game', 'Built-in roles', 'Bots'] as const;

/** One line of the dock's list. */
export interface Entry extends RoleMachine {
  key: string;
  group: (typeof GROUPS)[number];
  /** The game that its machine is from, unless that is built in. */
  source?: GameSource;
  /** What drives it, where its chart alone does not say. */
  note?: string;
  /** A word or two of that, for the list. */
  tag?: 'script' | 'bot' | 'no machine' | 'off';
  /** For one that has no chart, the bots whose charts to see. */
  see?: string[];
}

const OFF = { tag: 'off', note: 'This game leaves out the pack that has this role.' } as const;

export const roleKey = (name: string) => `role ${name}`;
export const botKey = (name: string) => `bot ${name}`;

/** For a role that the sim runs no machine for, by the built-in role that it plays as. */
function driverOf(base: string | undefined, bots: RoleMachine[]): Partial<Entry> {
  if (base === 'scout') {
    const note =
      'A script drives it: the one that its Unit names. While it plays, the debugger shows that script’s routines.';
    return { tag: 'script', note };
  }
  if (base === 'hero') {
    const note = 'A bot drives it, with the machine of its kit’s stance.';
    return { tag: 'bot', note, see: ['brawler', 'kiter'] };
  }
  const bot = bots.find(({ name }) => name === base);
  if (bot) return { machine: bot.machine, note: `The ${base} bot drives it, with this machine.` };
  const note =
    'It does only what its own code, a link or a person tells it, and walks its route if it has one.';
  return { tag: 'no machine', note };
}

/** Every role and bot. `builtInRoles` are those of the packs that are on, if a game says. */
export function entriesOf(
  { roles, bots }: BuiltInMachines,
  game?: ExaminedGame,
  builtInRoles?: readonly string[],
): Entry[] {
  const own = (game?.roles ?? []).map((role): Entry => {
    const entry = { ...role, key: roleKey(role.name), group: GROUPS[0] };
    if (role.places) return { ...entry, source: game?.source };
    if (role.machine) return { ...entry, note: `It has the machine of a ${role.base}.` };
    return { ...entry, ...driverOf(role.base, bots) };
  });
  // A game's role can take the place of a built-in one.
  const isKept = ({ name }: RoleMachine) => !own.some((entry) => entry.name === name);
  return [
    ...own,
    ...roles.filter(isKept).map((role) => ({
      ...role,
      key: roleKey(role.name),
      group: GROUPS[1],
      ...(!role.machine && driverOf(role.name, bots)),
      ...(builtInRoles?.includes(role.name) === false && OFF),
    })),
    ...bots.map((bot) => ({ ...bot, key: botKey(bot.name), group: GROUPS[2] })),
  ];
}
