import type { Property } from './types';

const named = (name: string) => (property: Property) =>
  property.name.trim().toLowerCase() === name.trim().toLowerCase();

/** Prefers the exact spelling, since Tiled allows names that differ only in case. */
export function findProperty(list: readonly Property[], name: string): Property | undefined {
  return list.find((property) => property.name === name) ?? list.find(named(name));
}

/** Replaces the property of that name, or adds it in Tiled's order, which is by name. */
export function withProperty(list: readonly Property[], property: Property): Property[] {
  const old = list.findIndex(({ name }) => name === property.name);
  if (old >= 0) return list.with(old, property);
  const after = list.findIndex(({ name }) => name > property.name);
  return list.toSpliced(after < 0 ? list.length : after, 0, property);
}
