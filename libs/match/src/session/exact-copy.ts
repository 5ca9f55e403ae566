import { messageOf } from '@isorama/sim-core';
import { Timeline } from '../history/timeline';
import { rematch, type Match, type MatchOptions } from '../match';
import { differencesOf, ReplayDiffers } from '../replay/differences';
import { HashCheck } from '../replay/play';
import type { Replay } from '../replay/replay';

const SLICE_MS = 12;

/**
 * Plays a replay's commands behind its film, in spare time and with no bots, as far as it is asked
 * to. A tick is exact once a hash at or after it has agreed.
 */
export class ExactCopy {
  /** Why it cannot go on. */
  differences: string[];
  private running?: { timeline: Timeline; check: HashCheck };
  private wanted = 0;
  private work?: Promise<void>;
  private isStopped: boolean;

  constructor(
    private readonly replay: Replay,
    private readonly options: Pick<MatchOptions, 'machines' | 'game'>,
  ) {
    // A branch may run the replay's own game, once that is allowed. This copy never does.
    this.differences = differencesOf(replay, { ...options, allowCode: true });
    this.isStopped = (replay.game ?? replay.level.game) !== undefined && !options.game;
  }

  isComing(tick: number): boolean {
    return this.differences.length === 0 && !this.isStopped && this.agreedAt < tick;
  }

  /** Resolves when this tick, or one that is asked for later, is exact or cannot be. */
  reach(tick: number): Promise<void> | undefined {
    this.wanted = tick;
    if (this.isComing(tick)) this.work ??= this.catchUp();
    return this.work;
  }

  /** The match at a tick, if that is exact. */
  at(tick: number): Match | undefined {
    if (!this.running || this.agreedAt < tick || this.differences.length > 0) return undefined;
    this.running.timeline.seek(tick);
    return this.running.timeline.match;
  }

  dispose(): void {
    this.isStopped = true;
  }

  private get agreedAt(): number {
    return this.running?.check.agreedAt ?? -1;
  }

  private async catchUp(): Promise<void> {
    try {
      do {
        await new Promise((resolve) => setTimeout(resolve));
        this.runSlice();
      } while (this.isComing(this.wanted));
    } catch (error) {
      this.differences = error instanceof ReplayDiffers ? error.differences : [messageOf(error)];
    }
    this.work = undefined;
  }

  private runSlice(): void {
    if (!this.running) {
      const match = rematch(this.replay, this.replay.inputs, { ...this.options, bots: false });
      this.running = { timeline: new Timeline(match), check: new HashCheck(this.replay, match) };
    }
    const { timeline, check } = this.running;
    timeline.seek(timeline.end);
    const untilMs = performance.now() + SLICE_MS;
    while (this.isComing(this.wanted) && performance.now() < untilMs)
      check.advance((commands) => timeline.step(commands));
  }
}
