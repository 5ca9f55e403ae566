import { Ending, findOwnName, oneLine, type Summary } from '@isorama/playtest';
import { GAME_FIGURES, type Expectation, type FIGURE_NAMES } from './expectations';
import { gameFigures } from './game-figures';

const rateOf = (wanted: number) => (summary: Summary) =>
  summary.endings.find(({ ending }) => ending === wanted)?.rate.value ?? 0;

/** Each is undefined where a level has no such thing. */
const FIGURES: Record<(typeof FIGURE_NAMES)[number], (summary: Summary) => number | undefined> = {
  drawRate: rateOf(Ending.Draw),
  undecidedRate: rateOf(Ending.Undecided),
  finishRate: ({ progress }) => progress?.finishRate?.value,
  gaveUpRate: (summary) => summary.progress?.finishRate && rateOf(Ending.GaveUp)(summary),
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
  return Object.fromEntries([
    ...summary.contenders.map((team) => [`winRate.${team}`, rateOf(team)(summary)]),
    ...GAME_FIGURES.flatMap((kind) =>
      [...gameFigures(kind, summary)].map(([name, value]) => [`${kind}.${name}`, value]),
    ),
    ...Object.entries(FIGURES).map(([name, read]) => [name, read(summary)]),
  ]);
}

/** One that never happened is 0, unless it may be among those that there was no room to count. */
function valueInGame({ kind, name }: NonNullable<Expectation['ofGame']>, summary: Summary) {
  const figures = gameFigures(kind, summary);
  const found = findOwnName(name, [...figures.keys()]);
  if (found !== undefined) return figures.get(found);
  const isCut = summary.warnings.some((warning) => warning.kind === 'uncounted');
  return kind === 'metric' && isCut ? undefined : 0;
}

/** A line for each expectation that does not hold. */
export function unmet(
  expectations: readonly Expectation[],
  summary: Summary,
  hasGame = false,
): string[] {
  const figures = figuresOf(summary);
  return expectations.flatMap(({ figure: given, ofGame, range, low, high }) => {
    const figure = oneLine(given);
    const value =
      ofGame && (hasGame || (summary.progress && ofGame.kind === 'endingRate'))
        ? valueInGame(ofGame, summary)
        : figures[figure];
    if (value === undefined)
      return `Expected ${figure}=${range}, but this level has no such figure.`;
    if (value >= low && value <= high) return [];
    const side = summary.teams.find(({ team }) => figure === `winRate.${team}`);
    const whose = side ? ` That is how often ${side.name} wins.` : '';
    return `Expected ${figure}=${range}, but it is ${Number(value.toPrecision(6))}.${whose}`;
  });
}
