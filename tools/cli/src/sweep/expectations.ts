import type { OwnFigure } from '@isorama/playtest';
import { InvalidArgumentError } from 'commander';

/** What `--expect` can guard, beside `winRate.<team>` and a game's own figures. */
export const FIGURE_NAMES = [
  'drawRate',
  'undecidedRate',
  'finishRate',
  'gaveUpRate',
  'seconds',
  'deaths',
  'stuckSeconds',
  'coverage',
  'chokePoints',
  'scriptErrors',
  'stuckMatches',
] as const;

/** Each is followed by a dot and one of a game's names. */
export const GAME_FIGURES = ['endingRate', 'metric'] as const;
export type GameFigure = (typeof GAME_FIGURES)[number];

export interface NamedFigure {
  figure: string;
  /** The two parts of a figure that is a game's own. */
  ofGame?: OwnFigure;
}

export interface Expectation extends NamedFigure {
  /** As the user wrote it. */
  range: string;
  low: number;
  high: number;
}

/** Collects a repeated `figure=low..high` option. Either end may be left out, or be a percentage. */
export function parseExpectation(text: string, earlier: Expectation[] = []): Expectation[] {
  const end = String.raw`(\d+(?:\.\d+)?%?|\.\d+%?)?`;
  // A game's name may hold any character.
  const [, name = '', given = ''] = /^(.+)=(.*)$/s.exec(text) ?? [];
  const [range = '', from, to] =
    new RegExp(String.raw`^${end}\.\.${end}$`).exec(given.replace(/\s/g, '')) ?? [];
  if (!from && !to)
    throw new InvalidArgumentError('Write it as figure=low..high, such as winRate.0=0.4..0.6.');

  const { figure, ofGame } = figureNamed(name);
  const [low = -Infinity, high = Infinity] = [from, to].map((bound) =>
    bound === undefined ? undefined : parseFloat(bound) / (bound.endsWith('%') ? 100 : 1),
  );
  if (low > high) throw new InvalidArgumentError('Its low end is above its high end.');
  if (isShare({ figure, ofGame }) && [low, high].some((bound) => bound > 1 && bound < Infinity))
    throw new InvalidArgumentError(`${figure} is a share: write 0.4 or 40%.`);
  return [...earlier, { figure, ofGame, range, low, high }];
}

export const isShare = ({ figure, ofGame }: NamedFigure): boolean =>
  ofGame?.kind !== 'metric' && /Rate|coverage/.test(figure);

export function figureNamed(given: string): NamedFigure {
  const among = <Name extends string>(names: readonly Name[], text: string) =>
    names.find((known) => known.toLowerCase() === text.replace(/\s/g, '').toLowerCase());
  const [, head = '', tail = ''] = /^([^.]*)\.(.*)$/s.exec(given) ?? [];
  const [kind, name] = [among(GAME_FIGURES, head), tail.trim()];
  if (kind && name) return { figure: `${kind}.${name}`, ofGame: { kind, name } };
  const figure =
    among(['winRate'], head) && /^\d$/.test(name) ? `winRate.${name}` : among(FIGURE_NAMES, given);
  if (figure) return { figure };
  const names = ['winRate.<team>', 'endingRate.<ending>', 'metric.<name>', ...FIGURE_NAMES];
  throw new InvalidArgumentError(
    `There is no figure "${given.trim()}". There are: ${names.join(', ')}.`,
  );
}
