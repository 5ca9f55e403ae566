import { describeProperties } from '@isorama/sim-core/level';
import type { Property } from '../model/types';
import { nodeTypeOf } from './node-types';

export type Member = Pick<Property, 'name' | 'type' | 'value' | 'propertyType'>;

/** Isorama 0.1.0 wrote these members of its classes as 0, where it meant unset. */
const ONCE_ZERO: Readonly<Record<string, readonly string[] | undefined>> = {
  Unit: ['team', 'health', 'speed'],
  Spawner: ['team', 'count'],
  Pickup: ['amount'],
  Building: ['team'],
  Zone: ['team'],
};

export const isOnceZero = (className: string, { name, value }: Member) =>
  value === 0 && ONCE_ZERO[className]?.includes(name) === true;

/** Whether a member of one of Isorama's own classes only repeats the node type's default. */
export function saysNothing(className: string, member: Member): boolean {
  const type = nodeTypeOf(className);
  const described =
    type && describeProperties(type.schema).find(({ name }) => name === member.name);
  if (!type || !described) return false;
  const blank = described.kind === 'node' ? 0 : '';
  return member.value === (described.default ?? blank) || isOnceZero(type.name, member);
}
