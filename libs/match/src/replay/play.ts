import type { Command } from '@isorama/packs';
import { InputError, type MindOptions } from '@isorama/sim-core';
import { rematch, type Match, type MatchOptions } from '../match';
import { differencesOf, ReplayDiffers, type PlaybackCode } from './differences';
import type { Replay } from './replay';
import { playOnRules1 } from './rules-1';

/**
 * A new match at a replay's first tick. With `bots`, it plays the replay by thinking it again. It
 * runs any code that the replay holds.
 */
export function matchOf(replay: Replay, bots: boolean, machines?: MindOptions['machines']): Match {
  return rematch(replay, replay.inputs, { bots, machines });
}

/** A replay does not hold `machines` or a `game` that were given as options, so give those again. */
export interface PlaybackOptions extends PlaybackCode {
  /** The file's name, for errors. */
  name?: string;
  /** Checks every hash rather than the last alone, so that a mismatch is narrowed down. */
  verify?: boolean;
  /** For a watchdog. */
  watcher?: Pick<MatchOptions, 'onScriptTurn'> & { onTick(tick: number): void };
}

/**
 * Plays a replay to its end, with no bots.
 * @throws InputError if it does not play as it was recorded; a `ReplayDiffers` if it is not damaged.
 */
export function playReplay(replay: Replay, options: PlaybackOptions = {}): Match {
  const { machines, game, name = replay.file?.name ?? 'The replay', verify, watcher } = options;
  if (replay.rules === 1 && replay.file) return playOnRules1(replay.file.bytes, name, options);
  const differences = differencesOf(replay, options);
  if (differences.length > 0) throw new ReplayDiffers(name, differences);
  const { onScriptTurn } = watcher ?? {};
  const match = rematch(replay, replay.inputs, { bots: false, machines, game, onScriptTurn });
  const hashes = verify ? replay.hashes : replay.hashes.slice(-1);
  const check = new HashCheck(replay, match, name, hashes);
  while (!check.isDone) {
    check.advance((commands) => match.stepWith(commands));
    watcher?.onTick(match.tick);
  }
  return match;
}

/** Takes a match through a replay's commands, and compares each hash as it comes. */
export class HashCheck {
  /** The last tick whose hash agreed. */
  agreedAt = -1;
  private next = 0;

  constructor(
    private readonly replay: Replay,
    private readonly match: Match,
    private readonly name = replay.file?.name ?? 'The replay',
    private readonly hashes = replay.hashes,
  ) {}

  get isDone(): boolean {
    return this.next === this.hashes.length;
  }

  /** Compares the hash that is due, or else has `step` run a tick. Throws as `playReplay` does. */
  advance(step: (commands: Command[]) => void): void {
    const { replay, match, name } = this;
    const [tick, hash] = this.hashes[this.next];
    if (match.tick < tick && !match.over) {
      try {
        return step(replay.commands.get(match.tick) ?? []);
      } catch (cause) {
        const clause = `the commands of tick ${match.tick} cannot be run`;
        throw this.fault(clause, new InputError(`${name} is damaged: ${clause}.`, { cause }));
      }
    }
    const actual = match.sim.hash();
    if (actual !== hash || match.tick !== tick) {
      const where =
        tick === 0 ? 'at tick 0' : `between ticks ${Math.max(0, this.agreedAt)} and ${tick}`;
      const hint = tick === 0 ? ', so its level, config or seed has changed' : '';
      const message = `${name} differs from its recording ${where}${hint}: the hash is ${actual}, and was ${hash}.`;
      throw this.fault(
        `a rule or a machine has changed, which first shows ${where}`,
        new InputError(message),
      );
    }
    this.agreedAt = tick;
    this.next++;
  }

  private fault(difference: string, ifEdited: InputError): InputError {
    return this.replay.file?.isIntact() ? new ReplayDiffers(this.name, [difference]) : ifEdited;
  }
}
