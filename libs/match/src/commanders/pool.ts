import type { CommanderJob, Decision, Thinker } from '@isorama/bot-ai';
import { messageOf } from '@isorama/sim-core';

/** A worker that answers each job that it is posted with `decide(job)`. */
export interface CommanderWorker {
  postMessage(job: CommanderJob): void;
  terminate(): unknown;
}

/** Starts one such worker, in a browser or in Node. */
export type StartCommanderWorker = (listeners: {
  onDecision(decision: Decision): void;
  onError(message: string): void;
}) => CommanderWorker;

/** Starts its worker on its first job. If that fails, its commander goes on thinking inline. */
class WorkerThinker implements Thinker {
  busy: Promise<void> | undefined;
  failure: string | undefined;
  private worker?: CommanderWorker;
  private finish?: (decision?: Decision) => void;

  constructor(private readonly start: StartCommanderWorker) {}

  offer(job: CommanderJob, onDecision: (decision: Decision) => void): boolean {
    if (this.busy || this.failure) return false;
    this.busy = new Promise((resolve) => {
      this.finish = (decision) => {
        this.busy = this.finish = undefined;
        if (decision) onDecision(decision);
        resolve();
      };
    });
    try {
      this.worker ??= this.start({
        onDecision: (decision) => this.finish?.(decision),
        onError: (message) => this.stop(`its worker failed: ${message}`),
      });
      this.worker.postMessage(job);
    } catch (error) {
      this.stop(`its worker failed: ${messageOf(error)}`);
    }
    return true;
  }

  stop(reason: string): void {
    this.failure ??= reason;
    this.worker?.terminate();
    this.worker = undefined;
    this.finish?.();
  }
}

/** A worker for each team's commander. It outlives seeks, which make the commanders anew. */
export class CommanderPool {
  private readonly thinkers = new Map<number, WorkerThinker>();

  constructor(private readonly start: StartCommanderWorker) {}

  thinkerFor(team: number): Thinker {
    const thinker = this.thinkers.get(team) ?? new WorkerThinker(this.start);
    this.thinkers.set(team, thinker);
    return thinker;
  }

  /** A line for each commander that has had to think inline after all. */
  failures(): string[] {
    return [...this.thinkers].flatMap(([team, { failure }]) =>
      failure ? `The commander of team ${team} thought inline, as ${failure}` : [],
    );
  }

  dispose(): void {
    for (const thinker of this.thinkers.values()) thinker.stop('its match has ended');
    this.thinkers.clear();
  }
}
