import { teamOf, type Level } from '@isorama/packs';
import { TICKS_PER_SECOND, type GameDescription } from '@isorama/sim-core';
import type { PlayedMatch } from '../job';
import type { OwnFigure } from '../own-figures';
import { deathsOf, Ending, endingOf, stuckTicksOf } from '../tally';
import { findOwnName } from '../user-text';
import type { FigureUnit } from '../wording';

/** A figure of a playtest that is the mean of what each match gives. */
export interface MatchFigure {
  /** As `--expect` names it. */
  name: string;
  unit: FigureUnit;
  /** Its two parts, if it goes by a name from the level or its game. */
  own?: OwnFigure;
  /** Undefined where the level has no such thing. */
  read(match: PlayedMatch): number | undefined;
}

type Reading = Omit<MatchFigure, 'name'>;

const shareOf = (happened: (match: PlayedMatch) => boolean | undefined): Reading => ({
  unit: 'share',
  read(match) {
    const did = happened(match);
    return did === undefined ? undefined : Number(did);
  },
});

const shareEnding = (ending: number) => shareOf((match) => endingOf(match) === ending);

const PLAIN = new Map<string, Reading>([
  ['drawRate', shareEnding(Ending.Draw)],
  ['undecidedRate', shareEnding(Ending.Undecided)],
  ['finishRate', shareOf(({ progress }) => progress?.finished)],
  [
    'gaveUpRate',
    shareOf((match) =>
      match.progress?.finished === undefined ? undefined : endingOf(match) === Ending.GaveUp,
    ),
  ],
  ['seconds', { unit: 'seconds', read: ({ ticks }) => ticks / TICKS_PER_SECOND }],
  ['deaths', { unit: 'count', read: deathsOf }],
  ['stuckSeconds', { unit: 'seconds', read: (match) => stuckTicksOf(match) / TICKS_PER_SECOND }],
]);

const NAMED = new Map<string, (own: string) => Reading>([
  ['winRate', (team) => shareEnding(Number(team))],
  [
    'endingRate',
    (name) => ({
      ...shareOf(({ ending }) => ending !== null && findOwnName(name, [ending]) !== undefined),
      own: { kind: 'endingRate', name },
    }),
  ],
  [
    'metric',
    (name) => ({
      unit: 'count',
      own: { kind: 'metric', name },
      read({ metrics }) {
        const found = findOwnName(name, Object.keys(metrics));
        return found === undefined ? 0 : metrics[found];
      },
    }),
  ],
]);

/** Undefined for a figure that grows with the number of matches, such as `coverage`. */
export function matchFigure(name: string): MatchFigure | undefined {
  const [, kind = '', own = ''] = /^(\w+)\.(.+)$/s.exec(name) ?? [];
  const reading = PLAIN.get(name) ?? NAMED.get(kind)?.(own);
  return reading && { name, ...reading };
}

/** The teams that a level names. A game's code may bring in others. */
export function teamsIn(level: Level, game?: GameDescription): number[] {
  const { units, spawners, buildings, endings = [] } = level;
  const teams = new Set([
    ...[...units, ...spawners].map((node) => teamOf(node, game)),
    ...buildings.flatMap(({ team }) => team ?? []),
    ...endings.flatMap(({ winner }) => winner ?? []),
  ]);
  return [...teams].sort();
}
