import { mergeJson } from '../format/json/merge';
import { parseJson } from '../format/json/parse';
import { toSource } from '../format/read';
import type { Raw } from '../format/records/codec';
import type { JsonObject, Property } from '../model/types';
import { readTiledProject } from '../settings/tiled-project';
import { describeProperties, tiledTypeOf, type PropertyDescription } from './describe';
import { NODE_TYPES, nodeTypeOf } from './node-types';

type Member = Pick<Property, 'name' | 'type' | 'value' | 'propertyType'>;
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
  const type = value === undefined && kind !== 'file' ? 'string' : tiledTypeOf(description);
  return {
    name,
    type,
    value: value ?? '',
    ...(choices && { propertyType: enumName(owner, name) }),
  };
}

/** The `propertyTypes` of a `.tiled-project` file, with which Tiled offers each node's properties. */
export function tiledClasses(): PropertyType[] {
  const nodeTypes = Object.values(NODE_TYPES);
  const enums = nodeTypes.flatMap(({ name: owner, schema }) =>
    describeProperties(schema).flatMap(({ name, choices: values }) =>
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
  const classes = nodeTypes.map(({ name, color, schema }) => ({
    name,
    type: 'class',
    color: color.replace('#', '#ff'),
    drawFill: true,
    useAs: ['object', 'tile'],
    members: describeProperties(schema).map((description) => memberOf(name, description)),
  }));
  return [...enums, ...classes].map((type, i) => ({ id: i + 1, ...type }));
}

/** Isorama 0.1.0 wrote these members of its classes as 0, where it meant unset. */
const ONCE_ZERO: Readonly<Record<string, readonly string[] | undefined>> = {
  Unit: ['team', 'health', 'speed'],
  Spawner: ['team', 'count'],
  Pickup: ['amount'],
  Building: ['team'],
  Zone: ['team'],
};

const isOnceZero = (className: string, { name, value }: Member) =>
  value === 0 && ONCE_ZERO[className]?.includes(name) === true;

/** Whether a member of one of Isorama's own classes only repeats the node type's default. */
export function saysNothing(className: string, member: Member): boolean {
  const type = nodeTypeOf(className);
  const described =
    type && describeProperties(type.schema).find(({ name }) => name === member.name);
  if (!type || !described) return false;
  return member.value === (described.default ?? '') || isOnceZero(type.name, member);
}

const BLANK_PROJECT = `${JSON.stringify({ folders: ['.'], propertyTypes: [] }, null, 4)}\n`;

/**
 * A `.tiled-project` with Isorama's classes added or brought up to date, or a new one. All else
 * keeps its bytes: the project's own types, their ids, and any default that someone has changed.
 * There is no `text` if nothing changes. `summary` tells a user what happened.
 */
export function withTiledClasses(
  path: string,
  bytes?: Uint8Array,
): { text?: string; summary: string } {
  // Nothing is written over a file that cannot be read.
  if (bytes) readTiledProject(path, bytes);
  const before = bytes ? toSource(bytes).text : BLANK_PROJECT;
  const base = parseJson(before) as Raw;
  const types = [...((base.propertyTypes ?? []) as PropertyType[])];
  const kept: string[] = [];
  let lastId = types.reduce((most, { id = 0 }) => Math.max(most, id), 0);
  const ours = tiledClasses();
  const indexOf = ({ name }: PropertyType) =>
    types.findIndex((one) => one.name.toLowerCase() === name.toLowerCase());
  const put = (type: PropertyType) => {
    const index = indexOf(type);
    const updated = index < 0 ? { ...type, id: ++lastId } : update(types[index], type);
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

/** Undefined if `present` is not a copy of ours, which is when it has under half of our parts. */
function update(present: PropertyType, ours: PropertyType): PropertyType | undefined {
  const partsOf = ({ members, values }: PropertyType) =>
    members?.map(({ name }) => name) ?? values ?? [];
  const missing = partsOf(ours).filter((name) => !partsOf(present).includes(name));
  if (present.type !== ours.type || missing.length > partsOf(ours).length / 2) return undefined;
  if (!ours.members) return { ...present, values: [...partsOf(present), ...missing] };
  const ourMember = (member: Member) => ours.members?.find(({ name }) => name === member.name);
  const members = (present.members ?? []).map(
    (member) => (isOnceZero(ours.name, member) && ourMember(member)) || member,
  );
  const added = ours.members.filter(({ name }) => missing.includes(name));
  return { ...present, members: [...members, ...added] };
}
