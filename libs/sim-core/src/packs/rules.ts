import type { CoreConfig } from '../config/core';
import { Settings } from '../config/settings';
import { InputError } from '../input-error';
import { pickName } from '../spelling';
import type { World } from '../world';
import { PHASES, type Pack, type PackRules, type Phase } from './pack';
import type { RoleEntry } from './role';

/** A unit's role is one byte. */
const MAX_ROLES = 256;

type Hook = Exclude<keyof PackRules<World>, 'roles' | 'commands' | 'phases'>;
type Hooks = { [Name in Hook]: NonNullable<PackRules<World>[Name]>[] };

const HOOKS = [
  ...['start', 'beforeEdit', 'edit', 'shift', 'roleFor', 'conceive', 'body', 'healthFactor'],
  ...['born', 'absorb', 'killed', 'removed', 'detour', 'zoneActsOn', 'heard', 'isInPlay'],
] as const satisfies Hook[];

/** A set of packs, joined into one game. A later pack's role replaces an earlier one of its name. */
export class Rules<Config extends CoreConfig = CoreConfig> {
  readonly settings: Settings<Config>;
  readonly roles: readonly RoleEntry[];
  readonly roleNames: readonly string[];
  readonly looks: readonly string[];
  readonly commands: ReadonlyMap<string, NonNullable<PackRules<World>['commands']>[string]>;
  readonly phases: Record<Phase, ((world: World) => void)[]>;
  readonly hooks: Hooks;
  readonly lists: Readonly<Record<string, 'added' | 'whole'>>;

  /** @throws InputError if a pack that is on needs one that is not. */
  constructor(readonly packs: readonly Pack[]) {
    checkNeeds(packs);
    const on = packs.flatMap(({ rules }) => rules ?? []);
    const roles = new Map(on.flatMap(({ roles = {} }) => Object.entries(roles)));
    if (roles.size > MAX_ROLES) throw new InputError(`A game can have ${MAX_ROLES} roles at most.`);
    this.roles = [...roles].map(([name, role]) => ({ team: 0, base: name, ...role, name }));
    this.roleNames = [...roles.keys()];
    this.looks = packs.flatMap(({ looks = [] }) => looks);
    this.settings = new Settings(packs.flatMap(({ settings }) => settings ?? []));
    this.commands = new Map(on.flatMap(({ commands = {} }) => Object.entries(commands)));
    const phases = PHASES.map((name) => [name, on.flatMap(({ phases }) => phases?.[name] ?? [])]);
    this.phases = Object.fromEntries(phases);
    const hooks = HOOKS.map((name) => [name, on.map((rules) => rules[name]).filter(Boolean)]);
    this.hooks = Object.fromEntries(hooks);
    this.lists = Object.assign({}, ...packs.map(({ lists }) => lists));
  }

  /** The index of a role, named in any letter case. @throws InputError that `subject` opens. */
  roleIndex(name: string, subject = 'The role'): number {
    const exact = this.roleNames.indexOf(name);
    return exact >= 0 ? exact : this.roleNames.indexOf(pickName(subject, name, this.roleNames));
  }
}

function checkNeeds(packs: readonly Pack[]): void {
  const on: string[] = [];
  for (const { name, needs = [], rules } of packs) {
    const missing = rules && needs.find((other) => !on.includes(other));
    if (missing) throw new InputError(`The pack "${name}" needs the pack "${missing}" before it.`);
    if (rules) on.push(name);
  }
}
