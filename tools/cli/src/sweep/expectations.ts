import { InvalidArgumentError } from 'commander';

/** What `--expect` can guard, beside `winRate.<team>`. */
export const FIGURE_NAMES = [
  'drawRate',
  'undecidedRate',
  'seconds',
  'deaths',
  'stuckSeconds',
  'coverage',
  'chokePoints',
  'scriptErrors',
  'stuckMatches',
] as const;

export interface Expectation {
  /** As the user wrote it. */
  range: string;
  figure: string;
  low: number;
  high: number;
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
    : FIGURE_NAMES.find((known) => known.toLowerCase() === name.toLowerCase());
  if (!figure) {
    const names = ['winRate.<team>', ...FIGURE_NAMES].join(', ');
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
