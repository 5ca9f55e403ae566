import { closest, distance } from 'fastest-levenshtein';
import { InputError } from './input-error';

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

/** A value as a message shows it. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** The one of `names` that `given` spells: exactly, or else in another letter case. */
export function findName<Name extends string>(given: string, names: readonly Name[]) {
  const wanted = given.trim().toLowerCase();
  return (
    names.find((name) => name === given) ?? names.find((name) => name.toLowerCase() === wanted)
  );
}

export function notOneOf(subject: string, given: unknown, names: readonly string[]): string {
  const guess = names.length > 0 ? closest(String(given), names) : '';
  const hint = guess && distance(String(given), guess) <= 2 ? ` Did you mean "${guess}"?` : '';
  const choices = names.length > 0 ? `must be one of: ${names.join(', ')}` : 'there are none';
  return `${subject} is ${JSON.stringify(given)}, but ${choices}.${hint}`;
}

/** As `findName`. @throws InputError that `subject` opens, if there is none. */
export function pickName<Name extends string>(
  subject: string,
  given: string,
  names: readonly Name[],
): Name {
  const name = findName(String(given), names);
  if (name !== undefined) return name;
  throw new InputError(notOneOf(subject, given, names));
}
