// No type checker stands between a script and the API, so each argument is checked as it arrives.

/** A value as a line of text, for logs and errors. */
export function textOf(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  const plain = (_: string, part: unknown) => {
    if (typeof part === 'bigint') return String(part);
    return part instanceof Set || part instanceof Map ? [...part] : part;
  };
  try {
    return JSON.stringify(value, plain);
  } catch {
    return 'an object that contains itself';
  }
}

export function wrongArgument(subject: string, given: unknown, wanted: string): TypeError {
  const shown = typeof given === 'string' ? JSON.stringify(given) : textOf(given);
  return new TypeError(`${subject} is ${shown}, but must be ${wanted}.`);
}

export function finite(subject: string, given: number): number {
  if (!Number.isFinite(given)) throw wrongArgument(subject, given, 'a finite number');
  return given;
}

/** Infinity is allowed. */
export function notNegative(subject: string, given: number): number {
  if (typeof given !== 'number' || !(given >= 0))
    throw wrongArgument(subject, given, 'a number, 0 or more');
  return given;
}

export function listOf<Item>(subject: string, given: Iterable<Item>): Item[] {
  if (typeof given !== 'object' || typeof given?.[Symbol.iterator] !== 'function')
    throw wrongArgument(subject, given, 'an array or a set');
  return [...given];
}

export function idOf(given: number): number {
  if (!Number.isInteger(given)) throw wrongArgument('An id', given, 'a whole number');
  return given;
}

export const idsOf = (subject: string, given: Iterable<number>): number[] => [
  ...new Set(listOf(subject, given).map(idOf)),
];
