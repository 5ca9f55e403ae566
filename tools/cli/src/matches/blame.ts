import { InputError } from '@isorama/sim-core/error';

/** Throws again, with a fault in the input opened by where it came from. */
export function blame(source: string, error: unknown): never {
  throw error instanceof InputError ? new InputError(`${source}: ${error.message}`) : error;
}

/** Runs `work`, and blames `source` for any fault in the input. */
export function blaming<Result>(source: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    blame(source, error);
  }
}
