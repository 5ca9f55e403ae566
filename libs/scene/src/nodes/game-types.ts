import { LOGIC_LISTS } from '@isorama/packs/level';
import { schemaOf, type GameDescription, type NodeDescription } from '@isorama/sim-core/level';
import { findName } from '@isorama/sim-core/text';
import { z } from 'zod';
import { NODE_TYPES, type NodeTypeName } from './node-types';

/** A class that a project's game defines. */
export interface GameNodeType extends NodeDescription {
  readonly schema: z.ZodObject;
}

export const hasRole = (type: string | undefined): type is 'Unit' | 'Spawner' =>
  type === 'Unit' || type === 'Spawner';

/** The role of one that names none. */
export const usualRoleOf = (type: 'Unit' | 'Spawner') =>
  `${NODE_TYPES[type].schema.shape.role.parse(undefined)}`;

function withRoles(type: 'Unit' | 'Spawner', roles: readonly string[] | undefined): z.ZodObject {
  const { schema } = NODE_TYPES[type];
  const usual: z.ZodType = schema.shape.role;
  const field = roles ? z.enum(roles) : z.string();
  return schema.extend({
    role: field.default(usualRoleOf(type)).describe(`${usual.description}`),
  });
}

/** The pack without which a node does nothing. */
const PACK_OF: Partial<Record<string, string>> = {
  Pickup: 'combat',
  Building: 'armies',
  Commander: 'armies',
  ...Object.fromEntries(Object.keys(LOGIC_LISTS).map((name) => [name, 'logic'])),
};

/** For compiling. Only the game's code can tell whether it has a role, and it does as it starts. */
export const ANY_ROLE = {
  Unit: withRoles('Unit', undefined),
  Spawner: withRoles('Spawner', undefined),
};

/** The nodes and roles of a project that has a game, as far as they are known. */
export class GameTypes {
  readonly nodes: readonly GameNodeType[];
  /** Undefined if nothing says what they are. */
  readonly roles?: readonly string[];
  readonly #schemas = new Map<string, z.ZodObject>();

  /** Until the game has been run there is no `description`, but Tiled's classes may list its roles. */
  constructor(
    readonly description: GameDescription | undefined,
    listedRoles?: readonly string[],
  ) {
    this.nodes = (description?.nodes ?? []).map((node) => ({
      ...node,
      schema: schemaOf(node.properties),
    }));
    this.roles = description ? rolesOf(description) : listedRoles;
  }

  /** Ignores letter case. */
  nodeOf(className: string): GameNodeType | undefined {
    const name = findName(
      className,
      this.nodes.map((node) => node.name),
    );
    return this.nodes.find((node) => node.name === name);
  }

  /** The pack that a built-in node needs, if the game has switched that off. */
  missingPackOf(type = ''): string | undefined {
    const pack = PACK_OF[type];
    return pack && this.description?.packs.includes(pack) === false ? pack : undefined;
  }

  /** What a new node needs set: a role, if the game has switched its usual one off. */
  firstValuesOf(type: NodeTypeName): { role?: string } {
    const [role] = this.roles ?? [];
    return hasRole(type) && role && !this.roles?.includes(usualRoleOf(type)) ? { role } : {};
  }

  /** A Unit's or a Spawner's own properties, and then those of its role. */
  schemaFor(type: NodeTypeName, role: unknown): z.ZodObject {
    if (!hasRole(type)) return NODE_TYPES[type].schema;
    const roles = this.description?.roles ?? [];
    const wanted = `${role || usualRoleOf(type)}`;
    const name = findName(
      wanted,
      roles.map((each) => each.name),
    );
    const { properties = [] } = roles.find((each) => each.name === name) ?? {};
    const schema =
      this.#schemas.get(`${type} ${name}`) ??
      withRoles(type, this.roles).extend(schemaOf(properties).shape);
    this.#schemas.set(`${type} ${name}`, schema);
    return schema;
  }
}

/** The built-in roles, and then the game's. */
export const rolesOf = ({ builtInRoles, roles }: GameDescription): string[] => [
  ...new Set([...builtInRoles, ...roles.map(({ name }) => name)]),
];
