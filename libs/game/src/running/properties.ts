import {
  describeProperties,
  findName,
  InputError,
  readProperties,
  type WrittenProperties,
} from '@isorama/sim-core';
import type { z } from 'zod';
import type { Data, Thing } from '../api/things';
import { checkPlain } from './arguments';

/** A node or a unit that a property refers to. It is looked up each time, since it may have gone. */
export interface Referent {
  /** Left out if any will do. */
  class?: string;
  key?: string;
  get(): Thing | undefined;
}

/** Finds what a reference means: an object's key, or as people type it, its id or its name. */
export type Finder = (reference: unknown) => Referent[];

/**
 * What is written on a node, read by its definition's schema.
 * @throws InputError that `place` opens.
 */
export function readValues(
  schema: z.ZodObject,
  written: WrittenProperties,
  place: string,
  find: Finder,
) {
  const names = Object.keys(written);
  const valueOf = (name: string) => {
    const key = findName(name, names);
    return key === undefined ? undefined : written[key];
  };
  const { values, faults } = readProperties(schema, { value: valueOf });
  if (faults.length > 0) throw new InputError(`${place}: ${faults[0].message}`);

  for (const { name, classes } of describeProperties(schema)) {
    if (!classes || values[name] === undefined) continue;
    const found = find(values[name]);
    const fitting = found.filter(
      (one) => classes.length === 0 || one.class === undefined || findName(one.class, classes),
    );
    if (fitting.length !== 1) {
      const wanted = classes.length > 0 ? `a ${classes.join(' or a ')}` : 'an object';
      const given =
        fitting.length > 1
          ? `${fitting.length} have that name`
          : found.length > 0
            ? `it refers to ${found[0].class ? `a ${found[0].class}` : 'an object of no class'}`
            : 'the scene has no such object in play';
      throw new InputError(`${place}: ${name} must refer to ${wanted}, but ${given}.`);
    }
    Object.defineProperty(values, name, { get: fitting[0].get, enumerable: true });
  }
  return Object.freeze(values) as Data;
}

/** Properties that a game's code gives, as a scene would hold them. */
export function writeValues(
  schema: z.ZodObject,
  given: Data = {},
  place: string,
): WrittenProperties {
  const described = describeProperties(schema);
  const entries = Object.entries(given).flatMap(([name, value]) => {
    const description = described.find((one) => one.name === name);
    if (!description) {
      const names = described.map((one) => one.name).join(', ') || 'none';
      throw new InputError(`${place} has no property "${name}". It has: ${names}.`);
    }
    if (value === undefined) return [];
    return [[name, description.classes ? { node: `#${(value as Thing).id}` } : value]];
  });
  const written = Object.fromEntries(entries);
  checkPlain(written, () => `${place}: properties`);
  return written;
}
