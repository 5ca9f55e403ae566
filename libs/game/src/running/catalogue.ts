import { LOGIC_LISTS, lookNamed, LOOKS, PACKS, type BuiltInRole } from '@isorama/packs';
import { didYouMean, findName, InputError, pickName } from '@isorama/sim-core';
import type { Pack, RoleRules } from '@isorama/sim-core';
import { z } from 'zod';
import type { NodeDefinition, RoleDefinition } from '../api/definitions';
import { checkDefinition, type Definition } from './check-definition';

/** The classes that a game cannot define. It can read the first four as nodes. */
export const READABLE_CLASSES = ['Label', 'Zone', 'Spawner', 'Furniture'];
const OWN_CLASSES = [
  ...READABLE_CLASSES,
  'Unit',
  'Pickup',
  'Building',
  'Commander',
  'Camera',
  'Instance',
];
/** What a Unit or a Spawner has already. */
const OWN_PROPERTIES =
  'role team rarity health speed kit difficulty script count minRadius maxRadius respawn follow';
const BUILT_IN_SIGNALS = ['noise', 'hurt'];
const KEY = /^([bce-rt-vx-z\d]|space|left|middle|right)$/;

export interface NodeKind extends NodeDefinition {
  name: string;
  schema: z.ZodObject;
}

/** A role with all that it inherits from the game's other roles. */
export interface RoleKind extends RoleDefinition {
  name: string;
  schema: z.ZodObject;
  /** Its own name, and then each that it extends. */
  lineage: string[];
  /** The built-in role at the end of that line, if there is one. */
  base?: RoleRules & { name: BuiltInRole };
}

/** All that a game defines, checked, and ready to be looked up. */
export class Catalogue {
  readonly game: Definition;
  /** The built-in packs, each with no rules if it is off, and then the game's own. */
  readonly packs: Pack[];
  readonly nodes = new Map<string, NodeKind>();
  readonly roles = new Map<string, RoleKind>();
  /** All that can be emitted or sent. */
  readonly signals: string[];
  /** The looks of its roles, but for the built-in figures. */
  readonly looks: string[];

  /** @throws InputError that names the part that is wrong. */
  constructor(given: unknown) {
    const game = (this.game = checkDefinition(given));
    const { nodes = {}, roles = {} } = game;
    this.packs = packsOf(game.packs);
    for (const [name, node] of Object.entries(nodes)) {
      const taken = findName(name, [...OWN_CLASSES, ...this.nodes.keys()]);
      if (taken) throw new InputError(`nodes.${name}: there is already a class named ${taken}.`);
      const look = node.look && lookNamed(`nodes.${name}.look`, node.look);
      this.nodes.set(name, { ...node, name, look, schema: z.object(node.properties) });
    }
    for (const name of Object.keys(roles)) this.roles.set(name, vetRole(this.roleNamed(name, [])));
    const looks = [...this.roles.values()].flatMap(({ look }) => look || []);
    this.looks = [...new Set([...LOOKS, ...looks])].slice(LOOKS.length);

    const things = [game, ...this.nodes.values(), ...this.roles.values()];
    const own = things.flatMap(({ signals }) => signals ?? []);
    if (own.includes('tick')) throw new InputError('A signal cannot be named "tick".');
    this.signals = [...new Set([...own, ...BUILT_IN_SIGNALS])];
    for (const heard of things.flatMap(({ on }) => Object.keys(on ?? {})))
      this.signalNamed(heard, 'An "on" waits for');
  }

  /** @throws InputError that `opening` begins, unless the game has that signal. */
  signalNamed(name: string, opening: string): string {
    if (this.signals.includes(name)) return name;
    const hint = didYouMean(String(name), this.signals) || ' List it under "signals".';
    throw new InputError(`${opening} the signal "${name}", which the game does not have.${hint}`);
  }

  /** The class that a name or a definition stands for. */
  classOf(type: string | object): string {
    if (typeof type !== 'string') return nameIn(this.game.nodes, type, 'nodes');
    if (this.nodes.has(type)) return type;
    return pickName('The class', type, [
      ...this.nodes.keys(),
      ...READABLE_CLASSES,
      ...Object.keys(LOGIC_LISTS),
    ]);
  }

