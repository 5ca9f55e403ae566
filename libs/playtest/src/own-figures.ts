import { endingsOf, type Level } from '@isorama/packs';
import { didYouMean } from '@isorama/sim-core/text';
import { findOwnName, nameText, oneLine } from './user-text';

const MOST_LISTED = 12;
const QUOTED = /(['"`])((?:(?!\1).){1,100})\1/g;

/** A figure that goes by a name from a level or its game, such as `endingRate.caught`. */
export interface OwnFigure {
  kind: 'endingRate' | 'metric';
  name: string;
}

/** The names that a figure may have: those of the level's ends, and all text in its game's code. */
function namesWritten({ kind }: OwnFigure, level: Level): string[] {
  const ends = kind === 'endingRate' ? endingsOf(level) : [];
  const quoted = Object.entries(level.game?.sources ?? {})
    .filter(([path]) => !path.includes('node_modules/'))
    .flatMap(([, text]) => [...text.matchAll(QUOTED)].map(([, , words]) => words));
  return [...ends, ...quoted];
}

/**
 * Before any match: why a figure looks misspelt, if it does. That is certain only in a level with no
 * game, since code may put a name together.
 */
export function doubtBeforePlay(figure: OwnFigure, level: Level): string | undefined {
  const written = namesWritten(figure, level);
  if (findOwnName(figure.name, written) !== undefined) return undefined;
  const name = nameText(figure.name);
  const cause = level.game
    ? `The game’s code does not have ${name} in quotes.`
    : `This level has no ${figure.kind === 'metric' ? 'game to record' : 'ending'} ${name}.`;
  return oneLine(cause + didYouMean(figure.name, written));
}

/**
 * What never happened counts as 0, so a misspelt name could pass for ever. This tells of a name that
 * is not among those `seen` in matches, unless the level has it written and none like it came.
 */
export function doubtAfterPlay(
  figure: OwnFigure,
  level: Level,
  seen: readonly string[],
): string | undefined {
  const { kind, name } = figure;
  if (findOwnName(name, seen) !== undefined) return undefined;
  const [slip, written] = [didYouMean(name, seen), namesWritten(figure, level)];
  if (!slip && findOwnName(name, written) !== undefined) return undefined;
  const what = kind === 'metric' ? 'recorded' : 'ended in';
  const others = seen.length > 0 ? ` There were: ${seen.slice(0, MOST_LISTED).join(', ')}.` : '';
  const hint = slip || didYouMean(name, written) || others;
  return oneLine(`No match ${what} ${nameText(name)}, so it counts as 0.${hint}`);
}
