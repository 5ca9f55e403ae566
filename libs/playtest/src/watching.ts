import type { MatchOptions } from '@isorama/match';
import type { TilePoint } from '@isorama/sim-core';

export interface Fault {
  tick: number;
  message: string;
  /** A script's path from its scene's folder or a game's from its project's, and the line if known. */
  file?: string;
  line?: number;
}

/** A bot that stopped playing: its script threw or overran its budget, or it was stuck for good. */
export interface BotFault extends Fault {
  kind: 'script' | 'stuck';
  team: number;
  /** Where it was stuck. */
  at?: TilePoint;
}

/** Follows a match's progress, so as to tell one that is long from one that is stuck. */
export interface MatchWatcher extends Pick<MatchOptions, 'onScriptTurn'> {
  /** Is told how many ticks are done, after each. */
  onTick(tick: number): void;
}

/** One measure of one match, as runs of three: a cell's key, its total, and its peak's tick. */
export type MatchHeat = number[];
