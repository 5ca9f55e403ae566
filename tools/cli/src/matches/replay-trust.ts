import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError, type GameSource } from '@isorama/sim-core';
import { gameAround } from '../maps/project-game';

const isSame = (a: unknown, b: unknown) =>
  isDeepStrictEqual(structuredClone(a), structuredClone(b));

/**
 * A replay's game may be run unasked if it is the very code of the project that the user is in, or
 * that the replay is in. @throws InputError if it is not.
 */
export async function checkOwnGame(file: string, recorded: GameSource): Promise<void> {
  // A project that cannot be read vouches for nothing.
  const found = await Promise.all(
    ['.', dirname(file)].map((folder) => gameAround(folder).catch(() => undefined)),
  );
  if (found.some((game) => isSame(game, recorded))) return;
  const own = found.findLast((game) => game !== undefined);
  const cause = own
    ? `the project’s game has changed since it was recorded${changeIn(own, recorded)}`
    : 'no project here or beside it has its game';
  throw new InputError(
    `${file} cannot be verified: ${cause}. Add --allow-scripts to run the copy that it holds, if you trust whoever made it.`,
  );
}

/** It names only the project's own files, since a replay's names could be any text. */
function changeIn({ sources }: GameSource, recorded: GameSource): string {
  const changed = Object.keys(sources).find((path) => sources[path] !== recorded.sources[path]);
  return changed ? `, in ${changed}` : '';
}
