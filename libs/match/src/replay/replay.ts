import { InputError, type Command, type MindOptions, type SimSetup } from '@isorama/sim-core';
import { Timeline } from '../history/timeline';
import { Match, type ByTick, type MatchInput } from '../match';

/** All that it takes to play a match again, with its bots switched off. */
export interface Replay extends SimSetup {
  ticks: number;
  commands: ByTick<Command>;
  /** What came from outside. Playing back needs none of it; running the bots again does. */
  inputs: ByTick<MatchInput>;
  /** From tick 0 to the last, in order. */
  hashes: [tick: number, hash: string][];
}

/** A new match at a replay's first tick. With `bots`, it plays the replay by thinking it again. */
export function matchOf(
  { level, seed, config, inputs }: Replay,
  bots: boolean,
  machines?: MindOptions['machines'],
): Match {
  const match = new Match(
    { level: { ...level, preset: undefined, config: {} }, seed, config },
    { bots, machines },
  );
  for (const [tick, sent] of inputs) match.inputs.set(tick, sent);
  return match;
}

/** A replay does not hold your own `machines`, so give those that it was recorded with. */
export interface PlaybackOptions extends Pick<MindOptions, 'machines'> {
  /** The file's name, for errors. */
  name?: string;
  /** Checks every hash rather than the last alone, so that a mismatch is narrowed down. */
  verify?: boolean;
}

/**
 * Plays a replay to its end, with no bots.
 * @throws InputError if it does not play as it was recorded.
 */
export function playReplay(replay: Replay, options: PlaybackOptions = {}): Match {
  const match = matchOf(replay, false, options.machines);
  playBack(replay, match, (commands) => match.stepWith(commands), options);
  return match;
}

/** A replay that has been checked and can be scrubbed, at its first tick. */
export function timelineOf(replay: Replay, { name, machines }: PlaybackOptions): Timeline {
  const timeline = new Timeline(matchOf(replay, false, machines));
  playBack(replay, timeline.match, (commands) => timeline.step(commands), { name, verify: true });
  timeline.seek(0);
  return timeline;
}

function playBack(
  replay: Replay,
  match: Match,
  step: (commands: Command[]) => void,
  { name = 'The replay', verify }: PlaybackOptions,
): void {
  let agreedAt = 0;
  for (const [tick, hash] of verify ? replay.hashes : replay.hashes.slice(-1)) {
    try {
      while (match.tick < tick && !match.over) step(replay.commands.get(match.tick) ?? []);
    } catch (cause) {
      throw new InputError(
        `${name} is damaged: the commands of tick ${match.tick} cannot be run.`,
        { cause },
      );
    }
    const actual = match.sim.hash();
    if (actual !== hash || match.tick !== tick) {
      const where =
        tick === 0
          ? 'at tick 0, so its level, config or seed has changed'
          : `between ticks ${agreedAt} and ${tick}`;
      throw new InputError(
        `${name} differs from its recording ${where}: the hash is ${actual}, and was ${hash}.`,
      );
    }
    agreedAt = tick;
  }
}
