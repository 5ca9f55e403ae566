import type { BenchMove, BenchState } from '@isorama/match';
import type { RoleMachine } from '@isorama/match/role-machines';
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
  builtInMachines(): Promise<ReturnType<typeof jobs.builtInMachines>>;
  /** Each of a game's roles, with its machine and what is wrong with that. */
  examine(source: GameSource): Promise<RoleMachine[]>;
  /** Moves a machine that is alone: that of a game's role, or with no game the built-in one of that id. */
  drive(
    source: GameSource | undefined,
    name: string,
    before: BenchState | undefined,
    move: BenchMove,
  ): Promise<BenchState | undefined>;
  /** Ends whatever is running. A later job starts afresh. */
  stop(): void;
}

/** A worker that is loaded when first needed, and replaced if a game hangs it. */
export class GameWorker implements GameRunner {
  private running?: { worker: Worker; remote: Remote<typeof jobs> };
  /** The game whose machines that worker holds. */
  private examined?: GameSource;
  private readonly waiting = new Map<ReturnType<typeof setTimeout>, (error: Error) => void>();

  describe(source: GameSource): Promise<GameDescription> {
    return this.ask(source.entry, (remote) => remote.describe(source));
  }

  drawGizmos(level: Level): Promise<jobs.Gizmos> {
    return this.ask(`${level.game?.entry}`, (remote) => remote.drawGizmos(level));
  }

  builtInMachines() {
    return this.ask('The built-in machines', (remote) => remote.builtInMachines());
  }

  examine(source: GameSource): Promise<RoleMachine[]> {
    this.examined = source;
    return this.ask(source.entry, (remote) => remote.examine(source));
  }

  async drive(...[source, name, before, move]: Parameters<GameRunner['drive']>) {
    if (!source) return this.ask(name, (remote) => remote.driveBuiltIn(name, before, move));
    if (source !== this.examined) await this.examine(source);
    return this.ask(source.entry, (remote) => remote.driveRole(name, before, move));
  }

  stop(reason = 'The game was stopped.'): void {
    this.running?.worker.terminate();
    this.running = this.examined = undefined;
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
