import { Ending, type Summary } from '@isorama/playtest';
import type { Expectation, FIGURE_NAMES } from './expectations';

const rateOf = (wanted: number) => (summary: Summary) =>
  summary.endings.find(({ ending }) => ending === wanted)?.rate.value ?? 0;

/** Each is undefined where a level has no such thing. */
const FIGURES: Record<(typeof FIGURE_NAMES)[number], (summary: Summary) => number | undefined> = {
  drawRate: rateOf(Ending.Draw),
  undecidedRate: rateOf(Ending.Undecided),
  seconds: ({ seconds }) => seconds.value,
  deaths: ({ deaths }) => deaths.value,
  stuckSeconds: ({ stuckSeconds }) => stuckSeconds.value,
  coverage: ({ coverage }) => coverage,
  chokePoints: ({ chokePoints }) => chokePoints.length,
  scriptErrors: ({ scriptErrors }) => scriptErrors,
  stuckMatches: ({ stuckMatches }) => stuckMatches,
};

/** Every figure of one variant, by the name that `--expect` knows it by. */
export function figuresOf(summary: Summary): Record<string, number | undefined> {
  const teams = summary.endings.filter(({ ending }) => ending >= 0);
  return Object.fromEntries([
    ...teams.map(({ ending, rate }) => [`winRate.${ending}`, rate.value]),
    ...Object.entries(FIGURES).map(([name, read]) => [name, read(summary)]),
  ]);
}

/** A line for each expectation that does not hold. */
export function unmet(expectations: readonly Expectation[], summary: Summary): string[] {
  const figures = figuresOf(summary);
  return expectations.flatMap(({ figure, range, low, high }) => {
    const value = figures[figure];
    if (value === undefined)
      return `Expected ${figure}=${range}, but this level has no such figure.`;
    if (value >= low && value <= high) return [];
    const side = summary.teams.find(({ team }) => figure === `winRate.${team}`);
    const whose = side ? ` That is how often ${side.name} wins.` : '';
    return `Expected ${figure}=${range}, but it is ${Number(value.toPrecision(6))}.${whose}`;
  });
}
