import { InputError } from '@isorama/sim-core/error';
import { quote, typedFlag } from '@isorama/sim-core/text';
import { LIMITS } from '../format/limits';
import type { Property } from '../model/types';
import { foldName } from '../settings/classes';

// The properties that Tiled's automapping reads, under Tiled's names and with its defaults.

/** Set on a rule map for all of its rules, or on a rectangle of `rule_options` for those inside it. */
export const RULE_OPTIONS = {
  ModX: 1,
  ModY: 1,
  OffsetX: 0,
  OffsetY: 0,
  Probability: 1,
  Disabled: false,
  NoOverlappingOutput: false,
  IgnoreLock: false,
};
export type RuleOptions = typeof RULE_OPTIONS;

export const MAP_OPTIONS = {
  ...RULE_OPTIONS,
  DeleteTiles: false,
  AutomappingRadius: 0,
  MatchOutsideMap: false,
  OverflowBorder: false,
  WrapBorder: false,
  MatchInOrder: false,
  /** What `NoOverlappingOutput` was called before Tiled 1.9. */
  NoOverlappingRules: false,
};
export type MapOptions = typeof MAP_OPTIONS;

export const INPUT_OPTIONS = {
  AutoEmpty: false,
  /** The older name of `AutoEmpty`. */
  StrictEmpty: false,
  IgnoreHorizontalFlip: false,
  IgnoreVerticalFlip: false,
  IgnoreDiagonalFlip: false,
  IgnoreHexRotate120: false,
};

/**
 * The options among `properties`, in any letter case and of any type that can mean one, and the
 * properties that are none. `place` says where they are written, for a message.
 */
export function readOptions<Options extends Record<string, number | boolean>>(
  defaults: Options,
  properties: readonly Property[],
  place: string,
): { stated: Partial<Options>; others: Property[] } {
  const stated: Record<string, number | boolean> = {};
  const others = properties.filter((property) => {
    const name = Object.keys(defaults).find((one) => foldName(one) === foldName(property.name));
    if (name) stated[name] = valueOf(name, typeof defaults[name] === 'boolean', property, place);
    return !name;
  });
  return { stated: stated as Partial<Options>, others };
}

function valueOf(name: string, isFlag: boolean, { value }: Property, place: string) {
  const text = `${value}`.trim();
  const refuse = (wanted: string) =>
    new InputError(`${place}: ${name} must be ${wanted}, and is ${quote(text)}.`);
  const number = text === '' ? NaN : Number(text);
  if (isFlag) {
    const flag = typedFlag(text);
    if (typeof flag !== 'boolean') throw refuse('true or false');
    return flag;
  }
  if (!Number.isFinite(number)) throw refuse('a number');
  if (name === 'AutomappingRadius' && number > LIMITS.automapRadius)
    throw refuse(`${LIMITS.automapRadius} at most`);
  const least = name.startsWith('Mod') ? 1 : name.startsWith('Offset') ? -Infinity : 0;
  return Math.max(least, name === 'Probability' ? number : Math.round(number));
}
