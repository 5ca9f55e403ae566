import { timeLeft } from '@isorama/playtest';

const BAR_WIDTH = 24;
/** A terminal gets a bar that is drawn over; a log gets a line now and then. */
const INTERVAL_MS = { terminal: 100, log: 10_000 };

type Stream = Pick<NodeJS.WriteStream, 'write'> & { isTTY?: boolean; columns?: number };

export class Progress {
  private readonly beganMs = performance.now();
  private shownMs = -Infinity;
  private line = '';

  /** The first `resumed` of `total` matches were played earlier, and say nothing of the pace. */
  constructor(
    private readonly total: number,
    private readonly resumed: number,
    private readonly stream: Stream = process.stderr,
  ) {}

  update(done: number): void {
    const { total, resumed, stream } = this;
    const nowMs = performance.now();
    const intervalMs = INTERVAL_MS[stream.isTTY ? 'terminal' : 'log'];
    if (done < total && nowMs - this.shownMs < intervalMs) return;
    this.shownMs = nowMs;

    const filled = Math.floor((BAR_WIDTH * done) / total);
    const bar = '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
    const elapsedMs = nowMs - this.beganMs;
    const pace = done > resumed && `${(((done - resumed) * 1000) / elapsedMs).toFixed(1)} a second`;
    const parts = [
      `${done}/${total} matches`,
      pace,
      timeLeft(done - resumed, total - done, elapsedMs),
    ];
    const line = `${bar} ${parts.filter(Boolean).join(', ')}`;
    if (!stream.isTTY) return void stream.write(`${line}\n`);
    // A line that wrapped could not be drawn over.
    this.line = line.slice(0, (stream.columns || 80) - 1);
    stream.write(`\r${this.line}\x1b[K`);
  }

  /** Prints a line above the bar. */
  say(text: string): void {
    this.stream.write(this.line ? `\r\x1b[K${text}\n${this.line}` : `${text}\n`);
  }

  end(): void {
    if (this.line) this.stream.write('\n');
    this.line = '';
  }
}
