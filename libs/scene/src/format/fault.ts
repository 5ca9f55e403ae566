import { InputError } from '@isorama/sim-core/error';

/** What is wrong inside a file. On its way out it gathers the records that it lies in. */
export class Fault extends Error {
  readonly place: string[] = [];
}

export function within<T>(place: () => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) error.place.unshift(place());
    throw error;
  }
}

export function inFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const place = error.place.filter(Boolean).slice(-4).join(', ');
    throw new InputError([path, place, error.message].filter(Boolean).join(': '));
  }
}
