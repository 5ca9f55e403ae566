import { EX_VERSION } from 'excalibur';

// Where Excalibur 0.32 differs from 1.x, whose types Isorama is written against. Members such as
// `isLoaded` are getters in 1.x, and methods in 0.32.

const HAS_FLAG_METHODS = EX_VERSION.startsWith('0.');

/** Reads such a member of Excalibur's. */
export function flagOf<Name extends string>(owner: Record<Name, boolean>, name: Name): boolean {
  return HAS_FLAG_METHODS ? (owner[name] as unknown as () => boolean)() : owner[name];
}

/** What such a member of our own must give, for Excalibur to read `value` from it. */
export function asFlag(value: boolean): boolean {
  return HAS_FLAG_METHODS ? ((() => value) as unknown as boolean) : value;
}
