// Where Excalibur 0.32 differs from 1.x, whose types this library is written against.

/** Reads such a member as `isLoaded`, which is a getter in 1.x and a method in 0.32. */
export function flagOf<Name extends string>(owner: Record<Name, boolean>, name: Name): boolean {
  const member = owner[name] as boolean | (() => boolean);
  return typeof member === 'function' ? member.call(owner) : member;
}

/** A value for such a member of our own: 0.32 calls it for `answer`, and 1.x takes it as true. */
export function callableFlag(answer: () => boolean): boolean {
  return answer as unknown as boolean;
}
