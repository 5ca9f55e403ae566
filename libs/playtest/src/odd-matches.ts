import { TICKS_PER_SECOND, type TilePoint } from '@isorama/sim-core';
import type { EndingRate } from './endings';
import type { HeatGrid } from './heat-grid';
import { playedIndexes, type Moment, type Tally } from './tally';
import { figureText, percentText } from './wording';

/** An ending is rare below this share of matches. */
const RARE = 0.2;

/** A match worth watching, and the moment to watch. */
export interface OddMatch extends Moment {
  kind: 'failure' | 'scriptError' | 'stuck' | 'rare' | 'length';
  text: string;
  at?: TilePoint;
}

const secondsText = (ticks: number) => figureText(ticks / TICKS_PER_SECOND, 'seconds');

/** The worst come first. */
export function findOddMatches(
  tally: Tally,
  grid: HeatGrid,
  endings: readonly EndingRate[],
): OddMatch[] {
  const { ticks, mostStuck } = tally;
  const odd: OddMatch[] = [];
  const addEnd = (kind: OddMatch['kind'], index: number, text: string) =>
    odd.push({ kind, seed: index + 1, tick: ticks[index], text });

  for (const { message, seed, tick } of tally.failures.first)
    odd.push({ kind: 'failure', seed, tick, text: `Failed: ${message}` });
  const told = new Set<string>();
  for (const { message, seed, tick } of tally.scriptErrors.first) {
    // The error shows once its tick has run.
    if (!told.has(message)) odd.push({ kind: 'scriptError', seed, tick: tick + 1, text: message });
    told.add(message);
  }
  if (mostStuck) {
    const { seed, tick, key, total } = mostStuck;
    const text = `Units were stuck for ${secondsText(total)}`;
    odd.push({ kind: 'stuck', seed, tick, text, at: grid.middleOf(key) });
  }
  for (const { ending, name, title, count, rate } of endings) {
    if (count === 0 || rate.value >= RARE) continue;
    const text = `Rare: ${title} (${percentText(rate.value)})`;
    const index =
      name === undefined ? tally.endings.indexOf(ending) : tally.endingNames.indexOf(name);
    // A rare ending that gives a team its rare win is one match to watch.
    if (!odd.some(({ kind, seed }) => kind === 'rare' && seed === index + 1))
      addEnd('rare', index, text);
  }

  const played = playedIndexes(tally);
  const [shortest, longest] = [1, -1].map((way) =>
    played.reduce(
      (best, index) => (way * ticks[index] < way * ticks[best] ? index : best),
      played[0],
    ),
  );
  if (ticks[shortest] < ticks[longest]) {
    addEnd('length', shortest, `Shortest: ${secondsText(ticks[shortest])}`);
    addEnd('length', longest, `Longest: ${secondsText(ticks[longest])}`);
  }
  return odd;
}
