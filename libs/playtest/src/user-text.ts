import { findName } from '@isorama/sim-core/text';
// Apart from wording.ts, whose number formats take time to load.

/** Users' text as one line, with nothing that a terminal would obey or that turns the rest around. */
export const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();

/** A name from a game, set apart from our own words. */
export const nameText = (name: string): string => `“${oneLine(name)}”`;

/** As `findName`, however its accents were typed. */
export function findOwnName(given: string, names: readonly string[]): string | undefined {
  const plain = names.map((name) => name.normalize().trim());
  const found = findName(given.normalize(), plain);
  return found === undefined ? undefined : names[plain.indexOf(found)];
}
