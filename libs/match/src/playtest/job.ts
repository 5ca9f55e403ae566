import { messageOf, type ConfigOverrides, type Level } from '@isorama/sim-core';
import { Match, type MatchOptions, type MatchResult } from '../match';
import { Gatherer, type Gathered } from './gather';

/** All that one match of a playtest needs. */
export interface Job {
  level: Level;
  config: ConfigOverrides;
  seed: number;
  /** It stops here if it is not over. */
  ticks: number;
}

export interface Fault {
  tick: number;
  message: string;
}

export interface PlayedMatch extends Omit<MatchResult, 'units'>, Gathered {
  seed: number;
  over: boolean;
  /** The first error in a bot's script. That bot stopped, and the match went on. */
  scriptError?: Fault;
}

/** A match that threw. Nothing of it is counted. */
export interface FailedMatch {
  seed: number;
  error: Fault;
}

/** Plain data, which JSON can hold. */
export type MatchRecord = PlayedMatch | FailedMatch;

export function failedMatch(seed: number, cause: unknown, tick = 0): FailedMatch {
  return { seed, error: { tick, message: messageOf(cause) } };
}

/** Follows a match's progress, so as to tell one that is long from one that is stuck. */
export interface MatchWatcher extends Pick<MatchOptions, 'onScriptTurn'> {
  /** Is told how many ticks are done, after each. */
  onTick(tick: number): void;
}

/** Plays a match to its end while gathering its heatmaps and figures. It never throws. */
export function playJob({ ticks: limit, ...setup }: Job, watcher?: MatchWatcher): MatchRecord {
  const { seed, level } = setup;
  let scriptError: Fault | undefined;
  let match: Match | undefined;
  try {
    match = new Match(setup, {
      onScriptTurn: watcher?.onScriptTurn,
      onScriptLog({ level: severity, tick, name, text }) {
        if (severity === 'error') scriptError ??= { tick, message: `${name}: ${text}` };
      },
    });
    const gatherer = new Gatherer(match.sim, level);
    while (match.tick < limit && !match.over) {
      match.step();
      gatherer.afterTick();
      watcher?.onTick(match.tick);
    }
    const { ticks, hash, winner, teams } = match.result();
    const played = { seed, ticks, hash, winner, teams, over: match.over, ...gatherer.finish() };
    return scriptError ? { ...played, scriptError } : played;
  } catch (error) {
    return failedMatch(seed, error, match?.tick);
  } finally {
    match?.dispose();
  }
}
