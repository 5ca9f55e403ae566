import type { Level } from '@isorama/packs';
import { doubtAfterPlay, doubtBeforePlay, oneLine, type Summary } from '@isorama/playtest';
import { InputError } from '@isorama/sim-core';
import type { GameFigure, NamedFigure } from './expectations';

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

/** Tells of a misspelt name before the wait for matches. @throws InputError if it surely is one. */
export function checkOwnNames(option: string, figures: readonly NamedFigure[], level: Level): void {
  for (const { figure, ofGame } of figures) {
    const doubt = ofGame && doubtBeforePlay(ofGame, level);
    if (!doubt) continue;
    const line = `${option} ${oneLine(figure)}: ${doubt}`;
    if (!level.game) throw new InputError(line);
    console.error(`warning: ${line}`);
  }
}

export function warnOfUnseenNames(
  option: string,
  figures: readonly NamedFigure[],
  level: Level,
  namesSeen: (kind: GameFigure) => string[],
): void {
  for (const { figure, ofGame } of figures) {
    const doubt = ofGame && doubtAfterPlay(ofGame, level, namesSeen(ofGame.kind));
    if (doubt) console.error(`warning: ${option} ${oneLine(figure)}: ${doubt}`);
  }
}
