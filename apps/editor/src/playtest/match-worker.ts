import type { Job, MatchRecord } from '@isorama/playtest';
import { wrap, type Remote } from 'comlink';
import type { Heartbeat, Play } from './worker';

/** Loops are counted, and end far sooner. This is for what cannot be counted. */
const PATIENCE_SECONDS = 30;

/** Plays matches, one at a time, in a worker. One that hangs fails, and the next gets a new worker. */
export class MatchWorker {
  private running?: { worker: Worker; play: Remote<Play> };
  private watch?: ReturnType<typeof setInterval>;
  private silentSeconds = 0;
  private tick = 0;

  constructor(private readonly onFailure: (reason: string) => void) {
    this.running = this.start();
  }

  /** It never settles if the worker is stopped meanwhile. */
  play(job: Job): Promise<MatchRecord> {
    const { play } = (this.running ??= this.start());
    const { game, scripts } = job.level;
    this.silentSeconds = this.tick = 0;
    return new Promise<MatchRecord>((resolve, reject) => {
      play(job).then(resolve, reject);
      if (!game && Object.keys(scripts).length === 0) return;
      // It counts its looks and reads no clock, so a machine that was asleep fails no match.
      this.watch = setInterval(() => {
        if (++this.silentSeconds < PATIENCE_SECONDS) return;
        this.stop();
        const cause = `The match hung, and was stopped after ${PATIENCE_SECONDS} seconds. Look for a slow built-in call, such as a regular expression that backtracks.`;
        // Not by `failedMatch`, which would bring the compiler of scripts into the page.
        const message = game ? `${game.entry}: ${cause}` : cause;
        resolve({ seed: job.seed, error: { tick: this.tick, message } });
      }, 1000);
    }).finally(() => clearInterval(this.watch));
  }

  stop(): void {
    clearInterval(this.watch);
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private start() {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
      name: 'playtest',
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.onFailure(`A worker failed: ${event.message ?? 'its script could not be loaded'}.`);
    });
    worker.addEventListener('message', ({ data }: MessageEvent<Partial<Heartbeat>>) => {
      this.silentSeconds = 0;
      this.tick = data.tick ?? 0;
    });
    return { worker, play: wrap<Play>(worker) };
  }
}
