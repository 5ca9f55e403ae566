import { InputError } from '@isorama/sim-core/error';
import type { FailureKind } from '@isorama/project-files';
import { getSystemErrorMap } from 'node:util';

/** A request that cannot be met, with a message for the person who made it. */
export class Refusal extends InputError {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}

/** Puts a system error into words, after `subject`. Any other error is passed through. */
export function explain(subject: string, error: unknown): unknown {
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1];
  if (!cause) return error;
  return new Refusal(code === 'ENOENT' ? 'missing' : 'refused', `${subject}: ${cause}.`);
}
