import { MAX_REPLAY_BYTES, readReplay, type Replay } from '@isorama/match';
import { InputError } from '@isorama/sim-core';
import { readBytes } from '../disk/input';
import { describeOutcome } from './outcome';
import { playBack, type Playback } from './play-back';

export interface ReplayOptions {
  verify?: boolean;
  allowScripts?: boolean;
  json?: boolean;
}

export async function replay(file: string, options: ReplayOptions): Promise<void> {
  const { verify, json } = options;
  const bytes = await readBytes(file, MAX_REPLAY_BYTES);
  const recorded = readReplay(bytes, file);
  const played = await playAgain(recorded, bytes, file, options);
  if ('differences' in played) {
    if (!verify) return showFilm(recorded, played.differences, json);
    throw new InputError(`${file} cannot be verified: ${played.differences.join('; ')}.`);
  }
  const { ticks, hash } = played;
  const checked = verify
    ? `All ${recorded.hashes.length} hashes match.`
    : 'It ends as it was recorded.';
  console.log(json ? JSON.stringify({ ticks, hash }) : `${ticks} ticks, hash ${hash}. ${checked}`);
}

async function playAgain(
  recorded: Replay,
  bytes: Uint8Array,
  file: string,
  { verify, allowScripts }: ReplayOptions,
): Promise<Playback> {
  const { level, config } = recorded;
  if (!level.game || !(verify || allowScripts)) return playBack(recorded, { name: file, verify });
  if (!allowScripts) await (await import('./replay-trust')).checkOwnGame(file, level.game);
  const { playBackGuarded } = await import('./guarded-game');
  return playBackGuarded({ name: 'replay', level, config, file, bytes, verify });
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
  const result = { ticks, hash, winner, ending, differences };
  console.log(json ? JSON.stringify(result) : lines.join('\n'));
}
