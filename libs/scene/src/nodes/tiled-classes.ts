import {
  describeProperties,
  type GameDescription,
  type PropertyDescription,
} from '@isorama/sim-core/level';
import { tiledTypeOf } from '../edits/property-values';
import { mergeJson } from '../format/json/merge';
import { parseJson } from '../format/json/parse';
import { jsonc } from '../format/packages/jsonc';
import { toSource } from '../format/read';
import type { Raw } from '../format/records/codec';
import { sameValue } from '../model/same-value';
import type { JsonObject } from '../model/types';
import { readTiledProject } from '../settings/tiled-project';
import { isOnceZero, type Member } from './class-defaults';
import { hasRole, rolesOf } from './game-types';
import { NODE_TYPES, type NodeType } from './node-types';

interface PropertyType extends JsonObject {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly members?: readonly Member[];
  readonly values?: readonly string[];
}

const enumName = (owner: string, name: string) => owner + name[0].toUpperCase() + name.slice(1);

/** Tiled has no blank number, so a number that may be unset is a member of the type string. */
function memberOf(owner: string, description: PropertyDescription): Member {
  const { name, choices, kind, default: value } = description;
  const isText = value === undefined && kind !== 'file' && kind !== 'node';
  const type = isText ? 'string' : tiledTypeOf(description);
  return {
    name,
    type,
    value: value ?? (kind === 'node' ? 0 : ''),
    ...(choices && { propertyType: enumName(owner, name) }),
  };
}

/** A Unit or a Spawner offers the game's roles, and has a blank for each property of any of them. */
function membersOf(
  { name, schema }: NodeType,
  game?: GameDescription,
): readonly PropertyDescription[] {
  const own = describeProperties(schema);
  if (!game || !hasRole(name)) return own;
  const ofRoles = game.roles
    .flatMap(({ properties }) => properties)
    .map((property) => [property.name, { ...property, default: undefined }] as const);
  return [
    ...own.map((one) => (one.name === 'role' ? { ...one, choices: rolesOf(game) } : one)),
    ...new Map(ofRoles).values(),
  ];
}

const isOwn = (className: string, game?: GameDescription) =>
  game?.nodes.some(({ name }) => name.toLowerCase() === className.toLowerCase());

/** The `propertyTypes` of a `.tiled-project` file, with which Tiled offers each node's properties. */
export function tiledClasses(game?: GameDescription): PropertyType[] {
  const nodeTypes = [
    ...Object.values(NODE_TYPES)
      .filter(({ name }) => !isOwn(name, game))
      .map((type) => ({ ...type, properties: membersOf(type, game) })),
    ...(game?.nodes ?? []),
  ];
  const enums = nodeTypes.flatMap(({ name: owner, properties }) =>
    properties.flatMap(({ name, choices: values }) =>
      values
        ? {
            name: enumName(owner, name),
            type: 'enum',
            storageType: 'string',
            values,
            valuesAsFlags: false,
          }
        : [],
    ),
  );
  const classes = nodeTypes.map(({ name, color, properties }) => ({
    name,
    type: 'class',
    color: color.replace('#', '#ff'),
    drawFill: true,
    useAs: ['object', 'tile'],
    members: properties.map((description) => memberOf(name, description)),
  }));
  return [...enums, ...classes].map((type, i) => ({ id: i + 1, ...type }));
}

const BLANK_PROJECT = `${JSON.stringify({ folders: ['.'], propertyTypes: [] }, null, 4)}\n`;

/**
 * A `.tiled-project` with Isorama's classes added or brought up to date, or a new one. All else
 * keeps its bytes: the project's own types, their ids, and any default that someone has changed.
 * The classes of a `game` follow its code, defaults too, and lose what only its `former` version had.
 * There is no `text` if nothing changes. `summary` tells a user what happened.
 */
