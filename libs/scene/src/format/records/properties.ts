import type { ClassMembers, Json, Property, PropertyType } from '../../model/types';
import { isRaw, list, record, text, type Field, type Raw } from './codec';

const anything: Field<NonNullable<Json>> = {
  fallback: '',
  always: 'both',
  decode: (raw) => raw as NonNullable<Json>,
  encode: (value) => value,
};

const property = record<Property>(
  'property',
  {
    name: text({ fallback: '', always: 'both' }),
    type: text({ fallback: 'string', always: 'json' }) as Field<PropertyType>,
    propertyType: text(),
    value: anything,
  },
  {
    write(one, raw, { rebase, format, classMembers, textPaths }) {
      const change = (path: Json) => rebase(`${path}`);
      raw.value = textPaths?.has(one)
        ? change(one.value)
        : mapValues(raw, 'file', change, classMembers);
      if (format === 'xml' && classMembers) Object.assign(raw, withMemberTypes(raw, classMembers));
    },
  },
);

export const properties = list(property);

/** Before 1.2, TMJ held properties as one object of values and another of types. */
export function upgradeProperties(raw: Raw): Raw {
  if (!isRaw(raw.properties)) return raw;
  const { propertytypes, ...rest } = raw;
  const types = isRaw(propertytypes) ? propertytypes : {};
  const entries = Object.entries(raw.properties);
  return {
    ...rest,
    properties: entries.map(([name, value]) => ({
      name,
      type: Object.hasOwn(types, name) ? types[name] : typeOfValue(value),
      value,
    })),
  };
}

export function typeOfValue(value: unknown): PropertyType {
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float';
  if (typeof value === 'boolean') return 'bool';
  if (Array.isArray(value)) return 'list';
  return isRaw(value) ? 'class' : 'string';
}

/**
 * A class's members as properties. TMJ gives them no types, so where a value does not tell its
 * own, a file converted from TMX keeps it in `membertypes`, which Tiled ignores.
 */
export function membersOf(raw: Raw, classMembers?: ClassMembers): Raw[] {
  const { value, membertypes, propertytype = raw.propertyType } = raw;
  const types = isRaw(membertypes) ? membertypes : {};
  const defined = classMembers?.(`${propertytype}`) ?? [];
  return Object.entries(isRaw(value) ? value : {}).map(([name, member]) => {
    const known = defined.find((one) => one.name === name);
    return {
      name,
      type: known?.type ?? typeOfValue(member),
      ...(known?.propertyType && { propertytype: known.propertyType }),
      ...(Object.hasOwn(types, name) && isRaw(types[name]) && types[name]),
      value: member,
    };
  });
}

/** A property with the types of its members spelt out, at any depth, as TMX needs them. */
function withMemberTypes(raw: Raw, classMembers: ClassMembers): Raw {
  const inner = (part: unknown) => (isRaw(part) ? withMemberTypes(part, classMembers) : {});
  if (raw.type === 'list' && Array.isArray(raw.value))
    return { ...raw, value: raw.value.map(inner) };
  if (raw.type !== 'class' || !isRaw(raw.value)) return raw;
  return { ...raw, ...classOf(membersOf(raw, classMembers).map(inner)) };
}

/**
 * The `membertypes` that keep a class property's members of the types that they have, once it takes
 * another value: a float that is set to 3 would else read as an int.
 */
export function memberTypesFor(
  raw: Raw,
  value: Raw,
  classMembers?: ClassMembers,
): Json | undefined {
  const isDefined = classMembers?.(`${raw.propertytype ?? raw.propertyType}`);
  if (isDefined) return raw.membertypes as Json | undefined;
  const members = membersOf(raw).map((member) => {
    const { membertypes, ...kind } = member;
    const next = value[`${member.name}`];
    const inner = isRaw(next) ? memberTypesFor(member, next, classMembers) : membertypes;
    return { ...kind, value: next, ...(inner !== undefined && { membertypes: inner }) };
  });
  return classOf(members.filter((member) => member.value !== undefined)).membertypes as
    Json | undefined;
}

/** The inverse of `membersOf`. */
export function classOf(members: readonly Raw[]): Raw {
  const typed = members.flatMap(({ name, value, ...kind }) =>
    kind.type === typeOfValue(value) && Object.keys(kind).length === 1 ? [] : [[name, kind]],
  );
  const value = Object.fromEntries(members.map((member) => [member.name, member.value]));
  return typed.length > 0 ? { value, membertypes: Object.fromEntries(typed) } : { value };
}

/** A property's value, with `change` applied to each value of one type in it, at any depth. */
export function mapValues(
  raw: Raw,
  wanted: PropertyType,
  change: (value: Json) => Json,
  classMembers?: ClassMembers,
): Json {
  const { type, value } = raw;
  const inner = (part: Raw) => mapValues(part, wanted, change, classMembers);
  if (type === wanted) return change(value as Json);
  if (type === 'list' && Array.isArray(value)) {
    return value.map((item) => (isRaw(item) ? { ...item, value: inner(item) } : item));
  }
  if (type === 'class' && isRaw(value)) {
    return Object.fromEntries(
      membersOf(raw, classMembers).map((member) => [member.name, inner(member)]),
    );
  }
  return value as Json;
}
