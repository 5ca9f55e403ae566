import type { Level } from '@isorama/sim-core';

/** By unit id, the names of the nodes that a match starts with. It numbers those first, from 1. */
export function unitNamesOf({ units }: Level): ReadonlyMap<number, string> {
  return new Map(units.flatMap(({ name }, index) => (name ? [[index + 1, name]] : [])));
}
