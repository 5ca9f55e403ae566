import { describeProperties, type PropertyDescription } from '@isorama/sim-core/level';
import type { z } from 'zod';
import { checkFinite } from '../document/store';
import { isRaw } from '../format/records/codec';
import { memberTypesFor, typeOfValue } from '../format/records/properties';
import { findProperty, withProperty } from '../model/property-list';
import type { ClassMembers, Json, Property, PropertyType } from '../model/types';

const HOLDS: Record<PropertyType, readonly PropertyType[]> = {
  string: ['string'],
  color: ['string'],
  file: ['string'],
  int: ['int'],
  object: ['int'],
  float: ['int', 'float'],
  bool: ['bool'],
  class: ['class'],
  list: ['list'],
};

export const tiledTypeOf = ({ kind }: PropertyDescription): PropertyType =>
  kind === 'choice' ? 'string' : kind === 'node' ? 'object' : kind;

/** The Tiled type of a property that `schema` describes. */
export function describedType(schema: z.ZodObject | undefined, name: string) {
  const all = schema ? describeProperties(schema) : [];
  const found = all.find((one) => one.name.toLowerCase() === name.toLowerCase());
  return found && tiledTypeOf(found);
}

/** `list` with a property set, or without it for `undefined`. Its type is kept where it fits. */
export function withValue(
  list: readonly Property[],
  name: string,
  value: Json | undefined,
  wanted?: PropertyType,
  classMembers?: ClassMembers,
): readonly Property[] {
  const old = findProperty(list, name);
  if (value === undefined) return list.filter((property) => property !== old);
  checkFinite(name, value);
  const plain = typeOfValue(value);
  const type = [wanted, old?.type].find((type) => type && HOLDS[type]?.includes(plain)) ?? plain;
  const kept = old?.type === type ? old : undefined;
  const membertypes =
    kept && isRaw(value) && memberTypesFor({ ...kept.extra, ...kept }, value, classMembers);
  const typed = membertypes && { extra: { ...kept.extra, membertypes } };
  return withProperty(list, {
    ...kept,
    ...(typed || undefined),
    name: old?.name ?? name,
    type,
    value,
  });
}
