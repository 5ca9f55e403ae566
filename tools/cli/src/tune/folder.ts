import { mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { hashData } from '@isorama/sim-core';
import { claimFolder, type Claim, type Traits } from '../sweep/claim';

export interface TuneFolder extends Claim {
  path: string;
  /** Call it once the search has ended. Only a folder that the user named is kept. */
  discard(): void;
}

/** Without `out`, a search has a folder in the user's cache, which the same command finds again. */
export function claimTuneFolder(out: string | undefined, traits: Traits): TuneFolder {
  if (out !== undefined) return { ...claimFolder(out, traits), path: out, discard() {} };
  const claim = (path: string) => ({
    ...claimFolder(path, traits),
    path,
    discard: () => rmSync(path, { recursive: true, force: true }),
  });
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const cache = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache');
  try {
    return claim(join(cache, 'isorama', 'tune', hashData(JSON.stringify(traits))));
  } catch {
    // The same search is running already, or there is no cache to write to.
    console.error('warning: this search cannot be resumed, unless it is given --out.');
    const spare = claim(mkdtempSync(join(tmpdir(), 'isorama-tune-')));
    return { ...spare, release: spare.discard };
  }
}
