import { TICKS_PER_SECOND } from '@isorama/sim-core';
import { chanceOfShift, meanOf, SIGNIFICANCE, type Estimate } from './statistics';
import { endingTitle } from './summary';
import { Ending, playedIndexes, type Tally } from './tally';
import { matchesText, type FigureUnit } from './wording';

export interface Change {
  title: string;
  unit: FigureUnit;
  before: number;
  after: number;
  difference: Estimate;
  /** Whether it is more than noise, allowing for how many figures are compared. */
  isReal: boolean;
}

export interface Comparison {
  headline: string;
  changes: Change[];
}

interface Figure {
  title: string;
  unit: FigureUnit;
  of(tally: Tally, index: number): number;
}

const MEANS: Figure[] = [
  { title: 'Match length', unit: 'seconds', of: ({ ticks }, at) => ticks[at] / TICKS_PER_SECOND },
  { title: 'Deaths', unit: 'count', of: ({ deaths }, at) => deaths[at] },
  {
    title: 'Time stuck',
    unit: 'seconds',
    of: ({ stuckTicks }, at) => stuckTicks[at] / TICKS_PER_SECOND,
  },
];

/** Pairs two runs seed by seed, which cancels the luck that they share. */
export function compare(before: Tally, after: Tally): Comparison {
  const pairs = playedIndexes(before).filter(
    (index) => (after.endings[index] ?? Ending.Failed) !== Ending.Failed,
  );
  const endings = new Set(pairs.flatMap((index) => [before.endings[index], after.endings[index]]));
  const rates = [...endings]
    .sort((a, b) => Number(a < 0) - Number(b < 0) || Math.abs(a) - Math.abs(b))
    .map((ending): Figure => ({
      title: endingTitle(ending),
      unit: 'share',
      of: (tally, at) => Number(tally.endings[at] === ending),
    }));

  const measured = [...rates, ...MEANS].map(({ title, unit, of }) => {
    const [was, is] = [before, after].map((tally) => pairs.map((index) => of(tally, index)));
    const differences = is.map((value, at) => value - was[at]);
    return {
      title,
      unit,
      before: meanOf(was).value,
      after: meanOf(is).value,
      difference: meanOf(differences),
      chance: chanceOfShift(differences),
      hasMoved: differences.some((difference) => difference !== 0),
    };
  });
  const moved = measured.filter(({ hasMoved }) => hasMoved).length;
  const changes = measured
    .filter((change) => change.before !== 0 || change.after !== 0)
    .map(({ chance, hasMoved, ...change }) => ({
      ...change,
      isReal: hasMoved && chance * moved < SIGNIFICANCE,
    }));

  const outcome = changes.some(({ isReal }) => isReal)
    ? 'The change is more than noise'
    : moved > 0
      ? 'The change is within noise'
      : 'No figure changed';
  const headline = `${outcome}, over ${matchesText(pairs.length)} with the same seeds.`;
  return { headline, changes };
}
