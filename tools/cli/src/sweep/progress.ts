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

  /** The total falls when some matches turn out not to be needed. */
  update(done: number, total = this.total): void {
    if (done < total && !this.isDue()) return;
    const { resumed } = this;
    const filled = Math.floor((BAR_WIDTH * done) / total);
    const bar = '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
    const elapsedMs = performance.now() - this.beganMs;
    const pace = done > resumed && `${(((done - resumed) * 1000) / elapsedMs).toFixed(1)} a second`;
    const parts = [
      `${done}/${total} matches`,
      pace,
      timeLeft(done - resumed, total - done, elapsedMs),
    ];
    this.draw(`${bar} ${parts.filter(Boolean).join(', ')}`);
  }

  /** In place of the bar, for work whose length is not known. */
  status(line: string): void {
    if (this.isDue()) this.draw(line);
  }

  private isDue(): boolean {
    return performance.now() - this.shownMs >= INTERVAL_MS[this.stream.isTTY ? 'terminal' : 'log'];
  }

  private draw(line: string): void {
    const { stream } = this;
    this.shownMs = performance.now();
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
