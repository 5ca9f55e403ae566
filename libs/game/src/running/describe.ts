import { lookNamed } from '@isorama/packs';
import {
  bodyFields,
  amount,
  describeProperties,
  InputError,
  type GameDescription,
  type PropertyDescription,
} from '@isorama/sim-core';
import { z } from 'zod';
import type { Stats } from '../api/definitions';
import type { Catalogue, RoleKind } from './catalogue';

const USUAL_COLOR = '#f2c14e';
export const USUAL_STATS = { health: 100, speed: 200, radius: 20 };

const PLAIN_TYPES = ['number', 'boolean', 'string', 'enum', 'custom'];

/** The field within any `optional`, `default` and the like. */
function innermost(field: z.core.$ZodType): z.core.$ZodType {
  const { innerType } = field._zod.def as { innerType?: z.core.$ZodType };
  return innerType ? innermost(innerType) : field;
}

function propertiesOf(schema: z.ZodObject, path: string): readonly PropertyDescription[] {
  for (const [name, field] of Object.entries(schema.shape)) {
    if (PLAIN_TYPES.includes(innermost(field)._zod.def.type)) continue;
    throw new InputError(`${path}.${name} must be a number, a flag, text, a z.enum or a nodeRef.`);
  }
  return describeProperties(schema);
}

/** A role that extends a built-in one has a setting only for what it changes. */
function statsOf({ name, stats, base }: RoleKind): z.ZodObject {
  const given: Stats = base ? { ...stats } : { ...USUAL_STATS, ...stats };
  const all = {
    ...bodyFields({ ...USUAL_STATS, ...given }),
    damage: amount(given.damage ?? 0, 'Hit points a blow.'),
  };
  const schema = z.object(
    Object.fromEntries(Object.entries(all).filter(([stat]) => stat in given)),
  );
  const [issue] = schema.safeParse(given).error?.issues ?? [];
  if (issue) throw new InputError(`roles.${name}.stats.${issue.path.join('.')}: ${issue.message}.`);
  return schema;
}

function settingsOf({ game, roles }: Catalogue): PropertyDescription[] {
  const own = propertiesOf(z.object(game.settings), 'settings');
  const bare = own.find((setting) => setting.default === undefined);
  if (bare) throw new InputError(`settings.${bare.name} needs a default.`);
  const under = (path: string) => (setting: PropertyDescription) => ({
    ...setting,
    name: `${path}.${setting.name}`,
  });
  return [
    ...own.map(under('game')),
    ...[...roles.values()].flatMap((role) =>
      describeProperties(statsOf(role)).map(under(`roles.${role.name}`)),
    ),
  ];
}

/** What a link can ask of a unit: its role's actions, and the signals that it waits for. */
function actionsOf({ actions, on, machine }: RoleKind, { signals }: Catalogue): string[] {
  const awaited = signals.filter((signal) => machine?.events.includes(signal));
  return [...new Set([...Object.keys({ ...actions, ...on }), ...awaited])];
}

/** @throws InputError if it has a property or a setting that tools could not show. */
export function describeGame(catalogue: Catalogue): GameDescription {
  const { game, packs, nodes, roles } = catalogue;
  return {
    packs: packs.flatMap(({ name, rules }) => (rules ? name : [])),
    builtInRoles: packs.flatMap(({ rules }) => Object.keys(rules?.roles ?? {})),
    nodes: [...nodes.values()].map((node) => ({
      name: node.name,
      help: node.description ?? '',
      color: node.color ?? USUAL_COLOR,
      shape: node.shape ?? 'point',
      ...(node.look && { look: node.look }),
      properties: propertiesOf(node.schema, `nodes.${node.name}.properties`),
      signals: node.signals ?? [],
      actions: Object.keys({ ...node.actions, ...node.on }),
    })),
    roles: [...roles.values()].map((role) => ({
      name: role.name,
      help: role.description ?? '',
      base: role.base?.name ?? role.name,
      team: role.team ?? role.base?.team ?? 0,
      properties: propertiesOf(role.schema, `roles.${role.name}.properties`),
      signals: role.signals ?? [],
      actions: actionsOf(role, catalogue),
      keys: role.keys ?? {},
      ...(role.look && { look: role.look }),
    })),
    ...(game.looks && { looks: game.looks.map((look) => lookNamed('One of its looks', look)) }),
    settings: settingsOf(catalogue),
    defaults: game.config ?? {},
    presets: game.presets ?? {},
  };
}