export function withTiledClasses(
  path: string,
  bytes?: Uint8Array,
  game?: GameDescription,
  former?: GameDescription,
): { text?: string; summary: string } {
  // Nothing is written over a file that cannot be read.
  if (bytes) readTiledProject(path, bytes, jsonc);
  const before = bytes ? toSource(bytes).text : BLANK_PROJECT;
  const base = parseJson(before) as Raw;
  const ours = tiledClasses(game);
  const present = (base.propertyTypes ?? []) as PropertyType[];
  const types = former ? withoutDropped(present, tiledClasses(former), ours) : [...present];
  const kept: string[] = [];
  let lastId = present.reduce((most, { id = 0 }) => Math.max(most, id), 0);
  const builtIn = new Map(tiledClasses().map((type) => [type.name, type]));
  const indexOf = ({ name }: PropertyType) =>
    types.findIndex((one) => one.name.toLowerCase() === name.toLowerCase());
  const put = (type: PropertyType) => {
    const index = indexOf(type);
    const usual = builtIn.get(type.name);
    const isOfGame =
      !usual || isOwn(type.name, game) || (game && /^(Unit|Spawner)Role$/.test(type.name));
    const updated =
      index < 0
        ? { ...type, id: ++lastId }
        : isOfGame
          ? follow(types[index], type)
          : update(types[index], type, usual);
    if (updated) types[index < 0 ? types.length : index] = updated;
    else kept.push(types[index].name);
    return updated;
  };
  for (const type of ours.filter(({ type }) => type === 'class')) {
    const used = put(type)?.members?.map(({ propertyType }) => propertyType);
    ours.filter(({ name }) => used?.includes(name)).forEach(put);
  }
  const text = mergeJson(before, base, { ...base, propertyTypes: types });
  const outcome =
    text === before
      ? `${path} already has Isorama’s classes.`
      : `Wrote Isorama’s classes to ${path}.`;
  const left =
    kept.length > 0 ? ` Left as they are, being the project’s own: ${kept.join(', ')}.` : '';
  return { ...(text !== before && { text }), summary: outcome + left };
}

/** Takes out the types and members that were in `former` and are not in `ours`, unless someone has changed them. */
function withoutDropped(
  present: readonly PropertyType[],
  former: readonly PropertyType[],
  ours: readonly PropertyType[],
): PropertyType[] {
  const isAlike = (a: Member, b: Member) =>
    a.name === b.name && a.type === b.type && a.value === b.value;
  return present.flatMap((type) => {
    const [was, is] = [former, ours].map((list) => list.find(({ name }) => name === type.name));
    if (!was || was.type !== type.type) return type;
    if (!type.members) return !is && sameValue(type.values, was.values) ? [] : type;
    const members = type.members.filter(
      (member) =>
        is?.members?.some(({ name }) => name === member.name) ||
        !was.members?.some((old) => isAlike(old, member)),
    );
    return is || members.length > 0 ? { ...type, members } : [];
  });
}

/** As a game's code has it, with any more members that a project has given it. */
function follow(present: PropertyType, ours: PropertyType): PropertyType | undefined {
  if (present.type !== ours.type) return undefined;
  if (!ours.members) return { ...present, values: ours.values };
  const isTheirs = ({ name }: Member) => !ours.members?.some((member) => member.name === name);
  const members = [...ours.members, ...(present.members ?? []).filter(isTheirs)];
  return { ...present, color: ours.color, members };
}

/** An earlier release's class has fewer parts than today's, but at least this many. */
const LEAST_RELEASED_PARTS = 3;

/** Undefined unless `present` is a copy of ours: it has half of the `usual` parts, or several and no others. */
function update(
  present: PropertyType,
  ours: PropertyType,
  usual: PropertyType,
): PropertyType | undefined {
  const partsOf = ({ members, values }: PropertyType) =>
    members?.map(({ name }) => name) ?? values ?? [];
  const missing = partsOf(ours).filter((name) => !partsOf(present).includes(name));
  const lacking = partsOf(usual).filter((name) => missing.includes(name));
  const isOlder =
    partsOf(present).length >= LEAST_RELEASED_PARTS &&
    partsOf(present).every((name) => partsOf(ours).includes(name));
  const isCopy = isOlder || lacking.length <= partsOf(usual).length / 2;
  if (present.type !== ours.type || !isCopy) return undefined;
  if (!ours.members) return { ...present, values: [...partsOf(present), ...missing] };
  const ourMember = (member: Member) => ours.members?.find(({ name }) => name === member.name);
  const members = (present.members ?? []).map(
    (member) => (isOnceZero(ours.name, member) && ourMember(member)) || member,
  );
  const added = ours.members.filter(({ name }) => missing.includes(name));
  return { ...present, members: [...members, ...added] };
}
