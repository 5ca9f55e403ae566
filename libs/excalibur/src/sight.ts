import type { GameView, Inspection, MatchResult } from '@isorama/match';
import type { Frame } from '@isorama/packs';
import type { GameDescription } from '@isorama/sim-core';

/** What there is to see of a match at one moment. */
export interface Sight {
  frame: Frame;
  /** How far to draw units from their last position to their present one. */
  fraction: number;
  /** Of the units that the scene placed, by id. */
  names: ReadonlyMap<number, string>;
  description: GameDescription | null;
  game?: GameView;
  player?: Pick<Inspection, 'unit' | 'gear'>;
  /** There once the match is over. */
  result?: MatchResult;
}
