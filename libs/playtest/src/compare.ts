import { TICKS_PER_SECOND } from '@isorama/sim-core';
import { countNames, MOST_ENDINGS_SHOWN } from './endings';
import { sortedNames } from './metrics';
import { LEAST_PAIRS, shiftOf, sum, type Estimate } from './statistics';
import { Ending, playedIndexes, totalAt, type Tally } from './tally';
import { endingTitle } from './team-names';
import { nameText, oneLine } from './user-text';
import { matchesText, someMatchesText, type FigureUnit } from './wording';

/** All of a tally that a comparison reads. */
export type Outcomes = Pick<
  Tally,
  'endings' | 'endingNames' | 'ticks' | 'deaths' | 'stuckTicks' | 'metrics' | 'faulty'
>;

/** Leaves out the heat, which is most of a tally. */
export function outcomesOf(tally: Tally): Outcomes {
  const { endings, endingNames, ticks, deaths, stuckTicks, metrics, faulty } = tally;
  return { endings, endingNames, ticks, deaths, stuckTicks, metrics, faulty };
}

/** Each figure is over the seeds that both runs played to an end. */
export interface Change {
  title: string;
  unit: FigureUnit;
  before: number;
  after: number;
  difference: Estimate;
  /** `real` just when the interval of the difference leaves out zero; `unknown` when it has none. */
  kind: 'real' | 'noise' | 'unknown';
}

export interface Comparison {
  /** Show it before the rest. */
  warning?: string;
  headline: string;
  changes: Change[];
}

interface Figure {
  title: string;
  unit: FigureUnit;
  /** Seconds are counted in ticks, so that equal differences are exactly equal. */
  of(outcomes: Outcomes, index: number): number;
}

const MEANS: Figure[] = [
  { title: 'Match length', unit: 'seconds', of: ({ ticks }, at) => ticks[at] },
  { title: 'Deaths', unit: 'count', of: ({ deaths }, at) => deaths[at] },
  { title: 'Time stuck', unit: 'seconds', of: ({ stuckTicks }, at) => stuckTicks[at] },
];

/** The endings and the recorded names of a game, in either run. */
function figuresOfGame(runs: readonly Outcomes[], pairs: readonly number[]) {
  const counts = countNames(runs.flatMap((run) => pairs.map((index) => run.endingNames[index])));
  return {
    rates: counts.slice(0, MOST_ENDINGS_SHOWN).map(([name]): Figure => ({
      title: nameText(name),
      unit: 'share',
      of: ({ endingNames }, at) => Number(endingNames[at] === name),
    })),
    means: sortedNames(runs.flatMap(({ metrics }) => [...metrics.keys()])).map((name): Figure => ({
      title: `${oneLine(name)} (recorded)`,
      unit: 'count',
      of: (outcomes, at) => totalAt(outcomes, name, at),
    })),
  };
}

/** Pairs two runs with one time limit seed by seed, which cancels the luck that they share. */
export function compare(before: Outcomes, after: Outcomes, names: readonly string[]): Comparison {
  const pairs = playedIndexes(before).filter(
    (index) => (after.endings[index] ?? Ending.Failed) !== Ending.Failed,
  );
  const endings = new Set(pairs.flatMap((index) => [before.endings[index], after.endings[index]]));
  const rates = [...endings]
    .filter((ending) => ending !== Ending.Named)
    .sort((a, b) => Number(a < 0) - Number(b < 0) || Math.abs(a) - Math.abs(b))
    .map((ending): Figure => ({
      title: endingTitle(ending, names),
      unit: 'share',
      of: (outcomes, at) => Number(outcomes.endings[at] === ending),
    }));

  const game = figuresOfGame([before, after], pairs);
  const measured = [...game.rates, ...rates, ...game.means, ...MEANS]
    .map(({ title, unit, of }) => {
      const [was, is] = [before, after].map((run) => pairs.map((index) => of(run, index)));
      return { title, unit, was, is, differences: is.map((value, at) => value - was[at]) };
    })
    .filter(({ was, is }) => sum(was) + sum(is) > 0);
  const moved = measured.filter(({ differences }) => differences.some(Boolean)).length;

  const changes = measured.map(({ title, unit, was, is, differences }): Change => {
    const options = { figures: Math.max(1, moved), isYesOrNo: unit === 'share' };
    const { value, low, high } = shiftOf(differences, options);
    const per = unit === 'seconds' ? TICKS_PER_SECOND : 1;
    return {
      title,
      unit,
      before: sum(was) / pairs.length / per,
      after: sum(is) / pairs.length / per,
      difference: { value: value / per, low: low / per, high: high / per },
      kind: high === Infinity ? 'unknown' : low > 0 || high < 0 ? 'real' : 'noise',
    };
  });

  const outcome = outcomeOf(changes, pairs.length, moved);
  const headline = `${outcome}, over ${matchesText(pairs.length)} with the same seeds.`;
  return { warning: warningOf(before, after, pairs), headline, changes };
}

function outcomeOf(changes: readonly Change[], pairs: number, moved: number): string {
  if (pairs < LEAST_PAIRS || changes.some(({ kind }) => kind === 'unknown'))
    return 'It is too soon to tell';
  if (changes.some(({ kind }) => kind === 'real')) return 'The change is more than noise';
  return moved > 0 ? 'The change is within noise' : 'No figure changed';
}

function warningOf(before: Outcomes, after: Outcomes, pairs: number[]): string | undefined {
  const shared = Math.min(before.endings.length, after.endings.length);
  const faulty = pairs.filter((index) => before.faulty.has(index) || after.faulty.has(index));
  const failed = shared - pairs.length;
  const sentences = [
    faulty.length > 0 &&
      `Bots crashed or were stuck in ${someMatchesText(faulty.length, shared)}, in one run or both, so a change may come from that.`,
    failed > 0 &&
      `Those that failed in either run are left out: ${someMatchesText(failed, shared)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
