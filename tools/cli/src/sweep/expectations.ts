import { Ending, type Summary } from '@isorama/match/playtest';
import { InvalidArgumentError } from 'commander';

const rateOf = (wanted: number) => (summary: Summary) =>
  summary.endings.find(({ ending }) => ending === wanted)?.rate.value ?? 0;

/** What `--expect` can guard, beside `winRate.<team>`. Undefined where a level has no such thing. */
const FIGURES: Record<string, (summary: Summary) => number | undefined> = {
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

export interface Expectation {
  /** As the user wrote it. */
  range: string;
  figure: string;
  low: number;
  high: number;
}

/** Every figure of one variant, by the name that `--expect` knows it by. */
export function figuresOf(summary: Summary): Record<string, number | undefined> {
  const teams = summary.endings.filter(({ ending }) => ending >= 0);
  return Object.fromEntries([
    ...teams.map(({ ending, rate }) => [`winRate.${ending}`, rate.value]),
    ...Object.entries(FIGURES).map(([name, read]) => [name, read(summary)]),
  ]);
}

/** Collects a repeated `figure=low..high` option. Either end may be left out, or be a percentage. */
export function parseExpectation(text: string, earlier: Expectation[] = []): Expectation[] {
  const end = String.raw`(\d+(?:\.\d+)?%?|\.\d+%?)?`;
  const [, name, range, from, to] =
    new RegExp(String.raw`^([\w.]+)=(${end}\.\.${end})$`).exec(text.replace(/\s/g, '')) ?? [];
  if (!from && !to)
    throw new InvalidArgumentError('Write it as figure=low..high, such as winRate.0=0.4..0.6.');

  const figure = /^winRate\.\d$/i.test(name)
    ? `winRate.${name.at(-1)}`
    : Object.keys(FIGURES).find((known) => known.toLowerCase() === name.toLowerCase());
  if (!figure) {
    const names = ['winRate.<team>', ...Object.keys(FIGURES)].join(', ');
    throw new InvalidArgumentError(`There is no figure "${name}". There are: ${names}.`);
  }
  const [low = -Infinity, high = Infinity] = [from, to].map((bound) =>
    bound === undefined ? undefined : parseFloat(bound) / (bound.endsWith('%') ? 100 : 1),
  );
  if (low > high) throw new InvalidArgumentError('Its low end is above its high end.');
  if (/Rate|coverage/.test(figure) && [low, high].some((bound) => bound > 1 && bound < Infinity))
    throw new InvalidArgumentError(`${figure} is a share: write 0.4 or 40%.`);
  return [...earlier, { figure, range, low, high }];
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
