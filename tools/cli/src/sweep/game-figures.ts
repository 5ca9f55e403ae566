import { oneLine, type Summary } from '@isorama/playtest';
import { didYouMean, findName, type GameSource } from '@isorama/sim-core';
import type { Expectation, GameFigure } from './expectations';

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

/** As `findName`, however its accents were typed. */
export function findOwnName(given: string, names: readonly string[]): string | undefined {
  const plain = names.map((name) => name.normalize().trim());
  const found = findName(given.normalize(), plain);
  return found === undefined ? undefined : names[plain.indexOf(found)];
}

/**
 * What never happened counts as 0, so a misspelt name could pass for ever. This gives a line for
 * each expected name that no match had, unless the game's code has it in quotes and none like it came.
 */
export function doubtsOf(
  expectations: readonly Expectation[],
  summaries: readonly Summary[],
  { sources }: GameSource,
): string[] {
  const quoted = Object.entries(sources)
    .filter(([path]) => !path.includes('node_modules/'))
    .flatMap(([, text]) => [...text.matchAll(QUOTED)].map(([, , words]) => words));
  return expectations.flatMap(({ figure, ofGame }) => {
    if (!ofGame) return [];
    const { kind, name } = ofGame;
    const seen = [...new Set(summaries.flatMap((each) => [...gameFigures(kind, each).keys()]))];
    if (findOwnName(name, seen) !== undefined) return [];
    const slip = didYouMean(name, seen);
    if (!slip && findOwnName(name, quoted) !== undefined) return [];
    const what = kind === 'metric' ? 'recorded that name' : 'had that ending';
    const others = seen.length > 0 ? ` There were: ${seen.slice(0, MOST_LISTED).join(', ')}.` : '';
    const hint = slip || didYouMean(name, quoted) || others;
    return oneLine(`--expect ${figure}: no match ${what}, so it counts as 0.${hint}`);
  });
}
