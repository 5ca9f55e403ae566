import { rateOf, type Estimate } from './statistics';
import { Ending, playedIndexes, type Tally } from './tally';
import { endingTitle } from './team-names';
import { nameText } from './user-text';

export interface EndingRate {
  /** A team's index, or an `Ending`. */
  ending: number;
  /** The game's own, if that is `Ending.Named`. Such a match may also be a team's win. */
  name?: string;
  title: string;
  count: number;
  rate: Estimate;
}

/** A game may make up names as it goes, so only this many of its endings are shown. */
export const MOST_ENDINGS_SHOWN = 12;

/** How often each name comes, the most common first. */
export function countNames(names: readonly (string | null)[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const name of names) if (name !== null) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1));
}

/** A game's own endings, each team's wins, and then draws and undecided matches if there were any. */
export function endingRates(
  tally: Tally,
  teams: readonly number[],
  names: readonly string[],
): EndingRate[] {
  const matches = playedIndexes(tally).length;
  const own = countNames(tally.endingNames)
    .slice(0, MOST_ENDINGS_SHOWN)
    .map(([name, count]) => ({ ending: Ending.Named, name, title: nameText(name), count }));
  // A game that names no winner has no use for rows of zeros.
  const hasWins = own.length === 0 || tally.endings.some((ending) => ending >= 0);
  const rest = [...(hasWins ? teams : []), Ending.Draw, Ending.GaveUp, Ending.Undecided]
    .map((ending) => {
      const count = tally.endings.filter((other) => other === ending).length;
      return { ending, title: endingTitle(ending, names), count };
    })
    .filter(({ ending, count }) => ending >= 0 || count > 0);
  return [...own, ...rest].map((row) => ({ ...row, rate: rateOf(row.count, matches) }));
}
