import type { Level } from '@isorama/packs';
import type { GameDescription, GameSource } from '@isorama/sim-core/level';
import { wrap, type Remote } from 'comlink';
import type * as jobs from './jobs';

/** A game's own loops are counted, and end far sooner. This is for what cannot be counted. */
const PATIENCE_SECONDS = 20;

/** Runs a game's code, away from the page. */
export interface GameRunner {
  describe(source: GameSource): Promise<GameDescription>;
  drawGizmos(level: Level): Promise<jobs.Gizmos>;
  /** Ends whatever is running. A later job starts afresh. */
  stop(): void;
}

/** A worker that is loaded when first needed, and replaced if a game hangs it. */
export class GameWorker implements GameRunner {
  private running?: { worker: Worker; remote: Remote<typeof jobs> };
  private readonly waiting = new Map<ReturnType<typeof setTimeout>, (error: Error) => void>();

  describe(source: GameSource): Promise<GameDescription> {
    return this.ask(source.entry, (remote) => remote.describe(source));
  }

  drawGizmos(level: Level): Promise<jobs.Gizmos> {
    return this.ask(`${level.game?.entry}`, (remote) => remote.drawGizmos(level));
  }

  stop(reason = 'The game was stopped.'): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const [timer, reject] of this.waiting) {
      clearTimeout(timer);
      reject(new Error(reason));
    }
    this.waiting.clear();
  }

  private start() {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
      name: 'game',
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop(`The game’s worker failed: ${event.message ?? 'its script could not be loaded'}.`);
    });
    return { worker, remote: wrap<typeof jobs>(worker) };
  }

  private ask<Result>(entry: string, job: (remote: Remote<typeof jobs>) => Promise<Result>) {
    const { remote } = (this.running ??= this.start());
    return new Promise<Result>((resolve, reject) => {
      const timer = setTimeout(
        () =>
          this.stop(`${entry}: it was stopped after ${PATIENCE_SECONDS} seconds with no answer.`),
        PATIENCE_SECONDS * 1000,
      );
      this.waiting.set(timer, reject);
      void job(remote)
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          this.waiting.delete(timer);
        });
    });
  }
}