  roleOf(type: string | object): string {
    return typeof type === 'string' ? type : nameIn(this.game.roles, type, 'roles');
  }

  private roleNamed(name: string, below: string[]): RoleKind {
    const { roles = {} } = this.game;
    const own = roles[name];
    if (below.includes(name))
      throw new InputError(`roles.${name} extends itself: ${[...below, name].join(' → ')}.`);
    const builtIn = new Map(this.packs.flatMap(({ rules }) => Object.entries(rules?.roles ?? {})));
    const names = [...new Set([...builtIn.keys(), ...Object.keys(roles)])];
    const parent = own.extends && pickName(`roles.${name}.extends`, own.extends, names);
    // A role may take the place of the built-in one that it extends.
    const isOwn = parent && Object.hasOwn(roles, parent) && !(parent === name && builtIn.has(name));
    const above: Partial<RoleKind> = isOwn ? this.roleNamed(parent, [...below, name]) : {};
    const rules = parent && !isOwn ? builtIn.get(parent) : undefined;
    const properties = { ...above.properties, ...own.properties };
    return {
      ...above,
      ...own,
      name,
      lineage: [name, ...(above.lineage ?? (parent ? [parent] : []))],
      base: rules ? { ...rules, name: parent as BuiltInRole } : above.base,
      properties,
      schema: z.object(properties),
      stats: { ...above.stats, ...own.stats },
      sensors: { ...above.sensors, ...own.sensors },
      actions: { ...above.actions, ...own.actions },
      on: { ...above.on, ...own.on },
      signals: [...(above.signals ?? []), ...(own.signals ?? [])],
      keys: (above.keys ?? own.keys) && { ...above.keys, ...own.keys },
    };
  }
}

function nameIn(definitions: Record<string, object> = {}, wanted: object, list: string): string {
  for (const name in definitions) if (definitions[name] === wanted) return name;
  throw new InputError(`It was given something that is not among the game's ${list}.`);
}

function packsOf(wanted: Definition['packs']): Pack[] {
  if (!wanted) return [...PACKS];
  const names = PACKS.map(({ name }) => name);
  const on = new Set<string>();
  for (const pack of wanted) {
    const named = typeof pack === 'string' ? [pickName('A pack', pack, names)] : [];
    const { needs = [] } = typeof pack === 'string' ? PACKS[names.indexOf(named[0])] : pack;
    for (const name of [...named, ...needs]) on.add(name);
  }
  // A pack needs only earlier ones.
  for (const { name, needs = [] } of PACKS.toReversed())
    if (on.has(name)) needs.forEach((other) => on.add(other));
  return [
    ...PACKS.map((pack) => (on.has(pack.name) ? pack : { ...pack, rules: undefined })),
    ...wanted.filter((pack) => typeof pack !== 'string'),
  ];
}

function vetRole(role: RoleKind): RoleKind {
  const { name, properties = {}, keys = {}, sensors = {}, look, base } = role;
  for (const property of Object.keys(properties)) {
    const taken = findName(property, OWN_PROPERTIES.split(' '));
    if (taken)
      throw new InputError(`roles.${name}.properties: a Unit or a Spawner has "${taken}" already.`);
  }
  const actions = Object.keys({ ...base?.actions, ...role.actions });
  for (const [key, action] of Object.entries(keys)) {
    if (!KEY.test(key)) {
      throw new InputError(
        `roles.${name}.keys has "${key}", but a key is a small letter other than w, a, s and d, a digit, space, left, middle or right.`,
      );
    }
    keys[key] = pickName(`roles.${name}.keys.${key}`, action, actions);
  }
  const inherited = Object.keys(base?.behaviour?.mind.sensors ?? {});
  const repeated = Object.keys(sensors).find((sensor) => inherited.includes(sensor));
  if (repeated)
    throw new InputError(`roles.${name}.sensors: a ${base?.name} has "${repeated}" already.`);
  if (look) role.look = lookNamed(`roles.${name}.look`, look);
  return role;
}
