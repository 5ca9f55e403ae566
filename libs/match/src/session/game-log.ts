import type { LogEntry } from '@isorama/bot-ai';
import type { MatchOptions } from '../match';

const MOST_KEPT = 2000;
const MOST_SHOWN = 50;

/** What a match's game has written with `console.log`: each line once, however often its tick is run. */
export class GameLog {
  private lines: LogEntry[] = [];
  private listener?: (line: LogEntry) => void;

  /** The options for a match whose game is to be heard. */
  listeningIn(options: MatchOptions): MatchOptions {
    return {
      ...options,
      onScriptLog: (entry) => {
        options.onScriptLog?.(entry);
        const { unit, tick, level, text } = entry;
        if (unit === 0) this.listener?.({ tick, level, text });
      },
    };
  }

  /** Keeps what `work` logs on the way from one tick to another, in place of all that came after. */
  record<Result>(from: number, to: number, work: () => Result): Result {
    this.dropAfter(from);
    return this.hearing(work, (line) => {
      // To bring a script back, a match may first run its earlier ticks again.
      if (line.tick < from) return;
      if (this.lines.push({ ...line, tick: to }) > MOST_KEPT) this.lines.splice(0, MOST_KEPT / 2);
    });
  }

  /** The last lines up to a tick, and then those of `draw`, which runs anew for every view. */
  shownWith<Result>(tick: number, draw: () => Result): [Result, LogEntry[]] {
    const end = this.lines.findLastIndex((line) => line.tick <= tick) + 1;
    const shown = this.lines.slice(Math.max(0, end - MOST_SHOWN), end);
    return [this.hearing(draw, (line) => shown.push(line)), shown.slice(-MOST_SHOWN)];
  }

  dropAfter(tick: number): void {
    this.lines.length = this.lines.findLastIndex((line) => line.tick <= tick) + 1;
  }

  private hearing<Result>(work: () => Result, listener: (line: LogEntry) => void): Result {
    this.listener = listener;
    try {
      return work();
    } finally {
      this.listener = undefined;
    }
  }
}
