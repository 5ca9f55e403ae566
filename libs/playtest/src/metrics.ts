import { meanOf, type Estimate } from './statistics';
import { playedIndexes, totalAt, type Tally } from './tally';
import { oneLine } from './user-text';

/** One of the names that a game recorded. */
export interface MetricMean {
  name: string;
  title: string;
  /** Of a match's total. */
  mean: Estimate;
}

export const sortedNames = (names: Iterable<string>): string[] => [...new Set(names)].sort();

export function metricMeans(tally: Tally): MetricMean[] {
  const played = playedIndexes(tally);
  return sortedNames(tally.metrics.keys()).map((name) => {
    const totals = played.map((index) => totalAt(tally, name, index));
    return { name, title: oneLine(name), mean: meanOf(totals) };
  });
}
