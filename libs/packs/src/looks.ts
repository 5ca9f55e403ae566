import { pickName } from '@isorama/sim-core/text';
import { BUILDING_KINDS } from './armies/level';
import { PICKUP_KINDS } from './combat/level';

/** The built-in figures that a role can be drawn as. A hero has one for each form. */
export const LOOKS = [
  'survivor',
  'monster',
  'human',
  'animal',
  'soldier',
  'crew',
  'scout',
] as const;
export type Look = (typeof LOOKS)[number];

/** Those of a Door, a Switch and an Exit. */
export const FIXTURE_LOOKS = ['door', 'switch', 'exit'] as const;

/** Every look that has a name, and needs no file. */
export const BUILT_IN_LOOKS = [
  ...LOOKS,
  ...PICKUP_KINDS,
  ...BUILDING_KINDS,
  ...FIXTURE_LOOKS,
] as const;

/** Whether a look is a file, and not a built-in one. */
export const isLookPath = (look: string) => /\.[^/\\]+$/.test(look);

/**
 * How frames name a look that code or a setting gives: a built-in one, or a path from the project's
 * folder. Only the looks of a scene's nodes begin with `./`, and those go from the scene's folder.
 * @throws InputError that `subject` opens, if it is neither.
 */
export function lookNamed(subject: string, given: string): string {
  return isLookPath(given)
    ? given.replaceAll('\\', '/').replace(/^(\.\/)+/, '')
    : pickName(subject, given, BUILT_IN_LOOKS);
}
