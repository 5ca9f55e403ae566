import { InputError } from '@isorama/sim-core/error';
import { MAX_SETTINGS_BYTES, parseSettings } from '@isorama/sim-core/settings-file';
import { readUpTo } from './read';

/** @throws InputError that names the file and the cause. */
export function readBytes(path: string, mostBytes: number): Promise<Uint8Array> {
  return readUpTo(mostBytes, path).catch(({ message }: Error) => {
    throw new InputError(`${path}: ${message}`);
  });
}

export async function readSettings(path: string): Promise<Record<string, unknown>> {
  return parseSettings(await readBytes(path, MAX_SETTINGS_BYTES), path);
}
