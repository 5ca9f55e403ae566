import { InputError } from '@isorama/sim-core/error';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** The same for names that Windows or macOS would take for one. */
const foldName = (name: string) => name.normalize('NFC').toLowerCase();

/**
 * An absolute path as the disk spells it, since a map made on Windows may name `Tiles.PNG` as
 * `tiles.png`. Parts that match nothing are kept as they are.
 */
export async function matchLetterCase(path: string): Promise<string> {
  if (existsSync(path) || dirname(path) === path) return path;
  const folder = await matchLetterCase(dirname(path));
  const name = basename(path);
  const names: string[] = await readdir(folder).catch(() => []);
  const matches = names.filter((other) => foldName(other) === foldName(name));
  if (names.includes(name) || matches.length === 0) return join(folder, name);
  if (matches.length > 1) {
    const choices = matches.map((match) => `"${match}"`).join(' or ');
    throw new InputError(`"${name}" in ${folder} could be ${choices}.`);
  }
  return join(folder, matches[0]);
}
