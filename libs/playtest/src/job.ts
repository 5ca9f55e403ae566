import { GameError, Match, type MatchResult, type ScriptLogEntry } from '@isorama/match';
import type { Command, Level } from '@isorama/packs';
import { messageOf, type ConfigOverrides } from '@isorama/sim-core';
import { Gatherer, type Gathered } from './gather';
import { MachineWatch, type MachineRecord } from './machines/watch';
import { ProgressWatch, type MatchProgress } from './progress-watch';
import { findDesync, type Desync } from './restore-check';
import type { BotFault, Fault, MatchWatcher } from './watching';

/** All that one match of a playtest needs. */
export interface Job {
  level: Level;
  config: ConfigOverrides;
  seed: number;
  /** It stops here if it is not over. */
  ticks: number;
  /** False leaves the states and transitions of machines uncounted. */
  machines?: boolean;
}

export interface PlayedMatch extends Omit<MatchResult, 'units'>, Gathered {
  seed: number;
  over: boolean;
  /** The first error in a bot's script. That bot stopped, and the match went on. */
  scriptError?: Fault;
  /** The first of each kind in each team, if there were any. */
  botFaults?: BotFault[];
  /** Looked for only in the first seed of a game. */
  desync?: Desync;
  /** There in a level with logic. A match whose players have all given up is stopped, and is not `over`. */
  progress?: MatchProgress;
  machines?: MachineRecord[];
}

/** A match that threw. Nothing of it is counted. */
export interface FailedMatch {
  seed: number;
  error: Fault;
}

/** Plain data, which JSON can hold. */
export type MatchRecord = PlayedMatch | FailedMatch;

export function failedMatch(seed: number, cause: unknown, tick = 0): FailedMatch {
  const { file, line } = cause instanceof GameError ? cause.place : {};
  return {
    seed,
    error: { tick, message: messageOf(cause), ...(file && { file }), ...(line && { line }) },
  };
}

/** Plays a match to its end while gathering its heatmaps and figures. It never throws. */
export function playJob(
  { ticks: limit, machines: counts = true, ...setup }: Job,
  watcher?: MatchWatcher,
): MatchRecord {
  const { seed, level } = setup;
  const crashes = new Map<number, BotFault>();
  let match: Match | undefined;
  try {
    match = new Match(setup, {
      onScriptTurn: watcher?.onScriptTurn,
      onScriptLog(entry) {
        const crash = match && entry.level === 'error' && crashOf(match, entry);
        if (crash && !crashes.has(crash.team)) crashes.set(crash.team, crash);
      },
    });
    const gatherer = new Gatherer(match.sim, level);
    const commands: Command[][] | undefined = level.game && seed === 1 ? [] : undefined;
    const progress = ProgressWatch.of(match, level);
    const machines = counts ? new MachineWatch(match, level) : undefined;
    while (match.tick < limit && !match.over && !progress?.isHopeless) {
      const ofTick = match.step();
      commands?.push(ofTick);
      const { tick, events } = match.sim.observation;
      gatherer.afterTick(tick, events);
      progress?.afterTick();
      machines?.afterTick(tick, events);
      watcher?.onTick(tick);
    }
    const { units, ...result } = match.result();
    const played = { seed, ...result, over: match.over, ...gatherer.finish() };
    const [crash] = crashes.values();
    const botFaults = [...crashes.values(), ...gatherer.stuckForGood()];
    const desync = commands && findDesync(setup, commands, watcher);
    return {
      ...played,
      ...(progress && { progress: progress.finish() }),
      ...(machines && { machines: machines.finish(seed) }),
      ...(desync && { desync }),
      ...(crash && { scriptError: { tick: crash.tick, message: crash.message } }),
      ...(botFaults.length > 0 && { botFaults }),
    };
  } catch (error) {
    return failedMatch(seed, error, match?.tick);
  } finally {
    match?.dispose();
  }
}

function crashOf({ sim }: Match, { unit, name, tick, text }: ScriptLogEntry): BotFault {
  const { team = 0, node } = sim.observation.unit(unit) ?? {};
  const file = node?.script ?? '';
  // The text is "file:line: cause", or "file: cause".
  const line = Number(/^:(\d+):/.exec(text.slice(file.length))?.[1]);
  return { kind: 'script', team, tick, message: `${name}: ${text}`, file, ...(line && { line }) };
}
