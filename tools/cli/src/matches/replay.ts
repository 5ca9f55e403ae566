import { MAX_REPLAY_BYTES, playReplay, readReplay, ReplayDiffers } from '@isorama/match';
import type { MatchResult, Replay } from '@isorama/match';
import { InputError } from '@isorama/sim-core';
import { readBytes } from '../disk/input';
import { describeOutcome } from './outcome';

export interface ReplayOptions {
  verify?: boolean;
  json?: boolean;
}

export async function replay(file: string, { verify, json }: ReplayOptions): Promise<void> {
  const recorded = readReplay(await readBytes(file, MAX_REPLAY_BYTES), file);
  let result: MatchResult;
  try {
    result = playReplay(recorded, { name: file, verify }).result();
  } catch (error) {
    if (!(error instanceof ReplayDiffers)) throw error;
    if (!verify) return showFilm(recorded, error.differences, json);
    throw new InputError(`${file} cannot be verified: ${error.differences.join('; ')}.`);
  }
  const { ticks, hash } = result;
  const checked = verify
    ? `All ${recorded.hashes.length} hashes match.`
    : 'It ends as it was recorded.';
  console.log(json ? JSON.stringify({ ticks, hash }) : `${ticks} ticks, hash ${hash}. ${checked}`);
}

/** How a replay ended, by its film alone. */
function showFilm({ film, ticks, hashes }: Replay, differences: string[], json?: boolean): void {
  const { winner, ending, over, teams } = film.frameAt(ticks);
  const units = teams.reduce((sum, { alive }) => sum + alive, 0);
  const hash = hashes[hashes.length - 1][1];
  const lines = [
    ...describeOutcome({ ticks, hash, winner, ending, metrics: {}, units, teams }, over),
    `That is from its film. It was not played again, since ${differences.join('; ')}.`,
  ];
  console.log(json ? JSON.stringify({ ticks, hash, winner, differences }) : lines.join('\n'));
}
