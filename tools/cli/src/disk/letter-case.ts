import { InputError } from '@isorama/sim-core/error';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** The same for names that Windows or macOS would take for one. */
export const foldName = (name: string) => name.normalize('NFC').toLowerCase();

/** By folder, the names in it, by their folded form. */
export type Listings = Map<string, Promise<Map<string, string[]>>>;

async function listingOf(folder: string): Promise<Map<string, string[]>> {
  const listing = new Map<string, string[]>();
  for (const name of await readdir(folder).catch(() => [])) {
    listing.set(foldName(name), [...(listing.get(foldName(name)) ?? []), name]);
  }
  return listing;
}

/**
 * An absolute path as the disk spells it, since a map made on Windows may name `Tiles.PNG` as
 * `tiles.png`. Parts that match nothing are kept as they are. Calls that share `listings` read
 * each folder once.
 */
export async function matchLetterCase(
  path: string,
  listings: Listings = new Map(),
): Promise<string> {
  if (existsSync(path) || dirname(path) === path) return path;
  const folder = await matchLetterCase(dirname(path), listings);
  const name = basename(path);
  const listing = listings.get(folder) ?? listingOf(folder);
  listings.set(folder, listing);
  const matches = (await listing).get(foldName(name)) ?? [];
  if (matches.includes(name) || matches.length === 0) return join(folder, name);
  if (matches.length > 1) {
    const choices = matches.map((match) => `"${match}"`).join(' or ');
    throw new InputError(`"${name}" in ${folder} could be ${choices}.`);
  }
  return join(folder, matches[0]);
}
