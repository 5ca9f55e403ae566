import { distance } from 'fastest-levenshtein';

const fold = (name: string) => name.toLowerCase().replace(/[\s_-]+/g, '');

/**
 * The one of `names` that `given` looks like a slip for. People's own words are often one letter
 * from ours (Bone and Zone, locked and blocked), but a slip seldom changes the first letter.
 */
export function intendedName<Name extends string>(given: string, names: readonly Name[]) {
  const typed = fold(given);
  const close = names.filter((name) => {
    const wanted = fold(name);
    if (Math.abs(typed.length - wanted.length) > 2) return false;
    const slips = distance(typed, wanted);
    const sorted = (text: string) => [...text].sort().join('');
    if (slips <= 2 && sorted(typed) === sorted(wanted)) return true;
    const allowed = wanted.length >= 7 ? 2 : wanted.length >= 4 ? 1 : 0;
    return typed[0] === wanted[0] && slips <= allowed;
  });
  return close.sort((a, b) => distance(typed, fold(a)) - distance(typed, fold(b))).at(0);
}

/** A sentence to add to a message, with a space before it; or nothing. */
export function didYouMean(given: string, names: readonly string[]): string {
  const guess = intendedName(given, names);
  return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}
