import { findOwnName, oneLine, type Summary } from '@isorama/playtest';
import { didYouMean, type GameSource } from '@isorama/sim-core';
import type { GameFigure, NamedFigure } from './expectations';

const MOST_LISTED = 12;
const QUOTED = /(['"`])((?:(?!\1).){1,100})\1/g;

/** By a game's own names, the figures of one kind that it had. */
export function gameFigures(kind: GameFigure, summary: Summary): Map<string, number> {
  const { endingCounts, matches, metrics } = summary;
  return new Map(
    kind === 'metric'
      ? metrics.map(({ name, mean }) => [name, mean.value])
      : [...endingCounts].map(([name, count]) => [name, count / matches]),
  );
}

export const namesIn = (kind: GameFigure, summaries: readonly Summary[]): string[] => [
  ...new Set(summaries.flatMap((each) => [...gameFigures(kind, each).keys()])),
];

/**
 * What never happened counts as 0, so a misspelt name could pass for ever. This gives a line for
 * each expected name that no match had, unless the game's code has it in quotes and none like it came.
 */
export function doubtsOf(
  option: string,
  figures: readonly NamedFigure[],
  namesSeen: (kind: GameFigure) => string[],
  { sources }: GameSource,
): string[] {
  const quoted = Object.entries(sources)
    .filter(([path]) => !path.includes('node_modules/'))
    .flatMap(([, text]) => [...text.matchAll(QUOTED)].map(([, , words]) => words));
  return figures.flatMap(({ figure, ofGame }) => {
    if (!ofGame) return [];
    const { kind, name } = ofGame;
    const seen = namesSeen(kind);
    if (findOwnName(name, seen) !== undefined) return [];
    const slip = didYouMean(name, seen);
    if (!slip && findOwnName(name, quoted) !== undefined) return [];
    const what = kind === 'metric' ? 'recorded that name' : 'had that ending';
    const others = seen.length > 0 ? ` There were: ${seen.slice(0, MOST_LISTED).join(', ')}.` : '';
    const hint = slip || didYouMean(name, quoted) || others;
    return oneLine(`${option} ${figure}: no match ${what}, so it counts as 0.${hint}`);
  });
}
